import type { PartyPlace } from './maps.ts';

export const NPC_PARTS = ['name', 'look', 'want', 'secret'] as const;
export type NpcPart = (typeof NPC_PARTS)[number];

/** The longest side of a kept portrait, in pixels: enough for a sheet on paper. */
export const PORTRAIT_SIDE = 640;

/** `picture.image` gives the portrait's bytes. `template` names the bestiary entry that they were made from. */
export type Dossier = { want: string; secret: string; portraitId: number | null; template: string | null };

/** `tableId` is null until the part is first rolled, when the starter table is added. */
export type NpcTable = { part: NpcPart; tableId: number | null };

/** `count` is a number or dice. Without a `creatureId` it fights with a plain sheet. An `individual` comes alone. */
export type PreparedFoe = { id: number; creatureId: number | null; name: string; count: string; individual: boolean };

export type PreparedCell = PartyPlace & { name: string; label: string; mapName: string };

export type PreparedView = {
  id: number;
  name: string;
  /** To read aloud, in plain text. */
  text: string;
  /** For the GM, in Markdown. */
  notes: string;
  met: boolean;
  foes: PreparedFoe[];
  cells: PreparedCell[];
  /** Whether the party is in one of its cells. */
  here: boolean;
};
