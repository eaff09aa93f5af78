import { Refusal } from '../../shared/failure.ts';

/** By the start of the code that SQLite or the system gives. */
const CAUSES: [code: RegExp, cause: string][] = [
  [/^ENOENT/, 'there is no such file or folder'],
  [/^EEXIST/, 'a file of that name is already there, and Sixwatch never overwrites one'],
  [/^EISDIR/, 'it is a folder'],
  [/^ENOTDIR/, 'part of its path is a file, not a folder'],
  [/^ENAMETOOLONG/, 'its name is too long'],
  [/^ERR_INVALID_ARG_VALUE/, 'that is no file name'],
  [/^(EACCES|EPERM|SQLITE_CANTOPEN|SQLITE_PERM)/, 'Sixwatch is not allowed to use it or its folder'],
  [/^(EROFS|SQLITE_READONLY)/, 'it is read-only'],
  [/^(ENOSPC|SQLITE_FULL)/, 'the disk is full'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'the file is damaged'],
  [/^(EBUSY|SQLITE_BUSY)/, 'another program is using it'],
  [/^(EIO|SQLITE_IOERR)/, 'the disk reported an error'],
];

/** Runs work on a file, and turns what can go wrong with files into a sentence: "Cannot open X: the disk is full." */
export function onFile<Result>(doing: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : '';
    const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
    throw cause ? new Refusal('unreadable', `Cannot ${doing} ${path}: ${cause}.`) : error;
  }
}
