import type { Character } from '../../../../shared/character.ts';
import {
  rowsOf,
  type Field,
  type Item,
  type ItemKind,
  type ListField,
  type Row,
  type Values,
} from '../../../../shared/ruleset.ts';
import { remembered } from '../../remembered.ts';
import { keyOf, Thing, type Value } from '../formula/values.ts';
import type { Game } from '../game.ts';
import { storedValue } from './stored.ts';

/** Fighters, items and rows as formulas see them: always as they now stand. */

export type World = {
  readonly game: Game;
  readonly options: Values;
  /** Items and rows have no ids, so each that a step changes leads to what it became. */
  successors: Map<object, object> | undefined;
  character(id: number): Character;
  track(id: number, track: string): number;
  figureOf(id: number, key: string): { value: Value; sources: string[] };
};

const isInUse = (kind: ItemKind, { equipped }: Item): boolean => kind.equipped === undefined || equipped;

export function succeed(world: World, former: object, next: object): void {
  (world.successors ??= new Map()).set(former, next);
}

export class Person extends Thing {
  readonly world: World;
  readonly id: number;

  constructor(world: World, id: number) {
    super();
    this.world = world;
    this.id = id;
  }

  get character(): Character {
    return this.world.character(this.id);
  }

  get name(): string {
    return this.character.name;
  }

  read(key: string): Value | undefined {
    const member = this.world.game.members.get(key);
    return member?.read ? member.read(this) : member && this.world.figureOf(this.id, key).value;
  }

  override sources(key: string): string[] {
    return this.world.game.members.get(key)?.work ? this.world.figureOf(this.id, key).sources : [];
  }

  is(other: Thing): boolean {
    return other instanceof Person && other.id === this.id;
  }

  /** Those of kinds that the game lacks, left from other rules, are passed over. */
  carried(wanted?: ItemKind): Carried[] {
    const carried: Carried[] = [];
    for (const item of this.character.items) {
      const kind = wanted ?? this.world.game.declared.all.itemKinds.find(({ id }) => id === item.kind);
      if (kind?.id === item.kind && item.count > 0) carried.push(new Carried(this, kind, item));
    }
    return carried;
  }

  inUse(kind: ItemKind): Carried | null {
    for (const item of this.character.items)
      if (item.kind === kind.id && item.count > 0 && isInUse(kind, item)) return new Carried(this, kind, item);
    return null;
  }

  rows(field: ListField): Entry[] {
    return rowsOf(this.character.sheet[field.id] ?? field.default).map((row) => new Entry(this, field, row));
  }
}

/** Of two with one key, the first. */
const byKey = remembered((fields: Field[]) => new Map(fields.toReversed().map((field) => [keyOf(field.id), field])));

abstract class Piece<Held extends object> extends Thing {
  readonly owner: Person;
  #held: Held;

  constructor(owner: Person, held: Held) {
    super();
    this.owner = owner;
    this.#held = held;
  }

  abstract get siblings(): Held[];
  abstract get fields(): Field[];

  /** As it was last, once it has been removed. */
  get held(): Held {
    const { successors } = this.owner.world;
    while (successors?.has(this.#held) && !this.siblings.includes(this.#held))
      this.#held = successors.get(this.#held) as Held;
    return this.#held;
  }

  /** The list that it stands in, with it changed or, for null, left out. */
  replacedBy(next: Held | null): Held[] {
    const { held, siblings } = this;
    const at = siblings.indexOf(held);
    if (at < 0) return siblings;
    if (next) succeed(this.owner.world, held, next);
    return siblings.toSpliced(at, 1, ...(next ? [next] : []));
  }

  fieldFor(key: string): Field | undefined {
    return byKey(this.fields).get(key);
  }

  is(other: Thing): boolean {
    return other instanceof Piece && other.owner.is(this.owner) && other.held === this.held;
  }
}

export class Carried extends Piece<Item> {
  readonly kind: ItemKind;

  constructor(owner: Person, kind: ItemKind, item: Item) {
    super(owner, item);
    this.kind = kind;
  }

  get siblings(): Item[] {
    return this.owner.character.items;
  }

  get fields(): Field[] {
    return this.kind.fields;
  }

  get name(): string {
    return this.held.name;
  }

  get isInUse(): boolean {
    return isInUse(this.kind, this.held);
  }

  read(key: string): Value | undefined {
    const { name, kind, count, equipped, values } = this.held;
    const field = this.fieldFor(key);
    if (field) return storedValue(field, values[field.id]);
    if (key === 'name') return name;
    if (key === 'kind') return kind;
    if (key === 'count') return count;
    return key === 'equipped' ? Number(equipped) : undefined;
  }
}

/** A row of a list. */
export class Entry extends Piece<Row> {
  readonly list: ListField;

  constructor(owner: Person, list: ListField, row: Row) {
    super(owner, row);
    this.list = list;
  }

  get siblings(): Row[] {
    return rowsOf(this.owner.character.sheet[this.list.id] ?? this.list.default);
  }

  get fields(): Field[] {
    return this.list.columns;
  }

  get name(): string {
    const column = this.fieldFor('name') ?? this.fields.find(({ kind }) => kind === 'text' || kind === 'choice');
    const cell = column && this.held[column.id];
    const label = column && 'options' in column && column.options.find(({ id }) => id === cell)?.label;
    return label || (typeof cell === 'string' && cell) || this.list.noun;
  }

  read(key: string): Value | undefined {
    const column = this.fieldFor(key);
    return column && storedValue(column, this.held[column.id]);
  }
}
