import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Branch, Step } from '../../../../shared/rulefile/steps.ts';
import { numeral } from '../../../../shared/words.ts';
import { isDice, rollable } from '../formula/dice.ts';
import { compileFormula, compileLogText, compileTest, compileText } from '../formula/formula.ts';
import { NUMBER } from '../formula/scope.ts';
import { wholeOf } from '../formula/values.ts';
import { labelOf } from '../sheet/fields.ts';
import { rangeFor, rangesOf, wordRange, type Range } from '../sheet/ranges.ts';
import { isGiven } from '../text/merge.ts';
import { compileWho, nameLocal, type Doing, type StepScope, type Verb } from './book.ts';
import type { Run } from './run.ts';
import { rollSum, thresholdOf } from './sums.ts';

const TESTS = {
  at_least: { holds: (sum: number, figure: number) => sum >= figure, needs: (figure: string) => figure },
  at_most: { holds: (sum: number, figure: number) => sum <= figure, needs: (figure: string) => `${figure} or less` },
  over: { holds: (sum: number, figure: number) => sum > figure, needs: (figure: string) => `over ${figure}` },
  under: { holds: (sum: number, figure: number) => sum < figure, needs: (figure: string) => `under ${figure}` },
};
const TEST_KEYS = Object.keys(TESTS) as (keyof typeof TESTS)[];

type Judging = (run: Run, sum: number) => void;

/** The long form of a band or a choice, with the path of its steps. */
export function spelledOut(
  branch: Branch,
  path: Path,
): Exclude<Branch, string | number | Step[]> & { stepsAt: Path; labelAt: Path } {
  if (Array.isArray(branch)) return { do: branch, stepsAt: path, labelAt: path };
  if (typeof branch !== 'object') return { label: branch, stepsAt: path, labelAt: path };
  return { ...branch, stepsAt: [...path, 'do'], labelAt: [...path, 'label'] };
}

function declareRoll(name: string, path: Path, scope: StepScope, label: string): string {
  const key = nameLocal(scope, name, NUMBER, path, label);
  for (const part of ['natural', 'lowest', 'highest', 'success']) {
    const onUse = part === 'lowest' || part === 'highest' ? (): void => void scope.facts.faces.add(key) : undefined;
    scope.locals.set(`${key}.${part}`, {
      name: `${name}.${part}`,
      label: `${part} ${label}`,
      kind: 'built-in',
      type: NUMBER,
      onUse,
    });
  }
  return key;
}

/** The threshold is compiled before the roll has its name, and the rest after. */
function compileVerdict(step: Step, path: Path, scope: StepScope): ((key: string) => Judging) | null {
  const [test, second] = TEST_KEYS.filter((key) => isGiven(step[key]));
  const report = (key: string, message: string): void =>
    scope.findings.report({ path: [...path, key], key: true }, message);
  if (second) report(second, `A roll has one test, and this has ${test} already.`);
  if (!test) {
    for (const key of (['success', 'failure', 'always', 'never', 'words'] as const).filter((one) =>
      isGiven(step[one]),
    )) {
      report(key, `“${key}” needs a test beside the roll: at_least, at_most, over or under.`);
    }
    return null;
  }
  const threshold = compileFormula(step[test] ?? 0, [...path, test], scope, 'sum');
  if (test === 'at_most' || test === 'under') scope.facts.verbs.add('low roll');
  const [yes = 'a success', no = 'a failure'] = step.words?.map(String) ?? [];
  return (key) => {
    const always = compileTest(step.always, [...path, 'always'], scope, false);
    const never = compileTest(step.never, [...path, 'never'], scope, false);
    const success = scope.book.compileSteps(step.success, [...path, 'success'], scope);
    const failure = scope.book.compileSteps(step.failure, [...path, 'failure'], scope);
    const [name, successKey] = [`${key} succeeds`, `${key}.success`];
    const judge = TESTS[test];
    return (run, sum) => {
      const { figure, because } = thresholdOf(run, threshold.terms(run), run.target);
      const reached = judge.holds(sum, figure);
      const holds = !never(run) && (reached || always(run));
      const despite = holds === reached ? '' : `, but this roll always ${holds ? 'succeeds' : 'fails'}`;
      const needs = run.logged ? judge.needs(numeral(figure)) + because + despite : '';
      const stands = run.play.ask.verdict(name, holds, { needs, yes, no });
      run.locals.set(successKey, Number(stands));
      run.outcome(stands ? yes : no, true);
      (stands ? success : failure)(run);
    };
  };
}

/** Where the formula is plain dice, what they can give is known. */
function checkCover({ roll, min }: Step, bands: Range<unknown>[], path: Path, { findings }: StepScope): void {
  const [first, last] = [bands[0], bands.at(-1)];
  if (!first || !last) return findings.report(path, 'Outcomes need bands, such as 6 or less, 7-9 and 10+.');
  const plain = /^[^@]*?(?=\s*[-+]\s*[(@]|$)/.exec(String(roll))?.[0] ?? '';
  if (!/d/i.test(plain) || !isDice(plain)) return;
  const { lowest, highest } = rollable(plain);
  const report = (band: Range<unknown>, total: number, mend: string): void =>
    findings.report(
      { path: [...path, band.written], key: true },
      `${plain} can come to ${numeral(total)}, which no band covers. Should this be ${mend}?`,
      mend,
    );
  if (first.low > lowest && !isGiven(min))
    report(first, first.low - 1, wordRange(-Infinity, Math.min(first.high, highest)));
  if (last.high < highest) report(last, last.high + 1, wordRange(Math.max(last.low, lowest), Infinity));
}

function compileBands(step: Step, path: Path, scope: StepScope): Judging {
  const entries = Object.entries(step.outcomes ?? {}).map(
    ([range, branch]): [string, { span: string; words: (run: Run) => string; doing: Doing }] => {
      const band = spelledOut(branch, [...path, range]);
      if (isGiven(band.if))
        scope.findings.report(
          { path: [...path, range, 'if'], key: true },
          'A band takes no if. Put it on one of its steps.',
        );
      const label = compileText(band.label ?? '', band.labelAt, scope);
      const text = compileLogText(band.text ?? '', [...path, range, 'text'], scope);
      const doing = scope.book.compileSteps(band.do, band.stepsAt, scope);
      const span = range.replace(/(?<=\d)-/, '–');
      const told: Doing = (run) => {
        run.play.ask.step({
          kind: 'note',
          text: [span, label(run), text(run)].filter(Boolean).join(': '),
        });
        doing(run);
      };
      return [range, { span, words: label, doing: told }];
    },
  );
  const bands = rangesOf(entries, path, scope.findings);
  if (bands.length === entries.length) checkCover(step, bands, path, scope);
  return (run, sum) => {
    const band = rangeFor(bands, sum);
    if (!band) return;
    const words = band.entry.words(run);
    run.outcome(words || numeral(sum), true);
    run.play.ask.band?.(() => words || band.entry.span, bands.indexOf(band));
    band.entry.doing(run);
  };
}

export const roll: Verb = (step, path, scope) => {
  const formula = compileFormula(step.roll ?? 0, [...path, 'roll'], scope, 'sum');
  const least = isGiven(step.min) ? compileFormula(step.min, [...path, 'min'], scope, 'figure') : null;
  const who = compileWho(step, path, scope);
  const caption = isGiven(step.label) ? compileLogText(step.label, [...path, 'label'], scope) : null;
  const verdictFor = compileVerdict(step, path, scope);
  const name = step.as ?? 'roll';
  const key = declareRoll(name, [...path, 'as'], scope, labelOf(name).toLowerCase());
  const verdict = verdictFor?.(key);
  const bands = isGiven(step.outcomes) ? compileBands(step, [...path, 'outcomes'], scope) : null;
  if (formula.type.kind !== 'number') scope.facts.verbs.add('dice');
  const keys = {
    natural: `${key}.natural`,
    lowest: `${key}.lowest`,
    highest: `${key}.highest`,
    success: `${key}.success`,
  };

  return (run) => {
    const terms = formula.terms(run);
    if (run.modifier !== 0 && terms.some(({ of }) => typeof of === 'string')) {
      terms.push({ of: run.modifier, minus: false, label: 'modifier', sources: [] });
      run.modifier = 0;
    }
    const { total, natural, lowest, highest } = rollSum(run, terms, {
      label: caption?.(run) ?? run.purpose,
      caption: caption?.(run),
      who: who ? who(run) : run.self,
      least: least ? wholeOf(least.value(run)) : undefined,
      secret: step.secret === true,
      faces: scope.facts.faces.has(key),
    });
    run.locals.set(key, total).set(keys.success, 0);
    run.locals.set(keys.natural, natural).set(keys.lowest, lowest).set(keys.highest, highest);
    verdict?.(run, total);
    if (!run.stopped) bands?.(run, total);
  };
};
