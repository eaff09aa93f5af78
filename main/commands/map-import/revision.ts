import { cellName, parseCellName } from '../../../shared/cell-names.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellKey } from '../../../shared/grid.ts';
import type { Cell, Grid, MapPath, Naming } from '../../../shared/map.ts';
import { regridded, revisedLayout } from '../../../shared/regridding.ts';
import type { RevisionPlan } from '../../../shared/views/map-import.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import type { PathRow } from '../../campaign/rows-of/maps.ts';
import { tiesTo } from '../atlas/cells.ts';
import type { Reading } from '../context.ts';
import { requireMap } from '../play/places.ts';
import { editOf, groundOf, listing, newCell, withNotes, wordCell, wordEdit, type Edit, type NewCell } from './cells.ts';
import { readSource } from './held.ts';
import { learnedTerrains, likelyMove, movedBy } from './likeness.ts';

type Input = ParsedInputOf<'map.revise'>;

export type Revision = {
  map: MapRow;
  grid: Grid;
  naming: Naming;
  moved: Cell;
  learned: Map<string, string>;
  /** All of the map's cells, where they lay before. */
  before: CellRow[];
  edits: Edit[];
  added: NewCell[];
  removed: CellRow[];
  spared: { cell: CellRow; reason: string }[];
  paths: { before: PathRow[]; drawn: MapPath[]; lacking: MapPath[]; redrawn: number };
};

/** Tells what a cell holds that a file could not bring back. */
function treasuresOf(context: Reading, map: MapRow): (cell: CellRow) => string {
  const { records } = context;
  const stoodOn = new Set(records.parties.all().map(({ cellId }) => cellId));
  const opening = new Set(records.maps.all().map(({ parentCellId }) => parentCellId));
  const rules = records.encounterRules.all({ mapId: map.id, kind: 'cell' });
  const ruled = new Set(rules.flatMap(({ target }) => parseCellName(map.naming, target) ?? []).map(cellKey));
  return (cell) =>
    [
      stoodOn.has(cell.id) && 'the party',
      cell.notes && 'notes',
      cell.secret && 'a secret',
      cell.links.length > 0 && 'links',
      ruled.has(cellKey(cell)) && 'an encounter rule',
      ...tiesTo(context, cell),
      opening.has(cell.id) && 'an inner map',
      cell.fog === 'visited' && 'visited',
      cell.source === '' && (cell.label || cell.terrain) && 'made by hand',
    ]
      .filter(Boolean)
      .join(', ');
}

function revisedPaths(before: PathRow[], ours: MapPath[], drawn: MapPath[]): Revision['paths'] {
  const stepsOf = ({ kind, cells }: MapPath): string[] =>
    cells.map((cell, at) => [kind, ...[cell, cells[at - 1] ?? cells[1] ?? cell].map(cellKey).sort()].join(' '));
  const course = (path: MapPath): string => JSON.stringify([path.label, stepsOf(path)]);
  const [steps, courses] = [new Set(drawn.flatMap(stepsOf)), new Set(ours.map(course))];
  return {
    before,
    drawn,
    lacking: ours.filter((path) => !stepsOf(path).some((step) => steps.has(step))),
    redrawn: drawn.filter((path) => !courses.has(course(path))).length,
  };
}

/** Cells are matched by their place. Where the file still says what it said of one, the GM's own painting stands. */
export function planRevision(context: Reading, input: Input): Revision {
  const { records } = context;
  const map = requireMap(context, input.mapId);
  if (map.naming.style === 'rooms')
    throw new Refusal('forbidden', `${map.name} is a list of rooms, and has no grid to revise.`);
  const file = readSource(input);
  const before = records.cells.all({ mapId: map.id });
  const moved = input.moved ?? likelyMove(before, file.cells);
  const usual = revisedLayout(map, file, moved);
  const { grid = usual.grid, naming = usual.naming } = input;

  const left = new Map(before.map((cell) => [cellKey(movedBy(cell, moved)), cell]));
  const learned = learnedTerrains(file.cells, left);
  const chosen = new Map(input.terrains);
  const terrains = new Map([...learned, ...chosen]);
  const named = new Set(
    file.cells.flatMap((cell) => (cell.label && cell.label !== left.get(cellKey(cell))?.label ? cell.label : [])),
  );
  const either = (ours: string, theirs: string): string => (input.prefer === 'file' ? theirs || ours : ours || theirs);

  const edits: Edit[] = [];
  const added: NewCell[] = [];
  for (const entry of file.cells) {
    const fresh = newCell(map.id, entry, terrains);
    const cell = left.get(cellKey(entry));
    if (!cell) {
      added.push(fresh);
      continue;
    }
    left.delete(cellKey(entry));
    const same = cell.source === fresh.source;
    // A name that the file now has on another cell has moved there.
    const label = either(input.prefer === 'file' && named.has(cell.label) ? '' : cell.label, fresh.label);
    const features = same ? [...new Set([...cell.features, ...fresh.features])] : fresh.features;
    const isNews = label !== cell.label || features.some((feature) => !cell.features.includes(feature));
    const edit = editOf(cell, {
      source: fresh.source,
      terrain: same && !chosen.has(groundOf(entry)) ? cell.terrain : fresh.terrain,
      features,
      label,
      region: either(cell.region, fresh.region),
      concealed: cell.concealed || (fresh.concealed && isNews),
      ...withNotes(cell, fresh),
    });
    if (edit) edits.push(edit);
  }

  const treasures = treasuresOf(context, map);
  const gone = [...left.values()].map((cell) => ({ cell, reason: treasures(cell) }));
  const removed = gone.flatMap(({ cell, reason }) => (reason ? [] : cell));
  const spared = gone.filter(({ reason }) => reason);

  const oldPaths = records.paths.all({ mapId: map.id });
  const stays = moved.col === 0 && moved.row === 0;
  const ours = oldPaths.map(({ kind, label, cells, line }) => ({
    kind,
    label,
    cells: cells.map((cell) => movedBy(cell, moved)),
    line: stays ? line : null,
  }));
  const paths = revisedPaths(
    oldPaths,
    regridded(ours, stays ? map.grid : null, grid),
    regridded(file.paths, file.grid, grid),
  );
  return { map, grid, naming, moved, learned, before, edits, added, removed, spared, paths };
}

export function viewRevision(revision: Revision): RevisionPlan {
  const { naming, moved, learned, edits, added, removed, spared, paths } = revision;
  const nameOf = (cell: CellRow): string => cellName(naming, movedBy(cell, moved));
  return {
    moved,
    learned: [...learned],
    changed: listing(edits.filter(wordEdit), (edit) => [nameOf(edit.cell), wordEdit(edit)]),
    added: listing(added, (cell) => [cellName(naming, cell), wordCell(cell)]),
    removed: listing(removed, (cell) => [nameOf(cell), wordCell(cell)]),
    spared: listing(spared, ({ cell, reason }) => [nameOf(cell), [cell.label, reason].filter(Boolean).join(': ')]),
    paths: { redrawn: paths.redrawn, lacking: paths.lacking.length },
  };
}
