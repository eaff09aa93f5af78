import type { Presence, Terms } from '../company.ts';
import type { PartyPlace } from './maps.ts';

export type MemberView = {
  id: number;
  name: string;
  kind: 'character' | 'follower' | 'mount';
  /** "Guide, with Bruno". Empty for a player character. */
  detail: string;
  presence: Presence;
  partyId: number;
  partyName: string;
  /** Null too where the cell has since been deleted. */
  leftAt: (PartyPlace & { name: string; title: string }) | null;
  /** Why the rules say that they cannot act. */
  out: string | null;
};

export type CompanyView = { members: MemberView[]; inHand: number; isSplit: boolean };

export type FollowerView = Terms & {
  id: number;
  name: string;
  /** Null for one who was dismissed, and is still owed. */
  presence: Presence | null;
  employer: string;
  /** "2 sp a day", or empty. */
  pay: string;
  /** "on day 4", or empty while no wage runs. */
  due: string;
  arrears: string;
};

export type Riding = { percent: number; text: string };

export type FollowersView = { followers: FollowerView[]; riding: Riding | null };
