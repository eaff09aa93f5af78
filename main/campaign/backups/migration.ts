import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { parse } from 'node:path';
import type { Database } from 'better-sqlite3';
import { formatOf } from '../migrations.ts';
import { onFile } from '../trouble.ts';
import { discard, Shelf } from './shelf.ts';

/** Keeps a campaign byte for byte as it is. The copy is named by its content, so a second try makes no second one. */
export function backUpBeforeMigration(db: Database, path: string, home: string): void {
  const bytes = db.serialize();
  const shelf = Shelf.of(home, path);
  const suffix = ` (format ${formatOf(db)}, ${createHash('sha256').update(bytes).digest('hex').slice(0, 8)})`;
  if (shelf.backups().some(({ id }) => id.includes(suffix))) return;
  onFile('back up the campaign to', shelf.folder, () => {
    const draft = shelf.draft(bytes.length);
    try {
      writeFileSync(draft, bytes, { flush: true });
      shelf.keep(draft, { path, name: shelf.label()?.name ?? parse(path).name, fingerprint: '' }, suffix);
    } finally {
      discard(draft);
    }
  });
}
