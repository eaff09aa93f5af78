import { counted } from '../../../shared/words.ts';
import { quoting } from '../../engine/constants.ts';
import type { Play } from '../../engine/play.ts';
import { UNTIL_MORNING } from '../../engine/rests.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, partyOf, type Fighter } from '../../engine/scene.ts';
import { rowsIn } from '../../engine/values.ts';
import { levelOf } from './attributes.ts';
import { constant } from './constants.ts';
import { maxHitPoints, maxWounds } from './vitals.ts';

const isAlive = (fighter: Fighter): boolean => !hasCondition(fighter, 'dead');

function regainHitPoints(play: Play, fighter: Fighter): void {
  const { id, name, sheet, tracks } = fighter;
  const hp = Math.max(tracks.hp ?? 0, maxHitPoints(fighter, play.scene.options));
  play.setTrack(id, 'hp', hp, { named: true });

  const pool = rowsIn(sheet, 'pool');
  if (!pool.some((die) => die.lost === true)) return;
  play.setSheet(id, { pool: pool.map((die) => ({ ...die, lost: false })) });
  play.ask.step({ kind: 'note', text: `${name} has every hit die back` });
}

export const catchBreath: Action = {
  id: 'breather',
  label: 'Catch breath',
  ...quoting((options) => ({
    text: 'The party rests, and all who have Wounds left regain their hit points. Anyone else rests alone.',
    cost: counted(constant(options, 'breather_minutes'), 'minute'),
  })),
  tactic: 'heal',
  when: ['outside'],
  rest: ({ options }) => ({ seconds: constant(options, 'breather_minutes') * 60 }),
  run(play, move) {
    const actor = play.fighter(move.actor);
    const withParty = partyOf(play.scene, actor) !== null;
    const resting = withParty ? play.scene.fighters : [actor];
    const minutes = constant(play.scene.options, 'breather_minutes');
    play.ask.line('time', `${withParty ? 'The party' : actor.name} rests for ${counted(minutes, 'minute')}`);
    for (const fighter of resting)
      if (isAlive(fighter) && (fighter.tracks.wounds ?? 0) > 0) regainHitPoints(play, fighter);
    play.effects.push({ kind: 'spend', seconds: minutes * 60 });
  },
};

/** Each new day mends, wherever the party is, so the camp has only to last until then. */
export const night: Action = {
  id: 'night',
  label: 'Rest for the night',
  text: 'The new day restores hit points, and mends Wounds by level.',
  tactic: 'heal',
  when: [],
  rest: UNTIL_MORNING,
  run: () => undefined,
};

/** A night restores hit points, and Wounds by the character's level. */
export function mendOvernight(play: Play): void {
  const { ask, scene } = play;
  for (const fighter of scene.fighters.filter(isAlive)) {
    const line = ask.line('time', 'A night’s mending');
    regainHitPoints(play, fighter);
    const wounds = fighter.tracks.wounds ?? 0;
    const lacking = maxWounds(fighter, scene.options) - wounds;
    const mended = levelOf(fighter) * constant(scene.options, 'nightly_wounds');
    if (lacking > 0) play.setTrack(fighter.id, 'wounds', wounds + Math.min(lacking, mended), { named: true });
    if (line.steps.length === 0) ask.lines.pop();
  }
}
