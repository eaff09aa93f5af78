import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Branch, Step } from '../../../../shared/rulefile/steps.ts';
import { numeral } from '../../../../shared/words.ts';
import { isDice, rollable } from '../formula/dice.ts';
import { compileFormula, compileLogText, compileTest, compileText, orElse } from '../formula/formula.ts';
import { NUMBER } from '../formula/scope.ts';
import { keyOf, wholeOf } from '../formula/values.ts';
import { labelOf } from '../sheet/fields.ts';
import { rangeFor, rangesOf, wordRange, type Range } from '../sheet/ranges.ts';
import { isGiven } from '../text/merge.ts';
import { compileWho, nameLocal, type Doing, type StepScope, type Verb } from './book.ts';
import { View, type Run } from './run.ts';
import { plainThreshold, rollSum, thresholdOf, type Summing } from './sums.ts';

const TESTS = {
  at_least: { holds: (sum: number, figure: number) => sum >= figure, needs: (figure: string) => figure },
  at_most: { holds: (sum: number, figure: number) => sum <= figure, needs: (figure: string) => `${figure} or less` },
  over: { holds: (sum: number, figure: number) => sum > figure, needs: (figure: string) => `over ${figure}` },
  under: { holds: (sum: number, figure: number) => sum < figure, needs: (figure: string) => `under ${figure}` },
};
const TEST_KEYS = Object.keys(TESTS) as (keyof typeof TESTS)[];

type Judging = (run: Run, sum: number) => void;

/** `foresee` gives the verdict without rolling anything, or null if that takes dice. */
type Verdict = { judge: Judging; foresee(view: View, sum: number): boolean | null };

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
  const { faces, figures } = scope.facts;
  const earlier = scope.locals.get(keyOf(name));
  const key = nameLocal(scope, name, NUMBER, path, label);
  // A routine's caller reads its result, and a loop may have read a name that other steps gave.
  if (key === 'result' || (earlier && !earlier.onUse)) figures.add(key);
  const member = scope.locals.get(key);
  if (member) member.onUse = () => void figures.add(key);
  for (const part of ['natural', 'lowest', 'highest', 'success']) {
    const onUse = (): void => {
      if (part === 'lowest' || part === 'highest') faces.add(key);
      if (part !== 'success') figures.add(key);
    };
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
function compileVerdict(step: Step, path: Path, scope: StepScope): ((key: string) => Verdict) | null {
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
    const wasRead = scope.facts.figures.has(key);
    const always = compileTest(step.always, [...path, 'always'], scope, false);
    const never = compileTest(step.never, [...path, 'never'], scope, false);
    // What these two read goes into the verdict, and no further.
    if (!wasRead) scope.facts.figures.delete(key);
    const success = scope.book.compileSteps(step.success, [...path, 'success'], scope);
    const failure = scope.book.compileSteps(step.failure, [...path, 'failure'], scope);
    const [name, againstName, successKey] = [`${key} succeeds`, `${key} against`, `${key}.success`];
    const rule = TESTS[test];
    const decide = (view: View, reached: boolean): boolean => !never(view) && (reached || always(view));
    const foresee: Verdict['foresee'] = (view, sum) =>
      orElse(
        () => {
          const figure = plainThreshold(threshold.terms(view));
          return figure === null ? null : decide(view, rule.holds(sum, figure));
        },
        () => null,
      );
    const judge: Judging = (run, sum) => {
      const { figure: own, because } = thresholdOf(run, threshold.terms(run), run.target);
      const against = run.logged ? run.play.ask.against(againstName, own) : undefined;
      const figure = against?.value ?? own;
      const reached = rule.holds(sum, figure);
      const holds = decide(run, reached);
      const despite = holds === reached ? '' : `, but this roll always ${holds ? 'succeeds' : 'fails'}`;
      const needs = run.logged ? rule.needs(numeral(figure)) + (figure === own ? because : '') + despite : '';
      const stands = run.play.ask.verdict(name, holds, { needs, yes, no, against });
      run.locals.set(successKey, Number(stands));
      run.outcome(stands ? yes : no, true);
      (stands ? success : failure)(run);
    };
    return { judge, foresee };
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

  /** Of a roll that is only tested, all that matters is whether it passes. */
  const passing =
    (run: Run, tested: Verdict): Summing['matters'] =>
    (total, natural) => {
      const view = new View(run.game, run.play, run.self?.id ?? null);
      view.locals = new Map(run.locals).set(key, total).set(keys.natural, natural).set(keys.success, 0);
      return tested.foresee(view, total) ?? natural;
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
      matters: verdict && !bands && !scope.facts.figures.has(key) ? passing(run, verdict) : undefined,
    });
    run.locals.set(key, total).set(keys.success, 0);
    run.locals.set(keys.natural, natural).set(keys.lowest, lowest).set(keys.highest, highest);
    verdict?.judge(run, total);
    if (!run.stopped) bands?.(run, total);
  };
};
