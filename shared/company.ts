import type { Coins } from './things.ts';

export const PRESENCES = ['present', 'away', 'left', 'retired', 'dead'] as const;

/** `left` is at a cell. Only those present fight, use supplies and earn awards. */
export type Presence = (typeof PRESENCES)[number];

export const PRESENCE_NAMES: Record<Presence, string> = {
  present: 'Present',
  away: 'Away',
  left: 'Left at a cell',
  retired: 'Retired',
  dead: 'Dead',
};

export function isGoneForGood(presence: Presence): boolean {
  return presence === 'retired' || presence === 'dead';
}

/** What a follower or a mount serves on. */
export type Terms = {
  job: string;
  /** A player character, or null for the party as a whole. */
  employerId: number | null;
  wage: Coins;
  everyDays: number;
  /** Of what a player character gets. */
  share: number;
  morale: number;
  /** Whether they join the party's fights without being brought in. */
  fights: boolean;
  /** How many can ride. More than none makes a mount. */
  carries: number;
  /** A mount's share of the time that a journey takes on foot. */
  percent: number;
};

const USUAL = { job: '', employerId: null, wage: {}, everyDays: 1, share: 0, morale: 7, fights: true };
export const FOLLOWER_TERMS: Terms = { ...USUAL, carries: 0, percent: 50 };
export const MOUNT_TERMS: Terms = { ...FOLLOWER_TERMS, carries: 1 };
