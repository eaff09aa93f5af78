import type { ShownDie } from '../dice.ts';
import { numeral } from '../words.ts';
import type { LogLine, Step } from './steps.ts';

/** The faces as they fell: "6! 3 (1)", where the 6 exploded and the 1 does not count. */
export function wordFaces(shown: ShownDie[]): string {
  return shown
    .map(({ face, value, left, exploded }) => {
      const becomes = value === undefined || value === face ? '' : `→${numeral(value)}`;
      const words = `${numeral(face)}${exploded ? '!' : ''}${becomes}`;
      return left ? `(${words})` : words;
    })
    .join(' ');
}

function overruled(was: number | string | undefined): string {
  return was === undefined ? '' : ` (overruled, was ${typeof was === 'number' ? numeral(was) : was})`;
}

function wordRoll({ caption, dice, shown, total, by, was }: Extract<Step, { kind: 'roll' }>): string {
  const speaksForItself = shown.length === 0 || (shown.length === 1 && shown[0]?.face === total);
  const result = speaksForItself ? numeral(total) : `[${wordFaces(shown)}] ${numeral(total)}`;
  return `${caption ? `${caption} ` : ''}${dice} ${result}${was === undefined && by === 'hand' ? ' (real dice)' : overruled(was)}`;
}

export function wordStep(step: Step): string {
  switch (step.kind) {
    case 'roll':
      return wordRoll(step);
    case 'modifier': {
      const sign = step.by < 0 || (step.by === 0 && step.takes) ? '−' : '+';
      const sources = step.sources?.length ? ` (${step.sources.join(', ')})` : '';
      const term = step.opens ? `${step.label} ${numeral(step.by)}` : `${sign} ${step.label} ${Math.abs(step.by)}`;
      return `${term}${sources}${overruled(step.was)}`;
    }
    case 'skipped':
      return `(no ${step.label}: ${step.because})`;
    case 'total':
      return `= ${step.label ? `${step.label} ` : ''}${numeral(step.value)}${step.because ? ` (${step.because})` : ''}${overruled(step.was)}`;
    case 'compared':
      return `needs ${step.needs}${overruled(step.against?.was)}: ${step.verdict}${overruled(step.was)}`;
    case 'changed': {
      const word = (value: number | string): string => (typeof value === 'number' ? numeral(value) : value);
      return `${step.who ? `${step.who}: ` : ''}${step.label} ${word(step.from)} → ${word(step.to)}`;
    }
    case 'chose':
      return `${step.picked}${overruled(step.was)}`;
    case 'allowed':
      return `allowed by the GM (${step.because})`;
    case 'note':
      return step.text;
  }
}

/** What stands between a step and the one before it: the terms of a sum run on, and the rest are clauses. */
export function jointBefore(step: Step): string {
  if (step.kind === 'modifier') return step.opens ? '; ' : ' ';
  if (step.kind === 'skipped' || step.kind === 'total') return ' ';
  return step.kind === 'compared' ? ', ' : '; ';
}

/** "d6 5 − armour 2 (shield, Warrior) = 3; HP 7 → 4". */
export function wordSteps(steps: Step[]): string {
  return steps.map((step, index) => (index === 0 ? '' : jointBefore(step)) + wordStep(step)).join('');
}

export function wordLine({ text, steps }: Pick<LogLine, 'text' | 'steps'>): string {
  return steps.length === 0 ? text : `${text}: ${wordSteps(steps)}`;
}
