import { failureOf, type Failure } from '../../../shared/failure.ts';

export const EXIT = { refused: 1, wrongCall: 2 };

export type Format = { json?: boolean };

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** For warnings, progress and errors, which stay out of what a script reads. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printResult<Result>(result: Result, { json }: Format, inWords: (result: Result) => string): void {
  print(json ? JSON.stringify(result) : inWords(result));
}

export function indentedJson(value: unknown): string {
  return JSON.stringify(value ?? null, null, 2);
}

/** Pads each column but the last to its widest cell. */
export function columns(rows: string[][]): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  const padded = rows.map((row) => row.map((cell, index) => cell.padEnd(widths[index] ?? 0)));
  return padded.map((row) => row.join('  ').trimEnd()).join('\n');
}

const CARET_CONTEXT = 60;

/** The input near the fault, with carets under it. */
function pointAt(input: string, { place }: Failure): string[] {
  if (place?.offset === undefined || input.trim() === '') return [];
  const from = Math.max(0, place.offset - CARET_CONTEXT);
  const shown = input.slice(from, place.offset + CARET_CONTEXT).replace(/\s/g, ' ');
  const carets = '^'.repeat(Math.min(Math.max(place.length ?? 1, 1), CARET_CONTEXT));
  return [`  ${shown}`, `  ${' '.repeat(place.offset - from)}${carets}`];
}

/** Says what went wrong, points at the place in `input` where there is one, and sets the exit code. */
export function reportFailure(error: unknown, input = ''): void {
  const failure = failureOf(error);
  tell([failure.message, ...pointAt(input, failure)].join('\n'));
  process.exitCode = failure.code === 'unknown-command' ? EXIT.wrongCall : EXIT.refused;
}

/** A reader such as `head` may leave early, which is no fault. */
export function tolerateClosedPipes(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    tell(`The output could not be written (${error.code}).`);
    process.exitCode = EXIT.refused;
  });
}
