import type { Checking } from '../../shared/encounters.ts';
import { rangeWords } from '../../shared/tables.ts';
import { readRange } from '../tables/typed.ts';

type Scale = Omit<Checking['reaction'], 'dice'>;

const LINE = /^(any|[-+−]?\d+(?:\s*(?:[-–—]|to)\s*[-−]?\d+|\+|\s+or (?:less|lower|more|higher))?)[.:]?\s+(\S.*)$/i;

export function scaleWords({ steps, best }: Scale): string {
  return [...steps, { upTo: null, word: best }]
    .map(({ upTo, word }, at) => {
      const before = steps[at - 1];
      return `${rangeWords({ min: before ? before.upTo + 1 : null, max: upTo })} ${word}`;
    })
    .join('\n');
}

/** Lines such as "3-5 Hostile". The first and the last are open-ended. Gives the reason where it cannot be read. */
export function readScale(text: string): Scale | string {
  const steps: Scale['steps'] = [];
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  for (const [at, line] of lines.entries()) {
    const [, written = '', word = ''] = LINE.exec(line) ?? [];
    const range = readRange(written);
    if (!range) return `“${line}” is not a reaction. Write each as its totals and its word: 3-5 Hostile.`;
    const before = steps.at(-1);
    if (before && range.min !== before.upTo + 1)
      return `“${line}” should begin at ${before.upTo + 1}, where the line before it ends.`;
    if (at === lines.length - 1) return { steps, best: word };
    if (range.max === null) return `“${line}” has no end, so it must be the last line.`;
    steps.push({ upTo: range.max, word });
  }
  return 'Give at least one reaction, such as: 2-12 Wary.';
}
