import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { homedir, release } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { failureOf, Refusal, type Failure } from '../../shared/failure.ts';
import { onFile } from '../campaign/trouble.ts';

/** The log is two files of at most this size: when the newer is full, it takes the place of the older. */
export const LOG_FILE_BYTES = 256 * 1024;
const LONGEST_ENTRY = 8000;
/** An error that comes with every frame must not push out the one that began it. */
const REPEATS_AFTER_MS = 60_000;
const MOST_REMEMBERED = 100;

const lastWritten = new Map<string, number>();
let onCrash: ((error: Error) => void) | undefined;

const filesIn = (home: string): [older: string, newer: string] => [
  join(home, 'logs', 'errors.old.log'),
  join(home, 'logs', 'errors.log'),
];

function isRepeat(key: string): boolean {
  if (Date.now() - (lastWritten.get(key) ?? 0) < REPEATS_AFTER_MS) return true;
  if (lastWritten.size >= MOST_REMEMBERED) lastWritten.clear();
  lastWritten.set(key, Date.now());
  return false;
}

function detailsOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** Never throws: the error may well be that the disk is full. */
export function logError(home: string, where: string, error: unknown): void {
  try {
    const whole = `${where}\n${detailsOf(error)}`;
    // The name of the GM's own folder is often their own.
    const text = (homedir().length > 1 ? whole.replaceAll(homedir(), '~') : whole).slice(0, LONGEST_ENTRY);
    if (isRepeat(home + text)) return;
    const entry = `${new Date().toISOString()} (${manifest.version}) ${text.replaceAll('\n', '\n  ')}\n\n`;
    const [older, newer] = filesIn(home);
    mkdirSync(join(home, 'logs'), { recursive: true });
    const size = statSync(newer, { throwIfNoEntry: false })?.size ?? 0;
    if (size + Buffer.byteLength(entry) > LOG_FILE_BYTES) renameSync(newer, older);
    appendFileSync(newer, entry);
  } catch {
    // There is nowhere left to say so.
  }
}

/** Logs faults of our own and trouble with the file, but not input that was turned down. */
export function loggedFailure(home: string, where: string, error: unknown): Failure {
  const failure = failureOf(error);
  if (failure.code === 'internal' || failure.trouble) logError(home, where, error);
  return failure;
}

/** Notes what is about to end the process, and leaves the ending as it is. */
export function logCrashes(home: string): void {
  if (onCrash) process.off('uncaughtExceptionMonitor', onCrash);
  onCrash = (error) => logError(home, 'The main process', error);
  process.on('uncaughtExceptionMonitor', onCrash);
}

/** The whole log, oldest first, under what a bug report needs to know of the computer. */
export function errorReport(home: string): string {
  const { electron, node } = process.versions as { electron?: string; node: string };
  const host = electron ? `Electron ${electron}` : `Node ${node}`;
  const entries = filesIn(home)
    .filter((path) => existsSync(path))
    .map((path) => onFile('read', path, () => readFileSync(path, 'utf8')))
    .join('');
  const heading = `Sixwatch ${manifest.version}, ${host}, ${process.platform} ${release()} ${process.arch}`;
  return `${heading}\n\n${entries || 'No errors have been logged.\n'}`;
}
