import { Refusal, type Trouble, type TroubleKind } from '../../shared/failure.ts';

/** By the start of the code that SQLite or the system gives. The first that fits is taken. */
const CAUSES: [code: RegExp, cause: string, kind?: TroubleKind][] = [
  [/^ENOENT/, 'there is no such file or folder'],
  [/^EEXIST/, 'a file of that name is already there, and Sixwatch never overwrites one'],
  [/^EISDIR/, 'it is a folder'],
  [/^ENOTDIR/, 'part of its path is a file, not a folder'],
  [/^ENAMETOOLONG/, 'its name is too long'],
  [/^ERR_INVALID_ARG_VALUE/, 'that is no file name'],
  [/^SQLITE_READONLY_DBMOVED/, 'it was moved or deleted', 'moved'],
  [/^(EACCES|EPERM|SQLITE_CANTOPEN|SQLITE_PERM)/, 'Sixwatch is not allowed to use it or its folder', 'read-only'],
  [/^(EROFS|SQLITE_READONLY)/, 'it is read-only', 'read-only'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full', 'full'],
  [/^EFBIG/, 'the disk takes no file that large', 'full'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB|BROKEN_JSON)/, 'the file is damaged', 'damaged'],
  [/^(EBUSY|SQLITE_BUSY)/, 'another program is using it', 'in-use'],
  // SQLite reports a quota, and a limit on a file's size, as a write that failed.
  [/^SQLITE_IOERR_WRITE/, 'the disk is full or failing', 'disk'],
  [/^(EIO|ENODEV|ENXIO|ESTALE|SQLITE_IOERR)/, 'the disk reported an error', 'disk'],
];

/** A refusal that is about a campaign's file, for which the window offers ways forward. */
export class Troubled extends Refusal {
  constructor(trouble: Trouble, message: string) {
    super(trouble.kind === 'in-use' ? 'forbidden' : 'unreadable', message);
    this.failure.trouble = trouble;
  }
}

export function codeOf(error: unknown): string {
  if (!(error instanceof Error && 'code' in error)) return '';
  return error.code === 'SQLITE_ERROR' && error.message === 'malformed JSON' ? 'BROKEN_JSON' : String(error.code);
}

/** SQLite does not see damage within a row, but it shows when the row's JSON is read. */
export function parseStored(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw Object.assign(new Error('A row’s JSON is broken.', { cause }), { code: 'BROKEN_JSON' });
  }
}

function explained(error: unknown, doing: string, path: string, isCampaign: boolean): unknown {
  const [, cause, kind] = CAUSES.find(([pattern]) => pattern.test(codeOf(error))) ?? [];
  if (!cause) return error;
  const message = `Cannot ${doing} ${path}: ${cause}.`;
  return isCampaign && kind ? new Troubled({ kind, path }, message) : new Refusal('unreadable', message);
}

/** Runs work on a file, and turns what can go wrong with files into a sentence: "Cannot open X: the disk is full." */
export function onFile<Result>(doing: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explained(error, doing, path, false);
  }
}

/** The same for a campaign that exists, whose failures name their trouble too. */
export function onCampaign<Result>(doing: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw explained(error, doing, path, true);
  }
}
