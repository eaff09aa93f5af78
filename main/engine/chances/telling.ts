import type { ActionChances } from '../../../shared/views/chances.ts';
import type { Weighted } from '../drivers/readings.ts';
import type { Attempt, Outcome } from './outcome.ts';

/** Turns the ways that an attempt can turn out into the few figures that a GM wants. */

type Told = Omit<ActionChances, 'trials'>;
type Outcomes = Weighted<Outcome>[];

const USUAL_WORDS: Record<string, string> = { 'a hit': 'hits', 'a success': 'succeeds', success: 'succeeds' };

function meanOf(outcomes: Outcomes, measure: (outcome: Outcome) => number | boolean | undefined): number {
  return outcomes.reduce((sum, { value, p }) => sum + p * Number(measure(value) ?? 0), 0);
}

/** A verdict that the game has a word for counts wherever it is given. Any other counts if it always comes first. */
function verdictChances({ ruleset }: Attempt, outcomes: Outcomes): { main: Told['chances']; rest: Told['chances'] } {
  const words = new Map(Object.entries({ ...USUAL_WORDS, ...ruleset.forecast?.verdicts }));
  const chanceOf = (said: string): number =>
    meanOf(outcomes, ({ verdicts }) => verdicts.some(({ holds, yes, no }) => (holds ? yes : no) === said));
  const first = outcomes[0]?.value.verdicts[0];
  const leads = first && outcomes.every(({ value }) => value.verdicts[0]?.yes === first.yes);
  const leading = leads ? [first.yes, first.no].find((said) => words.has(said)) : undefined;
  const rest = [...words]
    .filter(([said]) => said !== leading)
    .map(([said, label]) => ({ label, p: chanceOf(said) }))
    .filter(({ p }) => p > 0);
  if (!leads) return { main: [], rest };
  const p = leading === undefined ? meanOf(outcomes, ({ verdicts }) => verdicts[0]?.holds) : chanceOf(leading);
  return { main: [{ label: words.get(leading ?? '') ?? first.yes, p }], rest };
}

function bandChances(outcomes: Outcomes): Told['chances'] {
  const bands = outcomes.flatMap(({ value }) => value.firstBand ?? []).sort((a, b) => a.rank - b.rank);
  return [...new Set(bands.map(({ words }) => words))].map((label) => ({
    label,
    p: meanOf(outcomes, ({ firstBand }) => firstBand?.words === label),
  }));
}

function ownFigures(outcomes: Outcomes): Told {
  const samples = new Map<string, boolean | number>();
  for (const { value } of outcomes)
    for (const [label, figure] of Object.entries(value.figures)) samples.set(label, figure);
  const told: Told = { chances: [], averages: [] };
  for (const [label, sample] of samples) {
    const mean = meanOf(outcomes, ({ figures }) => figures[label]);
    if (typeof sample === 'boolean') told.chances.push({ label, p: mean });
    else told.averages.push({ label, mean });
  }
  return told;
}

/** Others than the target may go too, as when a death breaks their morale. */
function fellChances({ move: { target } }: Attempt, outcomes: Outcomes): Told['chances'] {
  if (target === undefined) return [{ label: 'fells', p: meanOf(outcomes, ({ felled }) => felled.length > 0) }];
  return [
    { label: 'fells', p: meanOf(outcomes, ({ felled }) => felled.includes(target)) },
    { label: 'puts others out', p: meanOf(outcomes, ({ felled }) => felled.some((id) => id !== target)) },
  ];
}

/** A lone roll that the GM makes something of has only its average to tell. */
function bareRoll(outcomes: Outcomes): Told['averages'] {
  if (!outcomes.every(({ value }) => value.rolls.length === 1 && typeof value.rolls[0]?.read === 'number')) return [];
  return [{ label: 'on the dice', mean: meanOf(outcomes, ({ rolls }) => Number(rolls[0]?.read)) }];
}

/** Null where nothing is rolled, or nothing comes of it that could be told. */
export function tell(attempt: Attempt, outcomes: Outcomes): Told | null {
  if (outcomes.every(({ value }) => value.rolls.length === 0)) return null;
  const mean = (measure: (outcome: Outcome) => number | boolean): number => meanOf(outcomes, measure);
  const noun = attempt.ruleset.forecast?.harm?.noun ?? 'damage';
  const { main, rest } = verdictChances(attempt, outcomes);
  const own = ownFigures(outcomes);

  const opening = [...main, ...bandChances(outcomes), ...own.chances];
  // Where no roll is made to hit, a hit is whatever hurts.
  const hits = { label: 'hits', p: mean(({ harm }) => harm > 0) };
  const isBlow = hits.p > 0 || (attempt.action.tactic === 'attack' && attempt.move.target !== undefined);
  if (opening.length === 0 && isBlow && !rest.some(({ label }) => label === hits.label)) opening.push(hits);

  const falls = [...fellChances(attempt, outcomes), { label: 'falls', p: mean((outcome) => outcome.falls) }];
  // What else raises a track, such as a new level, is no healing.
  const heals = attempt.action.tactic === 'heal' || attempt.action.rest !== undefined;
  const tolls = [
    { label: noun, mean: mean(({ harm }) => harm) },
    { label: 'healed', mean: heals ? mean(({ healed }) => healed) : 0 },
    { label: `${noun} taken`, mean: mean(({ ownHarm }) => ownHarm) },
  ];
  const chances = [...opening, ...falls.filter(({ p }) => p > 0), ...rest].map(({ label, p }) => ({
    label,
    p: Math.min(1, p),
  }));
  const averages = [...own.averages, ...tolls.filter((toll) => toll.mean > 0)];
  if (chances.length + averages.length === 0) averages.push(...bareRoll(outcomes));
  return chances.length + averages.length > 0 ? { chances, averages } : null;
}
