import type { Character } from '../../../../shared/character.ts';
import { divided } from '../../../dice/index.ts';
import type { Action } from '../../ruleset.ts';
import { fighterIn, type Fighter, type Scene } from '../../scene.ts';
import type { Awards, Earner, Earnings } from '../../upkeep.ts';
import { compileTest, compileText, orElse, traced } from '../formula/formula.ts';
import { declareLocal, NUMBER, scopeOf, type Scope } from '../formula/scope.ts';
import type { Value } from '../formula/values.ts';
import type { Hooks } from '../play/hooks.ts';
import { withId } from '../sheet/overlay.ts';
import { stepScope, type Book } from '../steps/book.ts';
import { compileForm } from '../steps/inputs.ts';
import { Run, View } from '../steps/run.ts';
import { isGiven } from '../text/merge.ts';
import { actionNamed, viewOfOne } from './looking.ts';

const PATH = ['upkeep', 'awards'];
const THOUSANDTHS = 1000;

/** The defeated have left the scene, and their ids may be another's by now, so here they count down from -1. */
class Reckoning extends View {
  readonly #defeated: Character[];

  constructor(book: Book, scene: Scene, { defeated, treasure }: Earnings) {
    super(book, { scene }, null);
    this.#defeated = defeated;
    this.locals.set('treasure', Math.floor(treasure));
    this.locals.set(
      'defeated',
      defeated.map((_, at) => this.person(-1 - at)),
    );
  }

  override character(id: number): Fighter {
    const foe = this.#defeated[-1 - id];
    return foe ? { ...foe, id, side: '' } : fighterIn(this.scene, id);
  }
}

/** Formulas reckon in exact fractions, so that half a share loses nothing before the end. */
function exactly(share: number): Value {
  return divided(Math.round(share * THOUSANDTHS), THOUSANDTHS);
}

function declareEarners(scope: Scope): void {
  declareLocal(scope, 'earners', { kind: 'list', shape: scope.person });
  declareLocal(scope, 'shares', NUMBER);
}

function bindEarners(view: View, earners: Earner[]): void {
  const people = earners.map(({ id }) => view.person(id));
  view.locals.set('earners', people).set('shares', exactly(earners.reduce((sum, { share }) => sum + share, 0)));
}

function compileGiving(book: Book, hooks: Hooks): Pick<Awards<unknown>, 'fields' | 'give'> {
  const written = book.file.upkeep?.awards;
  const [before, scope] = [{ ...scopeOf(book, 'event'), rolls: false }, stepScope(book)];
  for (const each of [before, scope]) declareEarners(each);
  declareLocal(before, 'treasure', NUMBER);
  declareLocal(before, 'defeated', { kind: 'list', shape: book.person });
  declareLocal(scope, 'share', NUMBER);
  const form = compileForm(written?.inputs, [...PATH, 'inputs'], before, scope);
  const doing = book.compileSteps(written?.do, [...PATH, 'do'], scope);
  return {
    fields(scene, earners, earnings) {
      const view = new Reckoning(book, scene, earnings);
      bindEarners(view, earners);
      return form.fields(view);
    },
    give: (play, earners, values) =>
      hooks.watching(play, () => {
        for (const { id, share } of earners.filter((earner) => earner.share > 0)) {
          const run = new Run(book, play, id, { kind: 'action', text: `${play.fighter(id).name}’s award` });
          bindEarners(run, earners);
          run.locals.set('share', exactly(share));
          traced(book, PATH, () => {
            form.bind(run, values);
            doing(run);
          });
          run.dropIfIdle();
        }
      }),
  };
}

function compileReady(book: Book, actions: Action[]): Awards<unknown>['ready'] {
  const written = book.file.upkeep?.awards;
  const scope = scopeOf(book, 'sheet');
  const isReady = compileTest(written?.ready, [...PATH, 'ready'], scope, false);
  const says = compileText(written?.says ?? 'Can advance', [...PATH, 'says'], scope);
  const action = isGiven(written?.action)
    ? actionNamed(book, actions, written.action, [...PATH, 'action'])
    : withId(actions, 'advance');
  return (character, options) => {
    const view = viewOfOne(book, options, character);
    return orElse(
      () => (isReady(view) ? { text: says(view), action: action?.id ?? null } : null),
      () => null,
    );
  };
}

/** Over a coded game, a file can replace the method's words, the giving, and the readiness, each by itself. */
export function compileAwards(book: Book, hooks: Hooks, actions: Action[]): Awards<unknown> | undefined {
  const written = book.file.upkeep?.awards;
  const coded = book.coded?.upkeep?.awards;
  if (written === null || (!written && !coded)) return undefined;
  if (isGiven(written?.inputs) && !isGiven(written.do))
    book.findings.report({ path: [...PATH, 'inputs'], key: true }, 'These inputs need steps, under “do”.');
  const words = compileText(
    written?.method ?? 'The GM says what is earned.',
    [...PATH, 'method'],
    scopeOf(book, 'options'),
  );
  const own = { ...compileGiving(book, hooks), ready: compileReady(book, actions) };
  const method: Awards<unknown>['method'] = (options) =>
    orElse(
      () => words(viewOfOne(book, options)),
      (message) => message,
    );
  if (!coded) return { ...own, method };

  // Awards grow the sheet as it is saved, so the coded rules are not shown the file's `changes`.
  const giving = written?.do === undefined ? coded : own;
  return {
    method: (options) => (isGiven(written?.method) ? method(options) : coded.method(options)),
    fields: (scene, earners, earnings) => giving.fields(scene, earners, earnings),
    give: (play, earners, values) => giving.give(play, earners, values),
    ready(character, options) {
      if (written?.ready !== undefined) return own.ready(character, options);
      const ready = coded.ready(character, options);
      return ready && { ...ready, action: withId(actions, ready.action ?? '')?.id ?? null };
    },
  };
}
