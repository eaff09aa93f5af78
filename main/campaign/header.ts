import { readSync } from 'node:fs';
import { Refusal } from '../../shared/failure.ts';
import { FORMAT } from './migrations.ts';
import { APPLICATION_ID } from './schema.ts';
import { Troubled } from './trouble.ts';

const HEADER = { length: 100, magic: 'SQLite format 3\0', formatAt: 60, applicationAt: 68 };

/** Reads the header itself, so that SQLite never touches a file that is not ours to open. */
export function refuseUnlessCampaign(descriptor: number, path: string): void {
  const header = Buffer.alloc(HEADER.length);
  const length = readSync(descriptor, header, { position: 0 });
  const damaged = (why: string): Refusal => new Troubled({ kind: 'damaged', path }, `${path} is damaged: ${why}.`);
  const foreign = (why: string): Refusal => {
    const message = `${path} is not a Sixwatch campaign: ${why}.`;
    // With our own ending it most likely was one, and may have backups.
    return /\.sixwatch$/i.test(path)
      ? new Troubled({ kind: 'damaged', path }, message)
      : new Refusal('unreadable', message);
  };

  if (length === 0) throw foreign('the file is empty');
  if (!header.toString('latin1').startsWith(HEADER.magic)) throw foreign('it is another kind of file');
  if (length < HEADER.length) throw damaged('it is cut short');
  if (header.readInt32BE(HEADER.applicationAt) !== APPLICATION_ID) throw foreign('it is another program’s database');
  const format = header.readInt32BE(HEADER.formatAt);
  if (format < 1) throw damaged('it names no format');
  if (format > FORMAT) {
    const message = `${path} was saved by a newer Sixwatch (format ${format}; this one reads ${FORMAT}). Update to open it.`;
    throw new Troubled({ kind: 'newer', path }, message);
  }
}
