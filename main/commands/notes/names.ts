import { cellName } from '../../../shared/cell-names.ts';
import type { Role } from '../../../shared/character.ts';
import type { Named, Thing } from '../../../shared/views/notes.ts';
import { folded } from '../../../shared/words.ts';
import { WRITTEN_CELL } from '../../campaign/prep/notes.ts';
import type { CellRow, MapRow, Records } from '../../campaign/records.ts';
import { remembered } from '../../campaign/remembered.ts';
import type { Rename } from '../../campaign/renames.ts';
import type { Searched } from '../../campaign/search/documents.ts';
import { cellCalled } from '../named.ts';

type Row = { id: number; name: string };
type Place = Pick<CellRow, 'id' | 'mapId' | 'col' | 'row' | 'label'>;

/** `by` is the thing whose name the link begins with, and `rest` what follows that name. */
export type Resolved = Named & { by: Thing | null; rest: string };

export const CHARACTER_KINDS = { pc: 'character', npc: 'npc', template: 'creature', extra: 'creature' } as const;

function searchedKind(kind: Thing['kind']): Searched | 'log' {
  if (kind === 'rumour' || kind === 'handout') return 'hearsay';
  return kind === 'npc' || kind === 'creature' ? 'character' : kind;
}

export const keyOf = ({ kind, id }: Pick<Thing, 'kind' | 'id'>): string => `${searchedKind(kind)} ${id}`;

const cellThing = ({ id, mapId, col, row }: Place): Thing => ({ kind: 'cell', id, mapId, col, row });

export function namedCell(map: MapRow, cell: Place): Named {
  return { thing: cellThing(cell), name: `${cellName(map.naming, cell)} ${cell.label}`.trim() };
}

export const namesIn = remembered('names', (records) => new Names(records));

function cellOn(records: Records, map: MapRow, number: string): Named | undefined {
  const cell = cellCalled(records, map, number);
  return cell ? namedCell(map, cell) : undefined;
}

/** On each map that has one. A room's bare number is too common a word to be a name. */
export function cellsNumbered(records: Records, number: string, maps = records.maps.all()): Named[] {
  return maps.flatMap((map) => (map.naming.style !== 'rooms' && cellOn(records, map, number)) || []);
}

/** What each name in the campaign stands for. With `renames`, as it was before them. */
export class Names {
  /** Where several share a name, the first has it. */
  readonly all: Named[];
  readonly #records: Records;
  readonly #maps: MapRow[];
  readonly #byName: Map<string, Named[]>;

  constructor(records: Records, renames: Rename[] = []) {
    const listed = (kind: 'note' | 'table' | 'map' | 'encounter', rows: Row[]): Named[] =>
      rows.map(({ id, name }) => ({ thing: { kind, id }, name }));
    const characters = records.characters.select<Row & { role: Role }>(
      `SELECT id, name, role FROM characters WHERE role <> 'extra' ORDER BY role = 'template', id`,
    );
    const cells = records.cells.select<Place>(
      `SELECT id, mapId, col, row, label FROM cells WHERE ${WRITTEN_CELL} AND length(label) ORDER BY id`,
    );
    const former = new Map(renames.map((rename) => [keyOf(rename), rename.was]));
    this.#records = records;
    this.#maps = records.maps.all();
    this.all = [
      ...listed('note', records.notes.select<Row>('SELECT id, name FROM notes ORDER BY id')),
      ...listed('table', records.rollTables.select<Row>('SELECT id, name FROM rollTables ORDER BY id')),
      ...characters.map(({ id, name, role }) => ({ thing: { kind: CHARACTER_KINDS[role], id }, name })),
      ...listed('map', this.#maps),
      ...cells.map((cell) => ({ thing: cellThing(cell), name: cell.label })),
      ...listed('encounter', records.preparedEncounters.all()),
    ].map(({ thing, name }) => ({ thing, name: former.get(keyOf(thing)) ?? name }));
    this.#byName = Map.groupBy(this.all, ({ name }) => folded(name));
  }

  /** A name; a cell's number; "Map#cell"; or a name with a heading or column, which is passed over. */
  resolve(target: string): Resolved | null {
    const [whole] = this.#called(target);
    if (whole) return { ...whole, by: whole.thing, rest: '' };
    const cut = target.lastIndexOf('#');
    if (cut <= 0) {
      const [cell] = cellsNumbered(this.#records, target, this.#maps);
      return cell ? { ...cell, by: null, rest: '' } : null;
    }
    const owners = this.#called(target.slice(0, cut));
    const rest = target.slice(cut);
    for (const { thing } of owners) {
      const map = this.#maps.find(({ id }) => thing.kind === 'map' && id === thing.id);
      const cell = map && cellOn(this.#records, map, rest.slice(1));
      if (cell) return { ...cell, by: thing, rest };
    }
    return owners[0] ? { ...owners[0], by: owners[0].thing, rest } : null;
  }

  /** The shortest way to link to it, or null where something else has its name. */
  targetOf({ thing, name }: Named): string | null {
    const map = thing.kind === 'cell' && this.#maps.find(({ id }) => id === thing.mapId);
    const ways = thing.kind === 'cell' && map ? [name, `${map.name}#${cellName(map.naming, thing)}`] : [name];
    return ways.find((way) => this.leadsTo(way, thing)) ?? null;
  }

  /** The others that have its name. */
  namesakesOf({ thing, name }: Named): Named[] {
    return this.#called(name).filter((other) => keyOf(other.thing) !== keyOf(thing));
  }

  leadsTo(target: string, thing: Thing): boolean {
    const found = target.includes('|') ? null : this.resolve(target);
    return found !== null && keyOf(found.thing) === keyOf(thing);
  }

  #called(name: string): Named[] {
    return this.#byName.get(folded(name)) ?? [];
  }
}
