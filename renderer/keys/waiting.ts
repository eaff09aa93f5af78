import { DAY, HOUR, MINUTE, TURN } from '../../shared/calendar.ts';
import { momentOf, watchesOf } from '../../shared/days.ts';
import type { InputOf } from '../../shared/commands/index.ts';
import type { ClockView } from '../../shared/views/clock.ts';
import { counted, duration, folded, hourAndMinute } from '../../shared/words.ts';
import { named } from './typed.ts';

export type Wait = { label: string; aside: string; to: InputOf<'clock.jump'>['to'] };
type Clock = Pick<ClockView, 'roundSeconds' | 'shape' | 'time' | 'timeOfDay' | 'timers'>;

function unitsFor(word: string, roundSeconds: number): [unit: string, seconds: number][] {
  const start = word.replace(/^hrs?$/, 'h').replace(/(?<=.)s$/, '');
  const units = { turn: TURN, hour: HOUR, minute: MINUTE, day: DAY, round: roundSeconds };
  return Object.entries(units).filter(([unit, seconds]) => seconds > 0 && unit.startsWith(start));
}

const AMOUNT = /(\d{1,6}(?:\.\d{1,3})?) ?(\p{L}*) ?/gu;
const NEXT_SMALLER: Record<number, number> = { [DAY]: HOUR, [HOUR]: MINUTE };

/** "3", "20 min", "1.5h", "1h30" or "a day and 2 hours". One amount may mean several units, and a sum means one. */
function lengthsIn(typed: string, roundSeconds: number): Wait[] {
  const text = typed
    .replace(/^half an? /, '0.5 ')
    .replace(/^an? |^(?=\p{L}|$)/u, '1 ')
    .replace(/,? and |, /g, ' ');
  if (text.replace(AMOUNT, '') !== '') return [];
  const amounts = [...text.matchAll(AMOUNT)].map(([, count, word = '']) => ({ count: Number(count), word }));
  const [first] = amounts;
  if (first && amounts.length === 1)
    return unitsFor(first.word, roundSeconds).flatMap(([unit, each]) => {
      const seconds = Math.round(first.count * each);
      const aside = unit === 'turn' || unit === 'round' || first.count % 1 > 0 ? duration(seconds) : '';
      return seconds > 0 ? { label: counted(first.count, unit), aside, to: { seconds } } : [];
    });
  let [seconds, last] = [0, 0];
  for (const { count, word } of amounts) {
    last = (word ? unitsFor(word, roundSeconds)[0]?.[1] : NEXT_SMALLER[last]) ?? 0;
    if (last === 0) return [];
    seconds += Math.round(count * last);
  }
  return seconds > 0 ? [{ label: duration(seconds), aside: '', to: { seconds } }] : [];
}

/** "14:30" or "2 pm". After "until", a bare number is an hour too. */
function timeOfDayIn(text: string, isUntil: boolean): number | null {
  const [, hours, minutes, half] = /^(\d\d?)(?::([0-5]\d))? ?(?:([ap])m?)?$/.exec(text) ?? [];
  if (!hours || !(minutes ?? half ?? isUntil) || Number(hours) > (half ? 12 : 24)) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  return (hour * HOUR + Number(minutes ?? 0) * MINUTE) % DAY;
}

/** What the words of a wait may mean, the likeliest first. */
export function waitsMeant(typed: string, clock: Clock): Wait[] {
  const words = folded(typed).trim().replace(/\s+/g, ' ').replace(/^for /, '');
  const text = words.replace(/^(?:until|till?|to) (?:the )?/, '');
  const isUntil = text !== words;
  const next = (label: string, at: number): Wait => {
    const seconds = (at - clock.timeOfDay + DAY) % DAY || DAY;
    return { label, aside: `in ${duration(seconds)}`, to: momentOf(clock.shape, clock.time + seconds) };
  };
  const at = timeOfDayIn(text, isUntil);
  if (at !== null) return [next(`To ${hourAndMinute(at)}`, at)];

  const [soonest] = clock.timers;
  const parts = watchesOf(clock.shape);
  const hours = [...parts, { name: 'noon', at: 12 * HOUR }, { name: 'midnight', at: 0 }];
  const moments: Wait[] = [
    { label: 'To dusk', aside: '', to: 'dusk' },
    { label: 'To dawn', aside: '', to: 'dawn' },
    ...(soonest ? [{ label: 'To the next event', aside: soonest.label, to: 'event' as const }] : []),
    ...(text ? hours.map(({ name, at }) => next(`To ${name}`, at)) : []),
  ];
  const distinct = moments.filter(
    (one, place) => moments.findIndex(({ label }) => folded(label) === folded(one.label)) === place,
  );
  return [
    ...(isUntil ? [] : lengthsIn(text, clock.roundSeconds)),
    ...named(distinct, text, ({ label }) => label.slice(3)),
  ];
}
