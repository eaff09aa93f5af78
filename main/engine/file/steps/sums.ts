import { numeral } from '../../../../shared/words.ts';
import { floored, type Exact, type Thrown } from '../../../dice/index.ts';
import { total } from '../../ask.ts';
import { rollable } from '../formula/dice.ts';
import { addTerm, Unrolled, wholeOf, withDice, wordTerm, type Term } from '../formula/values.ts';
import type { Person } from '../sheet/things.ts';
import type { Run } from './run.ts';

/** Rolls a sum, and logs it term by term. */

export type Summing = {
  label: string;
  caption?: string;
  who: Person | null;
  least?: number;
  secret?: boolean;
  /** Whether single dice are read, for which a total will not do. */
  faces?: boolean;
  /** All that an action's chances need to know of the sum. */
  matters?: (total: number, natural: number) => boolean | number;
};

export type Sum = { total: number; natural: number; lowest: number; highest: number };

const isDice = ({ of }: Term): boolean => typeof of === 'string';
const sizeOf = (term: Term): number => wholeOf(addTerm(0, term));

function extremes({ total: sum, faces }: Thrown): number[] {
  return [sum, faces.length > 0 ? Math.min(...faces) : 0, faces.length > 0 ? Math.max(...faces) : 0];
}

/** Whole terms stand by themselves. Fractions are rounded down together, as they are at the end of a formula. */
function wholeTerms(terms: Term[]): Term[] {
  const fractions = terms.filter(({ of }) => typeof of !== 'number');
  const label = fractions
    .map((term) => term.label)
    .filter(Boolean)
    .join(' and ');
  const joined = { of: floored(fractions.reduce<Exact>(addTerm, 0)), minus: false, label, sources: [] };
  return [...terms.filter((term) => !fractions.includes(term)), ...(fractions.length > 0 ? [joined] : [])];
}

function labelledDice(terms: Term[]): Term[] {
  const first = terms.find(isDice)?.label;
  return terms.map((term) => {
    const label = term.label.replace(/[[\]]/g, '');
    return typeof term.of === 'string' && label !== '' && term.label !== first
      ? { ...term, of: `${term.of}[${label}]` }
      : term;
  });
}

/** `natural` is left at the total. */
function throwing(
  run: Run,
  notation: string,
  { label, caption, who, secret, faces }: Summing,
  matters?: (rolled: number) => boolean | number,
): Sum {
  const { text: dice } = rollable(notation);
  const owner = run.ownerOf(who);
  if (!faces) {
    const rolled = run.throwDice(label, { label, caption, owner, dice, secret, read: total, matters });
    return { total: rolled, natural: rolled, lowest: 0, highest: 0 };
  }
  const [rolled = 0, lowest = 0, highest = 0] = run.throwDice(label, {
    label,
    caption,
    owner,
    dice,
    secret,
    read: extremes,
  });
  return { total: rolled, natural: rolled, lowest, highest };
}

/** With no log, whole numbers need not be told apart. Null where there is a fraction, or there are no dice. */
function rollUntold(run: Run, terms: Term[], summing: Summing): Sum | null {
  let [dice, added] = ['', 0];
  for (const term of terms) {
    if (typeof term.of === 'string') dice = withDice(dice, term.of, term.minus);
    else if (typeof term.of === 'number') added += sizeOf(term);
    else return null;
  }
  if (dice === '') return null;
  const { least = -Infinity, matters } = summing;
  const totalOf = (rolled: number): number => wholeOf(Math.max(rolled + added, least));
  const sum = throwing(run, dice, summing, matters && ((rolled) => matters(totalOf(rolled), rolled)));
  sum.total = totalOf(sum.total);
  return sum;
}

export function rollSum(run: Run, terms: Term[], summing: Summing): Sum {
  return (run.logged ? null : rollUntold(run, terms, summing)) ?? rollTold(run, terms, summing);
}

function rollTold(run: Run, terms: Term[], summing: Summing): Sum {
  const { label, caption, least = -Infinity, secret } = summing;
  const { ask } = run.play;
  const hasDice = terms.some(isDice);
  const dividesDice = terms.some(({ of }) => typeof of === 'string' && of.includes('/'));
  // A bare number straight after dice is written with them, as in d8+1.
  const isThrown = (term: Term): boolean =>
    isDice(term) ||
    (typeof term.of === 'number'
      ? term.label === '' && typeof terms[terms.indexOf(term) - 1]?.of === 'string'
      : dividesDice);
  const thrown = terms.filter(isThrown);
  const added = wholeTerms(terms.filter((term) => !isThrown(term)));
  if (secret) run.line.secret = true;

  let sum = { total: 0, natural: 0, lowest: 0, highest: 0 };
  if (hasDice) {
    sum = throwing(run, new Unrolled(labelledDice(thrown)).text, summing);
    sum.natural -= thrown.filter(({ of }) => typeof of === 'number').reduce((all, term) => all + sizeOf(term), 0);
  } else {
    const first = added.shift();
    const opening = (added.length > 0 ? first?.label : caption) || caption || first?.label || label;
    sum.total = sum.natural = ask.figure(opening, first ? sizeOf(first) : 0, first?.sources);
  }
  const told = added.filter((term) => sizeOf(term) !== 0 || term.sources.length > 0);
  for (const term of told) {
    const name = term.label || (sizeOf(term) < 0 ? 'penalty' : 'bonus');
    sum.total += term.minus
      ? -ask.minus(name, -sizeOf(term), term.sources)
      : ask.plus(name, sizeOf(term), term.sources);
  }
  if (told.length > 0 || sum.total < least) sum.total = ask.equals(`${label} total`, sum.total, { atLeast: least });
  return { ...sum, total: wholeOf(sum.total) };
}

/** A plain number needs no working in the log. */
export function amountOf(run: Run, terms: Term[], summing: Summing): number {
  const told = terms.filter(({ of }) => of !== 0);
  if (told.some(isDice) || told.length > 1) return rollSum(run, terms, { least: 0, ...summing }).total;
  return Math.max(0, wholeOf(told.reduce<Exact>(addTerm, 0)));
}

/** Null where it has dice in it. */
export function plainThreshold(terms: Term[]): number | null {
  return terms.some(isDice) ? null : wholeOf(terms.reduce<Exact>(addTerm, 0));
}

/** The number that a roll is tested against, and what it is made of. Dice in it are rolled. */
export function thresholdOf(run: Run, terms: Term[], who: Person | null): { figure: number; because: string } {
  const figure = plainThreshold(terms);
  if (figure === null)
    return { figure: rollSum(run, terms, { label: 'Against', caption: 'against', who }).total, because: '' };
  if (!run.logged) return { figure, because: '' };
  const told = terms.filter(({ of }, at) => of !== 0 || at === 0);
  const [only] = told;
  const words =
    told.length === 1 && only
      ? [only.label, only.sources.join(', ')].filter(Boolean).join(': ')
      : told
          .map((term, at) => (at === 0 ? `${term.label} ${numeral(wholeOf(addTerm(0, term)))}`.trim() : wordTerm(term)))
          .join(', ');
  return { figure, because: words && ` (${words})` };
}
