import type { PreparedCell } from './npcs.ts';

export type HearsayKind = 'rumour' | 'handout';

export const TRUTHS = ['true', 'partly', 'false'] as const;
export type Truth = (typeof TRUTHS)[number];

export const TRUTH_WORDS: Record<Truth, string> = { true: 'True', partly: 'Partly true', false: 'False' };

/** The longest side of a handout's picture, in pixels: enough for a whole page. */
export const HANDOUT_SIDE = 2400;

/** `id` is null once the character has been deleted. */
export type Hearer = { id: number | null; name: string; session: number };

export type HearsayView = {
  id: number;
  kind: HearsayKind;
  title: string;
  text: string;
  truth: Truth;
  /** The truth of the matter, for the GM. */
  secret: string;
  imageId: number | null;
  hearers: Hearer[];
};

/** `cell` is null once its cell has left the map. */
export type MarkView = {
  id: number;
  cell: PreparedCell | null;
  label: string;
  feature: string;
  isTrue: boolean;
  shown: boolean;
  secret: string;
};

/** `isHere`: present in the party in hand. */
export type Listener = { id: number; name: string; isHere: boolean };

export type HearsayBook = { items: HearsayView[]; marks: MarkView[]; listeners: Listener[] };

export type Told = { id: number; text: string; truth: Truth; to: string[] };
