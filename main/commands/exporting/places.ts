import { cellName } from '../../../shared/cell-names.ts';
import { wordPart } from '../../../shared/tables.ts';
import { capitalised, plainMarkdown } from '../../../shared/words.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import type { Reading } from '../context.ts';
import { namedCell } from '../notes/names.ts';
import { foesOf } from '../play/prepared.ts';
import { bullets, type Page, readAloud, secretPassage, section, type Vault } from './vault.ts';

const KEYED = `label <> '' OR notes <> '' OR secret <> '' OR features <> '[]' OR links <> '[]'
  OR id IN (SELECT cellId FROM preparedCells UNION SELECT cellId FROM tableResults UNION SELECT parentCellId FROM maps)`;

/** A cell that is only terrain gets no page, unless something links to it. */
export function placeMaps(vault: Vault, { records }: Reading): void {
  for (const map of records.maps.all()) {
    const { stem } = vault.place(`map ${map.id}`, map.name, 'Maps', 'map');
    for (const cell of records.cells.where(`mapId = ? AND (${KEYED}) ORDER BY col, row`, map.id)) {
      vault.place(`cell ${cell.id}`, namedCell(map, cell).name, `Maps/${stem}`, 'cell');
    }
  }
}

export function writeCell(vault: Vault, { records }: Reading, page: Page, cell: CellRow): void {
  const { id, mapId, col, row, terrain, region, features, concealed, notes, secret, links } = cell;
  const map = records.maps.get(mapId);
  const properties = {
    cell: map && cellName(map.naming, { col, row }),
    terrain,
    region,
    features: features.length > 0 ? features : '',
    concealed: concealed || '',
  };
  const here = [
    ...records.maps.all({ parentCellId: id }).map((inner) => vault.link(`map ${inner.id}`)),
    ...links.map((link) => vault.link(`${link.kind} ${link.id}`)),
    ...records.preparedCells.all({ cellId: id }).map(({ encounterId }) => vault.link(`encounter ${encounterId}`)),
  ];
  const pinned = records.tableResults
    .all({ cellId: id })
    .map(({ tableId, tableName, text }) => `${vault.link(`table ${tableId}`, tableName)}: ${plainMarkdown(text)}`);
  vault.compose(page, properties, [
    `On ${vault.link(`map ${mapId}`)}.`,
    vault.prose(notes),
    secretPassage(vault.prose(secret)),
    section('Here', bullets(here.filter(Boolean))),
    section('Rolled', bullets(pinned)),
  ]);
}

export function writeMap(vault: Vault, { records }: Reading, page: Page, map: MapRow): void {
  const cells = vault.pages.filter(({ folder }) => folder === `${page.folder}/${page.stem}`);
  const rules = records.encounterRules.all({ mapId: map.id }).map(({ kind, target, part, chance, tableId, forced }) => {
    const where = kind === 'map' ? 'Everywhere' : `${capitalised(kind)} ${plainMarkdown(target)}`;
    const what = [
      chance && `${chance.in} in ${chance.of}`,
      vault.link(`table ${tableId}`),
      forced && `always ${plainMarkdown(forced.text)}`,
    ];
    return `${where}${part ? `, ${plainMarkdown(wordPart(part))}` : ''}: ${what.filter(Boolean).join(', ')}`;
  });
  vault.compose(page, {}, [
    map.parentCellId === null ? '' : `Entered from ${vault.link(`cell ${map.parentCellId}`)}.`,
    vault.picture(map.picture?.imageId, page),
    section('Key', bullets(cells.map(({ key }) => vault.link(key)))),
    section('Encounters', bullets(rules)),
  ]);
}

export function writeEncounter(vault: Vault, context: Reading, page: Page, id: number): void {
  const { text = '', notes = '', met = false } = context.records.preparedEncounters.get(id) ?? {};
  const foes = foesOf(context, id).map(
    ({ creatureId, name, count }) => `${plainMarkdown(count)} × ${vault.link(`character ${creatureId}`, name)}`,
  );
  const cells = context.records.preparedCells
    .all({ encounterId: id })
    .map(({ cellId }) => vault.link(`cell ${cellId}`));
  vault.compose(page, { met }, [
    readAloud(vault, text),
    vault.prose(notes),
    section('Foes', bullets(foes)),
    section('Where', bullets(cells)),
  ]);
}
