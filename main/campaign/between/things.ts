import type { Database } from 'better-sqlite3';
import type { Item } from '../../../shared/ruleset.ts';
import type { Coins, Currency, Goods } from '../../../shared/things.ts';
import { Rows } from '../rows.ts';

/** This part's share of the step to format 5. */
export const THING_STEP = `
  CREATE TABLE coinage (id INTEGER PRIMARY KEY CHECK (id = 1), currencies TEXT NOT NULL) STRICT;
  CREATE TABLE piles (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL,
    sessionId INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX pilesByCell ON piles (cellId);
  CREATE TABLE holdings (
    id INTEGER PRIMARY KEY,
    characterId INTEGER REFERENCES characters ON DELETE CASCADE,
    partyId INTEGER REFERENCES parties ON DELETE SET NULL,
    cellId INTEGER REFERENCES cells ON DELETE SET NULL,
    pileId INTEGER REFERENCES piles ON DELETE SET NULL,
    name TEXT NOT NULL,
    coins TEXT NOT NULL,
    items TEXT NOT NULL,
    stashed TEXT NOT NULL
  ) STRICT;
  CREATE INDEX holdingsByCharacter ON holdings (characterId);
  CREATE INDEX holdingsByCell ON holdings (cellId);
  CREATE INDEX holdingsByPile ON holdings (pileId);
  CREATE TABLE gains (
    id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    coins TEXT NOT NULL,
    items TEXT NOT NULL
  ) STRICT;
`;

type PileRow = { id: number; name: string; cellId: number | null; sessionId: number };

/**
 * What one holder has, but for a character's items, which are on their sheet. `name` stands in once the holder has
 * been deleted. `stashed` is the part that the party put there, and so does not gain by taking back.
 */
export type HoldingRow = {
  id: number;
  characterId: number | null;
  partyId: number | null;
  cellId: number | null;
  pileId: number | null;
  name: string;
  coins: Coins;
  items: Item[];
  stashed: Goods;
};

export type ThingRecords = {
  /** Has no row while the campaign still follows its game's currencies. */
  coinage: Rows<{ id: number; currencies: Currency[] }>;
  piles: Rows<PileRow>;
  holdings: Rows<HoldingRow>;
  /** What came to the party's side in a session. `id` is the session's. */
  /** `pocketed` are those of the coins that went to characters, and not to a party's purse. */
  gains: Rows<Goods & { id: number; pocketed: Goods['coins'] }>;
};

export function thingRecords(db: Database): ThingRecords {
  return {
    coinage: new Rows(db, 'coinage', { currencies: 'json' }),
    piles: new Rows(db, 'piles'),
    holdings: new Rows(db, 'holdings', { coins: 'json', items: 'json', stashed: 'json' }),
    gains: new Rows(db, 'gains', { coins: 'json', items: 'json', pocketed: 'json' }),
  };
}
