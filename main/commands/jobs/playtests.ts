import { Refusal } from '../../../shared/failure.ts';
import { typicalFight, type Scenario } from '../../../shared/playtest.ts';
import type { Comparison, FightLog, Playtest, Report, Sweep } from '../../../shared/views/lab.ts';
import { reportOf } from './report.ts';
import { poolOf, tallyOf, type Watch } from './tallying.ts';
import { differencesOf, facingOf } from './verdicts.ts';

/** For one of several runs of equal size, whose progress is told as one. */
function partOf(watch: Watch, place: number, parts: number): Watch {
  return {
    ...watch,
    onProgress: ({ done, total }) => watch.onProgress?.({ done: place * total + done, total: parts * total }),
  };
}

/** Plays the fights on worker threads. One seed gives one report, however many threads there are. */
export async function simulate(scenario: Scenario, fights: number, seed: number, watch: Watch = {}): Promise<Report> {
  return reportOf(scenario, seed, await tallyOf(scenario, fights, seed, watch));
}

/** The logs come with the report, since the campaign may have moved on by the time that the GM opens one. */
export async function playtest(scenario: Scenario, fights: number, seed: number, watch: Watch = {}): Promise<Playtest> {
  const tally = await tallyOf(scenario, fights, seed, watch);
  const logOf = async (index: number): Promise<FightLog> =>
    (await poolOf(watch).run({ kind: 'log', seed, index }, scenario, watch.signal)).fruit;
  const [typical, worst] = await Promise.all([logOf(typicalFight(tally) ?? 0), logOf(tally.worst?.index ?? 0)]);
  return { ...reportOf(scenario, seed, tally), typical, worst };
}

/** Both versions get the same dice, so that a change which does nothing shows no difference at all. */
export async function compare(
  [one, other]: [Scenario, Scenario],
  fights: number,
  seed: number,
  watch: Watch = {},
): Promise<Comparison> {
  if (one.sides.length !== other.sides.length) {
    throw new Refusal('invalid', 'The two versions of a fight must have the same number of sides.');
  }
  const first = await playtest(one, fights, seed, partOf(watch, 0, 2));
  const second = await playtest(other, fights, seed, partOf(watch, 1, 2));
  return { versions: [first, second], ...differencesOf(first, second) };
}

/** `steps` rise in count, which is that of a group on the side at the place `side`. */
export async function sweep(
  { steps, side }: { steps: { count: number; scenario: Scenario }[]; side: number },
  fights: number,
  seed: number,
  watch: Watch = {},
): Promise<Sweep> {
  const points: Sweep['points'] = [];
  for (const [place, { count, scenario }] of steps.entries()) {
    points.push({ count, report: await simulate(scenario, fights, seed, partOf(watch, place, steps.length)) });
  }
  return { points, facing: facingOf(points, side) };
}
