import type { Forecast } from '../../engine/chances/forecast.ts';
import { numberIn } from '../../engine/values.ts';
import type { Scene } from '../../engine/scene.ts';
import { closeIn, save, zombiesIn } from './horde.ts';
import { CLOSE } from './ranges.ts';
import { isZombie, out, woundsOf } from './sheet.ts';
import type { State } from './state.ts';

function slainIn({ fighters }: Scene<State>): number {
  return fighters.reduce((sum, fighter) => sum + (isZombie(fighter) ? numberIn(fighter.sheet, 'slain') : 0), 0);
}

/** A horde is one fighter, so what befalls it is told by the zombies that it loses. */
export const forecast: Forecast<State> = {
  verdicts: { bitten: 'bites', 'a critical failure': 'critical failure' },
  harm: { noun: 'wounds', of: (character) => (isZombie(character) ? 0 : woundsOf(character)) },
  isFelled: (character, options) => !isZombie(character) && out(character, options) !== null,
  engage(play) {
    save(
      play,
      zombiesIn(play.scene).map((zombie) => ({ ...zombie, range: CLOSE })),
    );
    closeIn(play);
  },
  figures({ before, after, figure }) {
    const successes = figure('successes');
    return {
      ...(successes !== undefined && { succeeds: successes > 0, successes }),
      ...(slainIn(after) > slainIn(before) && { kills: true }),
    };
  },
};
