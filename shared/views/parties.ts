import type { Presence } from '../company.ts';
import type { ActionOffer } from './characters.ts';
import type { PartyPlace } from './maps.ts';

export type PartyView = {
  id: number;
  name: string;
  inHand: boolean;
  /** `title` is as "3B, Santa Brígida". */
  place: (PartyPlace & { cellId: number; name: string; title: string; map: string }) | null;
  /** How many seconds it is behind the clock, and the time that it has reached. */
  behind: number;
  time: string;
  /** All but the dead and the retired. */
  members: { id: number; name: string; presence: Presence; employerId: number | null }[];
};

/** What each of a party could do outside a fight. */
export type PartyOffers = { id: number; name: string; offers: ActionOffer[] }[];

/** What a script learns of a party. */
export type PartyStatus = {
  id: number;
  name: string;
  inHand: boolean;
  map: string | null;
  at: string | null;
  behind: number;
  present: { id: number; name: string }[];
};
