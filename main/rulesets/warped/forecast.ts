import type { Forecast } from '../../engine/chances/forecast.ts';
import type { State } from './state.ts';
import { pointsIn, woundsOf } from './wounds.ts';

export const forecast: Forecast<State> = {
  verdicts: { 'open to a riposte': 'risks a riposte' },
  harm: { noun: 'wound points', of: (character, options) => pointsIn(woundsOf(character, options)) },
  // A riposte is an attack of its own, and a balance test does no harm.
  choose: (name) => (name === 'riposte?' ? 'decline' : name.startsWith('balance test') ? 'none' : undefined),
};
