import type { Database } from 'better-sqlite3';
import type { Packet } from '../../../shared/packet.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 4. */
export const PAPER_STEP = `
  CREATE TABLE packets (
    id INTEGER PRIMARY KEY,
    items TEXT NOT NULL,
    flowing INTEGER NOT NULL,
    withNotes INTEGER NOT NULL
  ) STRICT;
`;

export type PaperRecords = { packets: Rows<Packet & { id: number }> };

export function paperRecords(db: Database): PaperRecords {
  return { packets: new Rows(db, 'packets', { items: 'json', flowing: 'flag', withNotes: 'flag' }) };
}
