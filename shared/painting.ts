import type { Fog } from './map.ts';

/** The most that one map may have. */
export const MOST_CELLS = 1_000_000;
export const MOST_ROOMS = 2000;
export const MOST_FEATURES = 20;

/** What covers a cell, and so can fill an area. An empty word clears it. */
export type Coat = { layer: 'terrain' | 'region'; word: string } | { layer: 'fog'; word: Fog };

export type Paint = Coat | { layer: 'feature'; word: string; erase: boolean };
