import { comparisonRows, reportRows, type ResultRows } from '../../../shared/report-rows.ts';
import type { Report } from '../../../shared/views/lab.ts';
import { csvOf } from '../../commands/exporting/csv.ts';
import { compare, simulate } from '../../commands/jobs/playtests.ts';
import type { Watch } from '../../commands/jobs/tallying.ts';
import { scenarioAt, type TypedOption } from '../../commands/scenarios/on-disk.ts';
import { printResult, tell, type Format } from './output.ts';
import { wordComparison, wordReport } from './playtest-report.ts';
import { stopRequested } from './stop.ts';

export type SimulateOptions = Format & {
  fights: number;
  seed: number;
  csv?: boolean;
  option?: TypedOption[];
  versus?: TypedOption[];
};

/** As a shell reports Ctrl-C. */
const STOPPED = 130;

/** A terminal has one line rewritten, and anything else a new line now and then. A quick run says nothing. */
function progressLine(): { show: (progress: { done: number; total: number }) => void; clear(): void } {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  return {
    show({ done, total }) {
      if (performance.now() - shownAt < (isTTY ? 200 : 3000)) return;
      shownAt = performance.now();
      const text = `Played ${done.toLocaleString('en')} of ${total.toLocaleString('en')} fights`;
      process.stderr.write(isTTY ? `\r${text}` : `${text}\n`);
    },
    clear() {
      if (isTTY) process.stderr.write('\r\x1b[K');
    },
  };
}

/** `wins` and `draws` are counts, as scripts were promised. */
function forScripts({ fights, seed, roundLimit, sides, draws, length, warning }: Report): object {
  return {
    fights,
    sides: sides.map(({ name, wins, flights, fallen, spent, fighters }) => ({
      name,
      wins: wins.count,
      chance: { value: wins.value, low: wins.low, high: wins.high },
      flights: flights.count,
      fallen,
      spent,
      fighters: fighters.map((who) => ({ name: who.name, falls: who.falls.count, spent: who.spent })),
    })),
    draws: draws.count,
    seed,
    roundLimit,
    length,
    warning,
  };
}

type Outcome = { data: object; rows: ResultRows; words: string; reports: Report[] };

async function play(path: string, asked: SimulateOptions, watch: Watch): Promise<Outcome> {
  const { fights, seed, option = [], versus } = asked;
  const opened = scenarioAt(path);
  const wordOptions = (typed: TypedOption[]): string => typed.map((pair) => pair.join('=')).join(' ');
  const title = `${opened.name} (${opened.game})`;
  if (!versus) {
    const report = await simulate(opened.under(option), fights, seed, watch);
    const words = wordReport([title, wordOptions(option)].filter(Boolean).join(', with '), report);
    return { data: forScripts(report), rows: reportRows(report), words, reports: [report] };
  }
  const comparison = await compare([opened.under(option), opened.under([...option, ...versus])], fights, seed, watch);
  const { versions, ...differences } = comparison;
  const names: [string, string] = [wordOptions(option) || 'as written', wordOptions(versus)];
  return {
    data: { ...forScripts(versions[0]), versus: forScripts(versions[1]), differences },
    rows: comparisonRows(comparison, names),
    words: wordComparison(title, names, comparison),
    reports: versions,
  };
}

export async function simulateFile(path: string, asked: SimulateOptions): Promise<void> {
  const stopper = new AbortController();
  void stopRequested().then(() => stopper.abort());
  const progress = progressLine();
  try {
    const watch = { signal: stopper.signal, onProgress: progress.show };
    const { data, rows, words, reports } = await play(path, asked, watch).finally(() => progress.clear());
    for (const { warning } of reports) if (warning) tell(`Warning: ${warning}`);
    if (asked.csv) process.stdout.write(csvOf(rows));
    else printResult(data, asked, () => words);
  } catch (error) {
    if (!stopper.signal.aborted) throw error;
    tell('Stopped before the last fight.');
    process.exitCode = STOPPED;
  }
}
