import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Step } from '../../../../shared/rulefile/steps.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import { diceIn } from '../formula/dice.ts';
import { compileFormula, compileText } from '../formula/formula.ts';
import { ANY } from '../formula/scope.ts';
import { Fault, isExact, keyOf, Unrolled, wholeOf, type Value } from '../formula/values.ts';
import { findCircles } from '../sheet/circles.ts';
import { checkName, labelOf } from '../sheet/fields.ts';
import type { Person } from '../sheet/things.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import {
  compileWho,
  declareTargets,
  nameLocal,
  stepScope,
  type Book,
  type Routine,
  type StepScope,
  type Verb,
} from './book.ts';
import type { Run } from './run.ts';
import { compileLength, spanOf, wordLength } from './spans.ts';

type Handed = Map<string, Value>;

export const timerActionOf = ({ name }: Routine): string => `routine ${name}`;

/** Each is declared before any is compiled, since they run one another. */
export function compileRoutines(book: Book): void {
  const { file, findings, routines } = book;
  const declared = entriesOf(file.routines).map(([name, written]) => {
    const path = ['routines', name];
    checkName(name, path, findings);
    const twin = routines.get(keyOf(name));
    if (twin) findings.taken({ path, key: true }, `“${name}” is a routine already.`, twin.name);
    const scope = { ...stepScope(book), routine: keyOf(name) };
    const handed = ['hurt', 'heal'].includes(keyOf(name)) ? { amount: 0, ...written.takes } : written.takes;
    const takes = entriesOf(handed).map(([own, usual]) => ({
      name: own,
      usual: compileFormula(usual, [...path, 'takes', own], scope),
    }));
    declareTargets(scope);
    const keys = takes.map(
      (taken) => [nameLocal(scope, taken.name, ANY, [...path, 'takes', taken.name]), taken] as const,
    );
    const routine: Routine = { name, takes: new Map(keys), facts: scope.facts, doing: () => undefined };
    routines.set(keyOf(name), routine);
    return () => (routine.doing = book.compileSteps(written.do, [...path, 'do'], scope));
  });
  for (const compile of declared) compile();

  findCircles(
    new Map([...routines].map(([key, { facts }]) => [key, new Set(facts.runs.keys())])),
    (chain, isCircle) => {
      const path = routines.get(chain.at(-2) ?? '')?.facts.runs.get(chain.at(-1) ?? '') ?? [];
      findings.report(
        path,
        isCircle
          ? `These routines run one another in a circle: ${chain.join(' → ')}. Use repeat, or a timer with after.`
          : 'Routines run one another too deep here.',
      );
    },
  );
}

export function compileHanded(
  step: Step,
  path: Path,
  scope: StepScope,
  routine: Routine | undefined,
): (run: Run) => Handed {
  const formulas = entriesOf(step.with).map(([name, written]) => {
    const at = [...path, 'with', name];
    if (routine && !routine.takes.has(keyOf(name))) {
      const known = [...routine.takes.values()].map((taken) => taken.name);
      scope.findings.unknown(
        { path: at, key: true },
        `The routine ${routine.name} takes no “${name}”.`,
        name,
        known,
        'Add it under takes.',
      );
    }
    return [keyOf(name), compileFormula(written, at, scope)] as const;
  });
  return (run) => {
    const handed: Handed = new Map();
    for (const [key, formula] of formulas) handed.set(key, formula.value(run));
    return handed;
  };
}

const AIMED = ['target', 'targets'];

/** A routine that is run for someone else has no target. */
export function runRoutine(
  run: Run,
  routine: Routine,
  self: Person | null,
  handed: Handed,
  keepsTarget: boolean,
): Value {
  const aimed: Handed = new Map();
  if (keepsTarget) for (const key of AIMED) aimed.set(key, run.locals.get(key) ?? null);
  return run.within(self, aimed, () => {
    routine.takes.forEach(({ usual }, key) => {
      const value = handed.get(key);
      aimed.set(key, value === undefined ? usual.value(run) : value);
    });
    routine.doing(run);
  });
}

/** A timer keeps plain JSON, so dice are told from text by their key. */
function keptForTimer(handed: Handed): Values {
  return Object.fromEntries(
    [...handed].map(([key, value]) => {
      if (value instanceof Unrolled) return [`dice ${key}`, value.text];
      if (value === null || typeof value === 'string' || isExact(value))
        return [key, typeof value === 'string' ? value : wholeOf(value)];
      throw new Fault(`a timer can keep numbers, dice and text, and ${key} is none of them.`);
    }),
  );
}

export function handedByTimer(inputs: Values): Handed {
  return new Map(
    Object.entries(inputs).map(([key, value]) => [
      key.replace(/^dice /, ''),
      key.startsWith('dice ') ? diceIn(value as string) : (value as Value),
    ]),
  );
}

export const run: Verb = (step, path, scope) => {
  const { book, findings, facts } = scope;
  const name = step.run ?? '';
  const routine = book.routines.get(keyOf(name));
  if (!routine) {
    const spot = { path: [...path, 'run'], within: { start: 0, end: name.length } };
    findings.unknown(
      spot,
      `No routine is named “${name}”.`,
      name,
      [...book.routines.values()].map((other) => other.name),
      'Declare it under routines.',
    );
  }
  const who = compileWho(step, path, scope);
  const handed = compileHanded(step, path, scope, routine);
  const after = isGiven(step.after) ? compileLength(step.after, [...path, 'after'], scope, book.partNames) : null;
  const label = compileText(step.label ?? labelOf(name), [...path, 'label'], scope);
  if (after && isGiven(step.as))
    findings.report({ path: [...path, 'as'], key: true }, 'A routine that runs later gives no result now.');
  const key = isGiven(step.as) ? nameLocal(scope, step.as, ANY, [...path, 'as']) : null;
  if (!after) facts.runs.set(keyOf(name), [...path, 'run']);

  return (now) => {
    const self = who ? who(now) : now.self;
    if (!routine || (who && !self)) return;
    if (!after) {
      if (step.secret) now.line.secret = true;
      const result = runRoutine(now, routine, self, handed(now), !who);
      if (key !== null) now.locals.set(key, result);
      return;
    }
    const { id, name: whose } = self ?? now.actor;
    const length = after(now);
    const move = { actor: id, action: timerActionOf(routine), inputs: keptForTimer(handed(now)) };
    const timer = { tag: `${move.action} ${id}`, label: `${label(now)}: ${whose}`, hidden: step.secret === true, move };
    now.play.effects.push({ kind: 'schedule', ...timer, ...spanOf(length, book.roundSeconds(now.scene)) });
    if (!timer.hidden) now.play.ask.step({ kind: 'note', text: `${label(now)} waits ${wordLength(length)}` });
  };
};
