import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Formula as Written } from '../../../../shared/rulefile/parts.ts';
import type { EntryOf, RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { hasCondition } from '../../scene.ts';
import { compileFormula, type Formula } from '../formula/formula.ts';
import { whyNoNumber } from '../formula/part.ts';
import { ANY, bound, mention, scopeOf, withLocal, type Scope, type Type } from '../formula/scope.ts';
import { keyOf, termsOf, wholeOf, type Term, type Value } from '../formula/values.ts';
import type { Game, SheetMember } from '../game.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { DEEPEST_NEED, findCircles, type Needs } from './circles.ts';
import { conditionsIn } from './declarations.ts';
import { changed, figureOf, withValue } from './figures.ts';
import { withId } from './overlay.ts';
import { compileStanding, type Standing } from './standing.ts';
import type { Figure, Sheet } from './sheet.ts';

/** Gives the sheet's values and maximums their formulas, and adds what conditions and items change. */

const HIGHEST_MAXIMUM = 1_000_000;

type Change = (sheet: Sheet) => Term[];

export function valuesIn(file: RulesetFile): [string, Extract<EntryOf<'values'>, object>][] {
  return entriesOf(file.values).map(([id, entry]) => [id, typeof entry === 'object' ? entry : { formula: entry }]);
}

class Working {
  readonly needs: Needs = new Map();
  /** Where each is written, for the report of a circle. */
  readonly places = new Map<string, Path>();
  readonly changes = new Map<string, Change[]>();
  readonly #game: Game;
  #depth = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  scopeFor(key: string, path: Path): Scope {
    const needs = this.needs.get(key) ?? new Set();
    this.needs.set(key, needs);
    if (!this.places.has(key)) this.places.set(key, path);
    return { ...scopeOf(this.#game, 'sheet'), needs };
  }

  /** A value is compiled when its type is first asked for, since the type of one rests on those of others. */
  value(member: SheetMember, written: Written | null | undefined): void {
    const path = ['values', member.id, 'formula'];
    if (!isGiven(written)) this.#game.findings.report(path, `${member.label} needs a formula.`);
    let formula: Formula | null | undefined;
    const type = (): Type => {
      if (formula === undefined && this.#depth <= DEEPEST_NEED) {
        formula = null;
        this.#depth++;
        formula = compileFormula(written ?? 0, path, this.scopeFor(keyOf(member.id), path));
        this.#depth--;
        member.isTest = formula.isTest;
      }
      return formula?.type ?? ANY;
    };
    Object.defineProperty(member, 'type', { get: type });
    member.work = (sheet) => (formula ? figureOf(formula, sheet) : { value: 0, sources: [] });
  }

  maximum(member: SheetMember, written: Written | null | undefined, path: Path): void {
    const formula =
      isGiven(written) && compileFormula(written, path, this.scopeFor(keyOf(member.name), path), 'figure');
    member.isMoved = Boolean(formula);
    member.work = (sheet) =>
      formula ? figureOf(formula, sheet) : { value: sheet.codedProfile.maxima[member.id] ?? null, sources: [] };
  }

  /** `holders` gives what makes the change now: its name for the log, and the item if it is one. */
  change(
    name: string,
    written: Written,
    path: Path,
    it: Type | null,
    holders: (sheet: Sheet) => [string, Value][],
  ): void {
    const game = this.#game;
    const canChange = ({ kind, name: own, field, type }: SheetMember): boolean =>
      field?.kind === 'number' || own.endsWith('.max') || (kind === 'value' && whyNoNumber(type) === null);
    const key = keyOf(name);
    const member = game.members.get(key);
    const spot = { path, key: true };
    if (!member || !canChange(member)) {
      const known = [...game.members.values()].filter(canChange).map((other) => other.name);
      return game.findings.unknown(
        spot,
        `“${name}” is no number field, value or maximum, and so cannot be changed.`,
        member?.kind === 'track' ? `${name}.max` : name,
        known,
      );
    }
    mention(game, member, { ...spot, within: { start: 0, end: name.replace(/\.max$/i, '').length } });
    const scope = this.scopeFor(key, path);
    const formula = compileFormula(
      written,
      path,
      it ? withLocal(scope, 'it', it) : scope,
      member.type.kind === 'dice' ? 'sum' : 'figure',
    );
    const terms: Change = (sheet) =>
      holders(sheet).flatMap(([label, item]) =>
        termsOf(
          bound(sheet.env, 'it', item, () => formula.value(sheet.env)),
          label,
        ).filter(({ of }) => of !== 0),
      );
    this.changes.set(key, [...(this.changes.get(key) ?? []), terms]);
  }
}

function compileChanges(game: Game, working: Working): void {
  const { file, declared, members } = game;
  for (const [name, { changes }] of conditionsIn(file)) {
    const kind = withId(declared.all.conditions, name);
    const holders = (sheet: Sheet): [string, Value][] =>
      kind && hasCondition(sheet.character(), kind.id) ? [[kind.label, null]] : [];
    for (const [key, formula] of entriesOf(changes))
      working.change(key, formula, ['conditions', name, 'changes', key], null, holders);
  }
  for (const [name, { changes }] of entriesOf(file.items)) {
    const kind = withId(declared.all.itemKinds, name);
    const it: Type = { kind: 'thing', shape: members.get(`${keyOf(name)}.carried`)?.type.shape };
    const holders = ({ self }: Sheet): [string, Value][] =>
      self.carried(kind).flatMap((item) => (item.isInUse ? [[item.name, item] as [string, Value]] : []));
    for (const [key, formula] of entriesOf(changes))
      working.change(key, formula, ['items', name, 'changes', key], it, holders);
  }
  for (const [key, changes] of working.changes) {
    const member = members.get(key) as SheetMember;
    const { read, work } = member;
    const plain = (sheet: Sheet): Figure => work?.(sheet) ?? { value: read?.(sheet.self) ?? 0, sources: [] };
    member.read = undefined;
    member.isMoved = true;
    member.work = (sheet) =>
      changed(
        plain(sheet),
        changes.flatMap((change) => change(sheet)),
      );
  }
}

export function compileSheet(game: Game): Standing {
  const { file, members, findings } = game;
  const working = new Working(game);
  const values = valuesIn(file).flatMap(([id, { formula }]) => {
    const member = members.get(keyOf(id));
    if (member?.kind === 'value' && member.id === id) working.value(member, formula);
    return member ?? [];
  });
  for (const member of values) void member.type;
  const maximums = [...members.values()].filter(({ kind, name }) => kind === 'track' && name.endsWith('.max'));
  for (const member of maximums) working.maximum(member, file.tracks?.[member.id]?.max, ['tracks', member.id, 'max']);
  compileChanges(game, working);
  for (const member of maximums) {
    const { work } = member;
    member.work = (sheet) => {
      const figure = work?.(sheet) ?? { value: null, sources: [] };
      return figure.value === null
        ? figure
        : withValue(figure, Math.max(0, Math.min(HIGHEST_MAXIMUM, wholeOf(figure.value))));
    };
  }

  const out = members.get('out');
  const standing = compileStanding(game, working.scopeFor(out?.kind === 'built-in' ? 'out' : '', ['out']));
  if (out?.kind === 'built-in') out.work = (sheet) => ({ value: Number(standing.word(sheet) !== null), sources: [] });

  findCircles(working.needs, (chain, isCircle) => {
    const names = chain.map((key) => members.get(key)?.name ?? key);
    const paths = chain.slice(0, -1).map((key) => working.places.get(key) ?? []);
    const path = paths.findLast((one) => findings.source.locate({ path: one }).exact) ?? paths[0] ?? [];
    if (isCircle)
      findings.report(
        path,
        `This goes in a circle: ${names.join(' → ')}. Make one of them a field, or take the next one out of this formula.`,
      );
    else findings.report(path, `Values can rest on one another at most ${DEEPEST_NEED} deep.`);
  });
  return standing;
}
