import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Formula as Written } from '../../../../shared/rulefile/parts.ts';
import type { Step } from '../../../../shared/rulefile/steps.ts';
import { defaultsOf, rowsOf, type Field, type Item, type Row } from '../../../../shared/ruleset.ts';
import { counted, folded } from '../../../../shared/words.ts';
import { areRivals } from '../../gear.ts';
import { checkChoice } from '../formula/calls.ts';
import { compileFormula, compileText, siteOf } from '../formula/formula.ts';
import { namesIn, type Type } from '../formula/scope.ts';
import { Fault, keyOf, Unrolled, wholeOf, type Value } from '../formula/values.ts';
import { withId } from '../sheet/overlay.ts';
import { toStore } from '../sheet/stored.ts';
import { Carried, Entry, succeed, type Person } from '../sheet/things.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { compileWho, type StepScope, type Book, type Verb } from './book.ts';
import { compilePlace, type Wanted } from './places.ts';
import type { Run } from './run.ts';
import { amountOf, rollSum } from './sums.ts';
import { numberAt, setCount, setField, setItems, write } from './writing.ts';

/** The verbs that change sheets, gear and settings. */

const MOST_ROWS = 1000;
const SETTABLE = ['field', 'track', 'option', 'scene'];

const A_NUMBER: Wanted = {
  noun: 'a track or a number',
  accepts: (kind, field) => SETTABLE.includes(kind) && (field?.kind ?? 'number') === 'number',
};
const A_PLACE: Wanted = {
  noun: 'a field, a track, an option or a scene setting',
  accepts: (kind) => SETTABLE.includes(kind),
};
const A_LIST: Wanted = { noun: 'a list field', accepts: (kind, field) => kind === 'field' && field?.kind === 'list' };

export function compileAmount({ amount }: Step, path: Path, scope: StepScope): (run: Run) => number {
  const formula = compileFormula(amount ?? 1, [...path, 'amount'], scope, 'sum');
  return (run) => amountOf(run, formula.terms(run), { label: run.purpose, who: run.self });
}

/** The first track, or any number that can put someone out. */
function isLife({ declared, file }: Book, name: string): boolean {
  const read = Object.values(file.out ?? {}).flatMap((test) => String(test).match(/(?<=@)[\p{L}\p{N}_]+/gu) ?? []);
  return [declared.all.tracks[0]?.id ?? '', ...read].some((id) => keyOf(id) === keyOf(name));
}

function shifting(verb: 'lose' | 'gain'): Verb {
  return (step, path, scope) => {
    const { find } = compilePlace(step[verb] ?? '', [...path, verb], scope, A_NUMBER);
    const amount = compileAmount(step, path, scope);
    if (isLife(scope.book, String(step[verb]).replace(/^.*[.@]/, ''))) scope.facts.verbs.add('life');
    return (run) => {
      const place = find(run);
      const by = place ? amount(run) : 0;
      if (place && by !== 0) write(run, place, numberAt(run, place) + (verb === 'lose' ? -by : by));
    };
  };
}

export const lose = shifting('lose');
export const gain = shifting('gain');

/** Dice are rolled, unless what takes them holds dice or text. */
function compileNewValue(
  written: Written,
  path: Path,
  scope: StepScope,
  type: Type,
): (run: Run, field?: Field) => Value {
  const formula = compileFormula(written, path, scope, type.kind === 'number' && !type.choices ? 'sum' : 'any');
  if (formula.node) checkChoice({ type, label: 'This' }, formula.node, siteOf(String(written), path, scope));
  return (run, field) => {
    const value = formula.value(run);
    if (!(value instanceof Unrolled) || field?.kind === 'text' || field?.kind === 'choice') return value;
    return rollSum(run, value.terms, { label: field?.label ?? run.purpose, who: run.self }).total;
  };
}

export const set: Verb = (step, path, scope) => {
  const { type, find } = compilePlace(step.set ?? '', [...path, 'set'], scope, A_PLACE);
  if (step.to === undefined) scope.findings.report([...path, 'set'], '“set” needs “to” beside it, with the new value.');
  const to = compileNewValue(step.to ?? 'none', [...path, 'to'], scope, type);
  return (run) => {
    const place = find(run);
    const field = place && (place.of === 'sheet' ? place.member.field : place.field);
    if (place) write(run, place, to(run, typeof field === 'object' ? (field ?? undefined) : undefined));
  };
};

export const add: Verb = (step, path, scope) => {
  const { type, find } = compilePlace(step.add ?? '', [...path, 'add'], scope, A_LIST);
  const cells = entriesOf(step.with).map(([name, written]) => {
    const at = [...path, 'with', name];
    const column = type.shape?.members.get(keyOf(name));
    if (type.shape && !column)
      scope.findings.unknown(
        { path: at, key: true },
        `${type.shape.noun} has no “${name}”.`,
        name,
        namesIn(type.shape.members),
      );
    return { name, value: compileNewValue(written, at, scope, column?.type ?? { kind: 'any' }) };
  });
  return (run) => {
    const place = find(run);
    const list = place?.of === 'sheet' && place.member.field;
    if (!list || list.kind !== 'list') return;
    const row = defaultsOf(list.columns);
    for (const { name, value } of cells) {
      const column = withId(list.columns, name);
      if (column) row[column.id] = toStore(column, value(run, column));
    }
    const rows = rowsOf(place.person.character.sheet[list.id]);
    const most = list.rowLabels?.length ?? MOST_ROWS;
    if (rows.length >= most) throw new Fault(`${list.label} can take no more than ${counted(most, 'row')}.`);
    setField(run, place.person, list, [...rows, row as Row]);
  };
};

function compilePiece(
  verb: 'remove' | 'equip',
  step: Step,
  path: Path,
  scope: StepScope,
): (run: Run) => Carried | Entry | null {
  const formula = compileFormula(step[verb] ?? '', [...path, verb], scope, 'bare');
  const { kind, shape } = formula.type;
  const sentence = `“${verb}” takes one item${verb === 'remove' ? ' or row' : ''}, such as a kind of item, an input with from, or it inside each.`;
  if (kind !== 'any' && (kind !== 'thing' || shape === scope.person)) scope.findings.report([...path, verb], sentence);
  return (run) => {
    const piece = formula.value(run);
    if (piece === null || piece instanceof Carried || (piece instanceof Entry && verb === 'remove')) return piece;
    throw new Fault(sentence);
  };
}

export const remove: Verb = (step, path, scope) => {
  const find = compilePiece('remove', step, path, scope);
  return (run) => {
    const piece = find(run);
    if (piece instanceof Carried) setCount(run, piece, piece.held.count - 1);
    else if (piece) setField(run, piece.owner, piece.list, piece.replacedBy(null));
  };
};

export const equip: Verb = (step, path, scope) => {
  const find = compilePiece('equip', step, path, scope);
  return (run) => {
    const item = find(run);
    if (!(item instanceof Carried) || item.isInUse) return;
    const { owner, kind, held } = item;
    const items = item.siblings.map((other) => {
      const equipped = other === held || (other.equipped && !areRivals(run.game.declared.all, held, other));
      if (equipped === other.equipped) return other;
      const next = { ...other, equipped };
      succeed(run, other, next);
      return next;
    });
    run.logChanges(owner, [{ label: held.name, from: 'stowed', to: kind.equipped ?? '' }]);
    setItems(run, owner, items);
  };
};

function takeGear(run: Run, person: Person, ready: Item, count: number): void {
  const kind = withId(run.game.declared.all.itemKinds, ready.kind);
  const others = person.carried(kind);
  const same = others.find(({ name }) => name === ready.name);
  if (same) return setCount(run, same, same.held.count + count);
  const isDisplaced = others.some(({ isInUse, held }) => isInUse && areRivals(run.game.declared.all, ready, held));
  const equipped = kind?.equipped !== undefined && !isDisplaced;
  if (person.character.items.length >= MOST_ROWS)
    throw new Fault(`${person.name} can carry no more than ${counted(MOST_ROWS, 'item')}.`);
  run.play.ask.step({
    kind: 'note',
    text: `${run.mustName(person) ? `${person.name} ` : ''}takes ${ready.name}${count > 1 ? ` × ${count}` : ''}`,
  });
  setItems(run, person, [...person.character.items, { ...ready, count, equipped }]);
}

export const take: Verb = (step, path, scope) => {
  const { gear } = scope.book.declared.all;
  const named = (name: string): Item | undefined => gear.find((item) => folded(item.name) === folded(name));
  const written = String(step.take);
  const at = [...path, 'take'];
  if (!/[@{]/.test(written) && !named(written)) {
    const spot = { path: at, within: { start: 0, end: written.length } };
    scope.findings.unknown(
      spot,
      `No gear is named “${written}”.`,
      written,
      gear.map(({ name }) => name),
      'Declare it under gear.',
    );
  }
  const name = compileText(written, at, scope);
  const who = compileWho(step, path, scope);
  const amount = isGiven(step.amount) ? compileAmount(step, path, scope) : (): number => 1;
  return (run) => {
    const person = who ? who(run) : run.actor;
    const ready = named(name(run));
    if (!ready) throw new Fault(`no gear is named “${name(run)}”.`);
    const count = wholeOf(amount(run));
    if (person && count > 0) takeGear(run, person, ready, count);
  };
};
