import type { Database } from 'better-sqlite3';
import type { PlayerRoll, PlayerSwitches, PlayerThrow, Seen } from '../../../shared/views/player.ts';
import { Rows } from '../rows.ts';

export const PLAYER_STEP = `
  CREATE TABLE playerScreen (
    id INTEGER PRIMARY KEY,
    switches TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL,
    imageId INTEGER
  ) STRICT;

  CREATE TABLE aliases (id INTEGER PRIMARY KEY REFERENCES characters ON DELETE CASCADE, alias TEXT NOT NULL) STRICT;

  CREATE TABLE sightings (id INTEGER PRIMARY KEY REFERENCES fighters ON DELETE CASCADE, seen TEXT NOT NULL) STRICT;

  CREATE TABLE publicRolls (id INTEGER PRIMARY KEY, sceneId INTEGER NOT NULL, roll TEXT NOT NULL) STRICT;
`;

export type PlayerScreenRow = {
  id: number;
  switches: Partial<PlayerSwitches>;
  title: string;
  text: string;
  imageId: number | null;
};

/** The ids let a later alias, or hiding, reach a roll that is up already. */
export type PublicRoll = Omit<PlayerRoll, 'id' | 'throws'> & {
  whoId: number | null;
  targetId: number | null;
  throws: (PlayerThrow & { whoId: number | null })[];
};

export type PlayerRecords = {
  /** At most one row. */
  playerScreen: Rows<PlayerScreenRow>;
  /** By character, so that an alias lasts from fight to fight. */
  aliases: Rows<{ id: number; alias: string }>;
  /** By row of `fighters`, so that each fight starts hidden. */
  sightings: Rows<{ id: number; seen: Seen }>;
  publicRolls: Rows<{ id: number; sceneId: number; roll: PublicRoll }>;
};

export function playerRecords(db: Database): PlayerRecords {
  return {
    playerScreen: new Rows(db, 'playerScreen', { switches: 'json' }),
    aliases: new Rows(db, 'aliases'),
    sightings: new Rows(db, 'sightings'),
    publicRolls: new Rows(db, 'publicRolls', { roll: 'json' }),
  };
}
