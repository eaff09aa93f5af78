import type { FighterTally, Scenario, Tally } from '../../../shared/playtest.ts';
import { meanOf, quantileOf, shareOf } from '../../../shared/statistics.ts';
import type { Cost, Report, SideReport } from '../../../shared/views/lab.ts';
import { counted } from '../../../shared/words.ts';

/** The largest first. */
function costsOf(fighters: FighterTally[], fights: number): Cost[] {
  const sums = new Map<string, number>();
  for (const [label, amount] of fighters.flatMap(({ spent }) => Object.entries(spent))) {
    sums.set(label, (sums.get(label) ?? 0) + amount);
  }
  return [...sums]
    .map(([label, sum]) => ({ label, mean: sum / fights }))
    .sort((a, b) => b.mean - a.mean || a.label.localeCompare(b.label, 'en'));
}

export function reportOf(scenario: Scenario, seed: number, tally: Tally): Report {
  const { fights, lengths, stopped } = tally;
  const sides = tally.sides.map(({ wins, flights, fighters }, place): SideReport => {
    const side = scenario.sides[place];
    return {
      name: side?.name ?? '',
      wins: shareOf(wins, fights),
      flights: shareOf(flights, fights),
      fallen: fighters.reduce((sum, { falls }) => sum + falls, 0) / fights,
      spent: costsOf(fighters, fights),
      fighters: fighters.map((fighter, at) => ({
        id: fighter.id,
        name: side?.fighters[at]?.name ?? '',
        falls: shareOf(fighter.falls, fights),
        spent: costsOf([fighter], fights),
      })),
    };
  });
  return {
    fights,
    seed,
    roundLimit: scenario.rounds,
    sides,
    draws: shareOf(tally.draws, fights),
    length: {
      mean: meanOf(lengths),
      median: quantileOf(lengths, 0.5),
      long: quantileOf(lengths, 0.9),
      counts: lengths,
    },
    warning:
      stopped &&
      `The rules could not go on in ${counted(stopped.fights, 'fight')}, counted among the draws. ${stopped.because}`,
  };
}
