import type { Habits } from '../../engine/playtest/habits.ts';
import type { State } from './turns.ts';

/** The rules put no limit on either. */
const MONSTROUS = ['breathe', 'stare'];

export const habits: Habits<State> = {
  prefers: () => MONSTROUS,
  cures: ['remedy', 'neutralize-poison', 'stone-to-flesh'],
};
