import { wordFaces } from '../../../shared/log/words.ts';
import { describeDice, diceOdds, parseDice, rollDice, seededGenerator } from '../../dice/index.ts';
import { oddsChart } from './odds-chart.ts';
import { printResult, reportFailure, type Format } from './output.ts';

function withDice(text: string, use: (dice: ReturnType<typeof parseDice>) => void): void {
  try {
    use(parseDice(text));
  } catch (error) {
    reportFailure(error, text);
  }
}

function lines(...all: string[]): string {
  return all.filter((line) => line !== '').join('\n');
}

/** Loading node:crypto would slow every roll, and V8 seeds Math.random from the system's entropy. */
function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function roll(text: string, { seed = freshSeed(), ...format }: Format & { seed?: number }): void {
  withDice(text, (dice) => {
    const { total, shown } = rollDice(dice, seededGenerator(seed).face);
    const { reading, hints } = describeDice(dice);
    printResult({ total, dice: shown, reading, hints, seed }, format, () =>
      lines(
        `${text.trim()} = ${total}`,
        shown.length > 0 ? `Faces: ${wordFaces(shown)}` : '',
        `Read as: ${reading}`,
        ...hints,
      ),
    );
  });
}

export function odds(text: string, format: Format): void {
  withDice(text, (dice) => {
    const found = diceOdds(dice);
    const { reading, hints } = describeDice(dice);
    printResult({ ...found, reading, hints }, format, () => lines(`Read as: ${reading}`, ...hints, oddsChart(found)));
  });
}
