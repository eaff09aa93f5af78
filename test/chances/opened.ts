import { Ask } from '../../main/engine/ask.ts';
import { attemptAt } from '../../main/engine/chances/chances.ts';
import { rolling } from '../../main/engine/drivers/odds.ts';
import { Play } from '../../main/engine/play.ts';
import { settle } from '../../main/engine/rounds.ts';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { fourASide } from '../playtest/four-a-side.ts';

/** A game's fight of four a side as it opens, at close quarters. */
export function openedFight(rulesetId: string, changed = {}) {
  const ruleset = rulesetNamed(rulesetId);
  const { options, setting, sides } = fourASide(rulesetId);
  const fighters = sides.flatMap(({ id: side, fighters: members }) =>
    members.map((one) => ({ ...one, ...(one.role === 'extra' && ruleset.fight.gather?.(one, 2)), side })),
  );
  const fight = { sides, round: 0, turn: null, state: ruleset.fight.initial };
  const scene = { options: { ...options, ...changed }, setting, time: 0, day: 1, part: '', fighters, fight };
  const play = new Play(ruleset, scene, new Ask(rolling(1)));
  for (const { id } of fighters) ruleset.fight.join?.(play, id);
  ruleset.forecast?.engage?.(play);
  settle(play);
  return { ruleset, scene: play.scene };
}

/** Every action of every fighter, with its usual target and inputs. */
export function everyAttempt(rulesetId: string, options = {}) {
  const { ruleset, scene } = openedFight(rulesetId, options);
  return scene.fighters.flatMap(({ id: actor, name }) =>
    ruleset.actions.flatMap(({ id: action }) => {
      const attempt = attemptAt(ruleset, scene, { actor, action, inputs: {} });
      return attempt ? { ...attempt, name: `${name}: ${action}` } : [];
    }),
  );
}
