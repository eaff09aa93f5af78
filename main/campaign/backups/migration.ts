import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import type { Database } from 'better-sqlite3';
import { formatOf } from '../migrations.ts';
import { onFile } from '../trouble.ts';
import { discard, Shelf } from './shelf.ts';

/** Keeps a campaign byte for byte, and gives the copy's path. It is named by its content, so a second try makes no other. */
export function backUpBeforeMigration(db: Database, path: string, home: string): string {
  const bytes = db.serialize();
  const shelf = Shelf.of(home, path);
  const suffix = ` (format ${formatOf(db)}, ${createHash('sha256').update(bytes).digest('hex').slice(0, 8)})`;
  const earlier = shelf.backups().find(({ id }) => id.includes(suffix));
  if (earlier) return earlier.path;
  return onFile('back up the campaign to', shelf.folder, () => {
    const draft = shelf.draft(bytes.length);
    try {
      writeFileSync(draft, bytes, { flush: true });
      return shelf.keep(draft, { path, name: shelf.label()?.name ?? parse(path).name, fingerprint: '' }, suffix);
    } finally {
      discard(draft);
    }
  });
}
