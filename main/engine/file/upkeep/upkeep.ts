import type { Action } from '../../ruleset.ts';
import type { Upkeep } from '../../upkeep.ts';
import { compileFormula, compileText, orElse, traced } from '../formula/formula.ts';
import { declareLocal, holds, mention, NUMBER, scopeOf } from '../formula/scope.ts';
import { keyOf, wholeOf } from '../formula/values.ts';
import { asCoded } from '../play/coded.ts';
import type { Hooks } from '../play/hooks.ts';
import { stepScope, type Book } from '../steps/book.ts';
import { Run } from '../steps/run.ts';
import { isGiven } from '../text/merge.ts';
import { compileAwards } from './awards.ts';
import { viewOfOne } from './looking.ts';
import { compileInnate, compilePrices, compileUses, currenciesOf } from './things.ts';

function compileLoad(book: Book): Upkeep<unknown>['load'] {
  const written = book.file.upkeep?.load;
  const coded = book.coded?.upkeep;
  const path = ['upkeep', 'load'];
  if (written === null || (!written && !coded?.load)) return undefined;
  if (!coded?.load && !(isGiven(written?.carried) && isGiven(written.limit)))
    book.findings.report({ path, key: true }, 'A load needs both “carried” and “limit”.');
  const scope = scopeOf(book, 'sheet');
  const [carried, limit] = (['carried', 'limit'] as const).map((key) =>
    isGiven(written?.[key]) ? compileFormula(written[key], [...path, key], scope, 'figure') : null,
  );
  const effect = isGiven(written?.effect) ? compileText(written.effect, [...path, 'effect'], scope) : null;
  return (character, options) =>
    orElse(
      () => {
        const below = coded?.load?.(book.sheetOf(character, options).seen, options) ?? null;
        if (!written) return below;
        const view = viewOfOne(book, options, character);
        const most = limit ? wholeOf(limit.value(view)) : (below?.limit ?? 0);
        const held = carried ? wholeOf(carried.value(view)) : (below?.carried ?? 0);
        if (most <= 0) return null;
        const told = held > most ? (effect?.(view) ?? below?.effect ?? null) : null;
        return { carried: held, limit: most, unit: String(written.unit ?? below?.unit ?? 'things'), effect: told };
      },
      () => null,
    );
}

function compileMorale(book: Book, hooks: Hooks): Upkeep<unknown>['morale'] {
  const written = book.file.upkeep?.morale;
  const coded = book.coded?.upkeep;
  const path = ['upkeep', 'morale'];
  if (written === undefined && coded?.morale) {
    return (play, ...test) => {
      let stands = true;
      hooks.watching(play, () => asCoded(book, play, () => void (stands = coded.morale?.(play, ...test) ?? true)));
      return stands;
    };
  }
  if (!isGiven(written)) return undefined;
  const scope = stepScope(book);
  declareLocal(scope, 'morale', NUMBER);
  declareLocal(scope, 'employer', { kind: 'thing', shape: book.person });
  const doing = book.compileSteps(written, path, scope);
  if (!scope.locals.has('result') && !scope.locals.has('roll.success'))
    book.findings.report({ path, key: true }, 'Morale needs a roll with a test, or a “let” that names its result.');
  return (play, id, morale, employer) => {
    const run = new Run(book, play, id, { kind: 'action', text: `${play.fighter(id).name} tests morale` });
    const here = play.scene.fighters.find((fighter) => fighter.id === employer);
    run.locals.set('morale', morale).set('employer', here ? run.person(here.id) : null);
    hooks.watching(play, () => traced(book, path, () => doing(run)));
    return holds(run.locals.get('result') ?? run.locals.get('roll.success') ?? 1, run);
  };
}

function takingsOf(book: Book): string | undefined {
  const name = book.file.upkeep?.takings;
  if (!isGiven(name)) return undefined;
  const path = ['upkeep', 'takings'];
  const member = book.members.get(keyOf(name));
  if (member?.field?.kind === 'number') {
    mention(book, member, { path });
    return member.id;
  }
  const numbers = book.declared.all.fields.flatMap(({ id, kind }) => (kind === 'number' ? id : []));
  if (book.findings.source.locate({ path }).exact)
    book.findings.unknown(path, `There is no number field “${name}”.`, name, numbers, 'Declare it under fields.');
  return undefined;
}

export function compileUpkeep(book: Book, hooks: Hooks, actions: Action[]): Upkeep<unknown> | undefined {
  if (book.file.upkeep === null) return undefined;
  const currencies = currenciesOf(book);
  return {
    currencies,
    takings: takingsOf(book),
    priceOf: compilePrices(book, currencies),
    useOf: compileUses(book, actions),
    innate: compileInnate(book),
    load: compileLoad(book),
    awards: compileAwards(book, hooks, actions),
    morale: compileMorale(book, hooks),
  };
}
