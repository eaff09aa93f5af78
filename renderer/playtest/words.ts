import type { Field, FieldValue } from '../../shared/ruleset.ts';
import type { Setup } from '../../shared/setup.ts';
import type { Estimate } from '../../shared/statistics.ts';
import type { Report, SideReport } from '../../shared/views/lab.ts';
import { numeral } from '../../shared/words.ts';
import { wordField } from '../characters/sheet.ts';
import { percent } from '../ui/format.ts';
import type { Swept } from './findings.ts';

/** An average, with two decimals where it is small enough for them to matter. */
export function average(value: number): string {
  if (value > 0 && value < 0.005) return '<0.01';
  return numeral(Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1)));
}

export function interval({ low, high }: Estimate, word: (value: number) => string = percent): string {
  return `${word(low)} to ${word(high)}`;
}

export function change(value: number, decimals: number): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}

/** Unlike `wordField`, it has words for what is off or empty. */
export function wordOption(field: Field, value: FieldValue = field.default): string {
  if (field.kind === 'flag') return `${field.label}: ${value === true ? 'on' : 'off'}`;
  if (field.kind === 'number') return `${field.label}: ${numeral(Number(value))}`;
  return wordField(field, value) ?? `${field.label}: none`;
}

/** "The party" loses its capital in mid-sentence. */
export function inSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}

export function wordSides({ sides }: Setup): string {
  return sides.map(({ groups }) => groups.reduce((all, { count }) => all + count, 0)).join(' against ');
}

export function favourite({ sides }: Report): SideReport | undefined {
  return sides.toSorted((a, b) => b.wins.value - a.wins.value)[0];
}

/** Why a text will not do as the name of a side or a scenario, or null. */
export function nameFault(typed: string): string | null {
  if (typed.trim() === '') return 'It needs a name.';
  return typed.trim().length > 200 ? 'A name has at most 200 letters.' : null;
}

/** How many a side can take on, claiming nothing beyond the numbers that were tried. */
export function wordLimits(
  { facing, points, name, hasCompany }: Swept,
  facer: string,
): { headline: string; detail: string } {
  const { safely, evenly } = facing;
  const [fewest = 0, most] = [points[0]?.count, points.at(-1)?.count];
  const kind = hasCompany ? `${name} (with the rest of that side)` : name;
  const upTo = (count: number): string => (count === most ? `${count}, the most that were tried` : String(count));
  const halves =
    evenly === null
      ? 'They win fewer than half of the fights.'
      : `They win at least half against up to ${upTo(evenly)}.`;
  if (safely === null)
    return { headline: `Even ${fewest} × ${kind} is a risk for ${inSentence(facer)}`, detail: halves };
  const isExact = points.some(({ count }) => count === safely + 1);
  return {
    headline: `${facer} can take ${isExact ? '' : 'at least '}${safely} × ${kind}`,
    detail: `That is with nine wins in ten, or better. ${safely === most ? 'Try a higher range to find their limit.' : halves}`,
  };
}
