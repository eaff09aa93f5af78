import { Ask } from '../../main/engine/ask.ts';
import { PlayDriver } from '../../main/engine/drivers/play.ts';
import { Play } from '../../main/engine/play.ts';
import { settle } from '../../main/engine/rounds.ts';
import { infinity } from '../../main/rulesets/infinity/index.ts';
import { minimalD6 } from '../../main/rulesets/minimal-d6/index.ts';
import { threeLines } from '../../main/rulesets/three-lines/index.ts';
import { warped } from '../../main/rulesets/warped/index.ts';
import { zombieRun } from '../../main/rulesets/zombie-run/index.ts';
import { rulesOf } from '../support/rules.ts';

export const CODED = Object.fromEntries(
  [minimalD6, infinity, threeLines, warped, zombieRun].map((game) => [game.info.id, game]),
);

export const constantsIn = (game) => game.info.options.filter(({ constant }) => constant);

/** A scene in which the dice fall by `face` and every question takes its default. With `fight`, its first round is begun. */
export function unattended(ruleset, fighters, { face, fight, options, setting }) {
  const sides = ['party', 'foes'].map((id) => ({ id, name: id }));
  const scene = {
    ...rulesOf(ruleset).atPeace(fighters, options, setting),
    fight: fight ? { sides, round: 0, turn: null, state: ruleset.fight.initial } : null,
  };
  const play = new Play(ruleset, scene, new Ask(new PlayDriver({ face, realDice: null })));
  if (fight) for (const { id } of fighters) ruleset.fight.join?.(play, id);
  settle(play);
  return play;
}
