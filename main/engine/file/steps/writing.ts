import { picksOf, type Field, type FieldValue, type Item, type Row, type Values } from '../../../../shared/ruleset.ts';
import { unharmed } from '../../characters.ts';
import { same } from '../../values.ts';
import { holds } from '../formula/scope.ts';
import { areEqual, maximumKey, wholeOf, type Value } from '../formula/values.ts';
import { storedValue, toStore } from '../sheet/stored.ts';
import { Carried, type Person } from '../sheet/things.ts';
import { asCoded } from '../play/coded.ts';
import { logField } from './changes-told.ts';
import type { Place } from './places.ts';
import type { Run } from './run.ts';

/** How steps change a scene. Each change is logged. */

const HIGHEST = 1_000_000;

/** A coded game learns of it as of a change by hand, and so fells, revives or sets off what it would. */
export function altering(run: Run, { id }: Person, change: () => void): void {
  const { play, game } = run;
  const before = play.fighter(id);
  change();
  if (run.creating) play.update(id, { tracks: unharmed(play.ruleset, run.options, play.fighter(id)).tracks });
  else if (game.coded?.edited && play.fighter(id) !== before)
    asCoded(game, play, () => game.coded?.edited?.(play, before));
}

export function setTrack(run: Run, person: Person, track: string, to: number): void {
  const max = person.read(maximumKey(track)) ?? null;
  const held = person.character.tracks[track] ?? 0;
  // What stands above its maximum already is not cut down by gaining more.
  const within = Math.max(0, Math.min(to, max === null ? HIGHEST : Math.max(wholeOf(max), held)));
  altering(run, person, () => run.play.setTrack(person.id, track, within, { named: run.mustName(person) }));
}

function reshape(run: Run, person: Person, change: { sheet: Values } | { items: Item[] }): void {
  const { play } = run;
  altering(run, person, () => {
    const told = play.ask.lines.at(-1)?.steps ?? [];
    const from = told.length;
    if (run.creating) play.update(person.id, change);
    else play.reshape(person.id, change);
    for (const step of told.slice(from)) if (step.kind === 'changed' && run.mustName(person)) step.who = person.name;
  });
}

export function setItems(run: Run, person: Person, items: Item[]): void {
  reshape(run, person, { items });
}

export function setField(run: Run, person: Person, field: Field, to: FieldValue): void {
  const { sheet } = person.character;
  if (same(sheet[field.id], to)) return;
  const isTold = run.logged && run.game.under(run.options).fields.some(({ id }) => id === field.id);
  if (isTold) logField(run, person, field, sheet[field.id], to);
  reshape(run, person, { sheet: { ...sheet, [field.id]: to } });
}

export function setCount(run: Run, item: Carried, count: number): void {
  const { held, owner } = item;
  if (count === held.count || !item.siblings.includes(held)) return;
  run.logChanges(owner, [{ label: held.name, from: held.count, to: count }]);
  setItems(run, owner, item.replacedBy(count > 0 ? { ...held, count } : null));
}

function storedAt(run: Run, place: Place): { field: Field | undefined; stored: FieldValue | undefined } {
  if (place.of === 'sheet') {
    const { person, member } = place;
    return {
      field: member.field,
      stored: (member.field ? person.character.sheet : person.character.tracks)[member.id],
    };
  }
  if (place.of !== 'piece')
    return { field: place.field, stored: (place.of === 'scene' ? run.scene.setting : run.options)[place.field.id] };
  const { piece, field } = place;
  if (field === 'count') return { field: undefined, stored: piece instanceof Carried ? piece.held.count : 0 };
  return { field, stored: (piece instanceof Carried ? piece.held.values : piece.held)[field.id] };
}

/** Without what conditions and items add to it. */
export function numberAt(run: Run, place: Place): number {
  const { field, stored } = storedAt(run, place);
  return field ? wholeOf(storedValue(field, stored)) : Number(stored ?? 0);
}

export function write(run: Run, place: Place, value: Value): void {
  const { field, stored } = storedAt(run, place);
  if (!field) {
    if (place.of === 'sheet') setTrack(run, place.person, place.member.id, wholeOf(value));
    if (place.of === 'piece' && place.piece instanceof Carried)
      setCount(run, place.piece, Math.max(0, Math.min(HIGHEST, wholeOf(value))));
    return;
  }
  const { pick } = place;
  const picks = picksOf(stored);
  const picked =
    pick !== undefined && (holds(value, run) ? [...picks, pick] : picks.filter((id) => !areEqual(id, pick)));
  const to = toStore(field, picked || value);
  if (place.of === 'sheet') return setField(run, place.person, field, to);
  if (place.of !== 'piece') {
    logField(run, null, field, stored, to);
    return place.of === 'scene' ? run.play.setSetting({ [field.id]: to }) : run.play.setOptions({ [field.id]: to });
  }
  const { piece } = place;
  if (piece instanceof Carried) {
    logField(run, piece.owner, field, stored, to, `${piece.name}: `);
    return setItems(
      run,
      piece.owner,
      piece.replacedBy({ ...piece.held, values: { ...piece.held.values, [field.id]: to } }),
    );
  }
  setField(run, piece.owner, piece.list, piece.replacedBy({ ...piece.held, [field.id]: to } as Row));
}
