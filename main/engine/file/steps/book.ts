import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Step } from '../../../../shared/rulefile/steps.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import type { Scene } from '../../scene.ts';
import { compileFormula, type Formula } from '../formula/formula.ts';
import { declareLocal, eitherOf, scopeOf, type Scope, type Type } from '../formula/scope.ts';
import { Fault, keyOf, type Value } from '../formula/values.ts';
import type { Game } from '../game.ts';
import type { Declarations } from '../sheet/declarations.ts';
import { checkName } from '../sheet/fields.ts';
import type { Standing } from '../sheet/standing.ts';
import { Person } from '../sheet/things.ts';
import { isGiven } from '../text/merge.ts';
import type { Lasting } from './conditions.ts';
import type { Run } from './run.ts';

/** Steps that are ready to be taken. */
export type Doing = (run: Run) => void;

export type Routine = {
  name: string;
  takes: Map<string, { name: string; usual: Formula }>;
  facts: Facts;
  doing: Doing;
};

/** A game, with all else that its steps can call on. */
export type Book = Game & {
  standing: Standing;
  under(options: Values): Declarations;
  routines: Map<string, Routine>;
  /** By condition, for those that end by themselves. */
  lasting: Map<string, Lasting>;
  partNames: string[];
  roundSeconds(scene: Scene): number;
  compileSteps(steps: Step[] | null | undefined, path: Path, scope: StepScope): Doing;
};

/** What some steps are seen to do: their verbs (with `dice` and `low roll` for kinds of roll, and `life` for moving what keeps someone up), the routines that they run, the rolls whose single dice they read, and those of which they read any figure. */
export type Facts = { verbs: Set<string>; runs: Map<string, Path>; faces: Set<string>; figures: Set<string> };

export type StepScope = Scope & { book: Book; facts: Facts; routine?: string };

export type Verb = (step: Step, path: Path, scope: StepScope) => Doing;

function noFacts(): Facts {
  return { verbs: new Set(), runs: new Map(), faces: new Set(), figures: new Set() };
}

export function stepScope(book: Book, reach: 'steps' | 'event' = 'steps'): StepScope {
  return { ...scopeOf(book, reach), book, facts: noFacts() };
}

export function declareTargets(scope: Scope): void {
  declareLocal(scope, 'target', { kind: 'thing', shape: scope.person });
  declareLocal(scope, 'targets', { kind: 'list', shape: scope.person });
}

/** A name that steps give. It may have been given before, by steps that are not always taken. */
export function nameLocal(scope: Scope, name: string, type: Type, path: Path, label?: string): string {
  const isKey = path.at(-1) === name;
  checkName(name, path, scope.findings, isKey);
  if (keyOf(name) === 'self') scope.findings.report({ path, key: isKey }, '“self” is the actor. Choose another name.');
  const earlier = scope.locals.get(keyOf(name));
  const before = earlier?.type ?? type;
  declareLocal(scope, name, before.kind === type.kind ? type : eitherOf(before, type), label);
  const member = scope.locals.get(keyOf(name));
  if (member && earlier?.onUse) member.onUse = () => earlier.onUse?.();
  return keyOf(name);
}

function personOf(value: Value): Person | null {
  if (value === null || value instanceof Person) return value;
  throw new Fault('this is not a fighter.');
}

/** Null where the step does not say whom it is about. */
export function compileWho({ who }: Step, path: Path, scope: Scope): ((run: Run) => Person | null) | null {
  if (!isGiven(who)) return null;
  const formula = compileFormula(who, [...path, 'who'], scope, 'bare');
  const { kind, shape = scope.person } = formula.type;
  if (kind !== 'any' && (kind !== 'thing' || shape !== scope.person)) {
    scope.findings.report(
      [...path, 'who'],
      `“who” is one fighter, such as self or target.${kind === 'list' ? ' For several, use each.' : ''}`,
    );
  }
  return (run) => personOf(formula.value(run));
}
