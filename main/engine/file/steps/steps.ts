import type { Path } from '../../../../shared/rulefile/findings.ts';
import { VERBS, verbsOf, type Step, type Verb as VerbName } from '../../../../shared/rulefile/steps.ts';
import { listed } from '../../../../shared/words.ts';
import { compileLogText, compileTest, compileText, placed } from '../formula/formula.ts';
import { Fault } from '../formula/values.ts';
import { isGiven } from '../text/merge.ts';
import type { Doing, StepScope, Verb } from './book.ts';
import { add, compileAmount, equip, gain, lose, remove, set, take } from './changes.ts';
import { clear, give } from './conditions.ts';
import { ask, choose, each, naming, repeat } from './flow.ts';
import { heal, hurt } from './harm.ts';
import { roll } from './roll.ts';
import { run } from './routines.ts';
import type { Run } from './run.ts';
import { compileLength, spanOf } from './spans.ts';
import { use } from './using.ts';

const MOST_BROUGHT = 100;

function worded(
  verb: 'say' | 'note' | 'log' | 'forbid' | 'table' | 'clue',
  tell: (now: Run, text: string, step: Step) => void,
): Verb {
  return (step, path, scope) => {
    const compile = ['say', 'note', 'log'].includes(verb) ? compileLogText : compileText;
    const text = compile(step[verb] ?? '', [...path, verb], scope);
    return (now) => tell(now, text(now), step);
  };
}

const time: Verb = (step, path, scope) => {
  const length = compileLength(step.time ?? '', [...path, 'time'], scope, scope.book.partNames);
  return (now) => now.play.effects.push({ kind: 'spend', ...spanOf(length(now), now.game.roundSeconds(now.scene)) });
};

const bring: Verb = (step, path, scope) => {
  const name = compileText(step.bring ?? '', [...path, 'bring'], scope);
  const side = compileText(step.side ?? 'foes', [...path, 'side'], scope);
  const amount = compileAmount(step, path, scope);
  return (now) => {
    const count = amount(now);
    if (count > MOST_BROUGHT) throw new Fault(`at most ${MOST_BROUGHT} creatures can be brought in at once.`);
    if (count > 0 && name(now).trim() !== '')
      now.play.effects.push({ kind: 'bringIn', name: name(now), count, side: side(now) });
  };
};

const COMPILERS: Record<VerbName, Verb> = {
  ...{ roll, let: naming, choose, ask, each, repeat, run, time, bring },
  ...{ hurt, heal, lose, gain, set, give, clear, add, remove, take, use, equip },
  then: (step, path, scope) => compileSteps(step.then, [...path, 'then'], scope),
  say: worded('say', (now, text) => now.say(text)),
  note: worded('note', (now, text) => now.play.ask.step({ kind: 'note', text })),
  forbid: worded('forbid', (now, text) => now.play.ask.forbid(text)),
  table: worded('table', (now, text) => now.play.effects.push({ kind: 'rollTables', names: [text], heading: '' })),
  clue: worded('clue', (now, text) => now.play.effects.push({ kind: 'findClue', name: text === 'any' ? null : text })),
  log: worded('log', (now, text, { secret }) => {
    now.log(text);
    if (secret) now.line.secret = true;
  }),
  stop: () => (now) => (now.stopped = true),
};

function verbOf(step: Step, path: Path, { findings }: StepScope): VerbName | null {
  const [verb, second] = verbsOf(step);
  const report = (key: string, message: string): null => {
    findings.report({ path: [...path, key], key: true }, message);
    return null;
  };
  const owners = (key: string): string[] =>
    Object.entries<readonly string[]>(VERBS).flatMap(([name, keys]) => (keys.includes(key) ? name : []));
  if (second)
    return report(second, `A step does one thing, and this one has “${verb}” already. Begin a new step with a dash.`);
  const stray = Object.keys(step).find((key) => key !== 'if' && key !== verb && !(verb && owners(key).includes(verb)));
  if (stray === 'do' && !verb && 'if' in step) return report(stray, 'The steps after an if stand under “then”.');
  if (stray)
    return report(
      stray,
      `“${stray}” goes with ${listed(owners(stray), 'or')}${verb ? `, not with ${verb}` : ''}. Check its indentation.`,
    );
  if (!verb) return report('if', 'This step does nothing. Give it a verb, such as roll, hurt or then.');
  if (verb === 'then' && !isGiven(step.if)) return report(verb, '“then” needs an “if” beside it.');
  return verb === 'then' || isGiven(step[verb]) ? verb : report(verb, `“${verb}” needs something after its colon.`);
}

function compileStep(step: Step, path: Path, scope: StepScope): Doing {
  const holds = isGiven(step.if) ? compileTest(step.if, [...path, 'if'], scope) : null;
  const verb = verbOf(step, path, scope);
  if (!verb) return () => undefined;
  scope.facts.verbs.add(verb);
  const doing = COMPILERS[verb](step, path, scope);
  const otherwise = compileSteps(step.else, [...path, 'else'], scope);
  return (now) => {
    try {
      now.takeStep();
      if (!holds || holds(now)) doing(now);
      else otherwise(now);
    } catch (error) {
      throw placed(scope, [...path, verb], error);
    }
  };
}

export function compileSteps(steps: Step[] | null | undefined, path: Path, scope: StepScope): Doing {
  const doings = (steps ?? []).map((step, at) => compileStep(step, [...path, at], scope));
  return (now) => {
    for (const doing of doings) if (!now.stopped) doing(now);
  };
}
