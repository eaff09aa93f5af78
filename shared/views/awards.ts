import type { Field, Values } from '../ruleset.ts';
import type { Coins } from '../things.ts';

/** The parts of a recap that are noted as they happen, and not read from the log. */
export type Topic = 'company' | 'loot' | 'hearsay' | 'cases' | 'awards';

/** Someone who is present and has a share. All but `earns` and `share` tell how ending the session would leave them. */
export type EarnerView = {
  id: number;
  name: string;
  share: number;
  earns: boolean;
  /** What would change on their sheet. */
  gains: string[];
  /** Their part of the treasure, in words. */
  treasure: string;
  ready: string | null;
};

/** What ending the session would do, with the form as it stands. */
export type EndingView = {
  session: number;
  name: string;
  method: string;
  fields: Field[];
  values: Values;
  /** Why the form cannot be taken as it stands. */
  fault: string | null;
  /** Dice or the GM's answers have yet to settle some of the awards. */
  isUnsettled: boolean;
  earners: EarnerView[];
  absent: string[];
  defeated: string;
  gained: string;
  /** The coins of that which went straight to characters. */
  pocketed: string;
  purse: string;
  dividing: Coins;
  /** What the parties' purses would keep. */
  kept: string;
  isFighting: boolean;
};

export type Ready = { id: number; name: string; text: string; action: string | null };

export type Ended = {
  ended: number;
  awards: string[];
  treasure: { name: string; coins: Coins }[];
  canAdvance: { name: string; text: string }[];
  recap: string;
};

export type Due = { what: string; when: string; hidden: boolean };

/** Where things stand as a session opens. */
export type OpeningView = {
  session: number;
  isUnopened: boolean;
  when: string;
  /** The title of a fight that was left running. */
  fight: string | null;
  parties: { id: number; name: string; where: string; holds: string[] }[];
  ailing: { id: number; name: string; state: string }[];
  ready: Ready[];
  due: Due[];
};
