import { createHash } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { RASTERS } from '../../shared/picture-files.ts';
import type { Trail } from './trail.ts';

export type StoredImage = { type: string; bytes: Buffer };

/** The maps' pictures, portraits and handouts. They never change, and lie outside the history, whose steps only name them. */
export class Images {
  readonly #db: Database;
  readonly #trail: Trail;

  constructor(db: Database, trail: Trail) {
    this.#db = db;
    this.#trail = trail;
  }

  /** The id is the start of the hash: the same bytes are kept once, and an id never comes to mean others. */
  add({ type, bytes }: StoredImage): number {
    const hash = createHash('sha256').update(bytes).digest('hex');
    const id = parseInt(hash.slice(0, 12), 16) + 1;
    this.#db
      .prepare('INSERT INTO images (id, hash, type, bytes) VALUES (?, ?, ?, ?) ON CONFLICT (hash) DO NOTHING')
      .run(id, hash, type, bytes);
    this.#trail.note(({ images }) => images.add({ type, bytes }), bytes.length);
    return id;
  }

  /** Only of a type that Sixwatch stores: a stranger's file may name any, and the type goes into addresses and file names. */
  get(id: number): StoredImage | undefined {
    const image = this.#db.prepare<[number], StoredImage>('SELECT type, bytes FROM images WHERE id = ?').get(id);
    return Object.values(RASTERS).some((type) => type === image?.type) ? image : undefined;
  }

  /** Drops those that no map, character, handout or players' screen shows, and that no undo or redo could bring back. */
  sweep(): void {
    this.#db.exec(`
      DELETE FROM images WHERE CASE
        WHEN id IN (SELECT picture ->> 'imageId' FROM maps) THEN FALSE
        WHEN id IN (SELECT portraitId FROM dossiers) THEN FALSE
        WHEN id IN (SELECT imageId FROM hearsay) THEN FALSE
        WHEN id IN (SELECT imageId FROM playerScreen) THEN FALSE
        ELSE NOT EXISTS (SELECT 1 FROM history WHERE instr(changes, images.id) > 0)
      END
    `);
  }
}
