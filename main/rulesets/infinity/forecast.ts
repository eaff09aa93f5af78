import type { Forecast } from '../../engine/chances/forecast.ts';
import { pending, type State } from './order.ts';
import { resolve } from './turn.ts';
import { isDead, woundsOf } from './wounds.ts';

export const forecast: Forecast<State> = {
  harm: { noun: 'Wounds', of: woundsOf },
  // Someone killed in a tie still acts, and so is not yet out.
  isFelled: isDead,
  figures({ figure }) {
    // A Seize has a verdict of its own.
    if (figure('best Result') !== undefined) return {};
    const rating = figure('Success Rating');
    return { ...(rating !== undefined && { succeeds: rating > 0, 'Solid or better': rating > 1 }) };
  },
  follow(play, move) {
    if (pending(play.scene)?.move === move) resolve.run(play, move);
  },
};
