import type { Role } from '../character.ts';
import type { Piece } from '../packet.ts';
import type { Reference } from '../ruleset.ts';
import type { CharacterView } from './characters.ts';
import type { LedgerPage } from './ledger.ts';
import type { TableView } from './tables.ts';

export type PieceListing = Piece & { name: string; role?: Role };

/** `portrait` is a data URL, so that a page is never printed ahead of its picture. */
export type Person = CharacterView & { want: string; secret: string; portrait: string | null };

/** Foes who share one stat block. */
export type FoeGroup = {
  name: string;
  /** How many there are: a number, or dice. */
  count: string;
  /** Null for one that the bestiary lacks. */
  creature: Person | null;
  /** One for each line of boxes: as many as the dice can bring. */
  members: Pick<CharacterView, 'name' | 'tracks' | 'displays' | 'conditions' | 'out'>[];
};

/** `text` is to read aloud, and `notes` are the GM's, in Markdown. */
export type EncounterSheet = { name: string; where: string; text: string; notes: string; groups: FoeGroup[] };

/** All that the pages need of a piece. A map is drawn from queries of its own. */
export type PieceView = { id: number } & (
  | { kind: 'character'; person: Person }
  | { kind: 'fight' | 'encounter'; encounter: EncounterSheet }
  | { kind: 'table'; table: TableView }
  | { kind: 'note'; name: string; text: string }
  | { kind: 'ledger'; page: LedgerPage }
  | { kind: 'map'; isRooms: boolean }
  /** `model` shows which parts a player's sheet has. */
  | { kind: 'blank'; model: CharacterView }
  | { kind: 'reference'; reference: Reference }
);
