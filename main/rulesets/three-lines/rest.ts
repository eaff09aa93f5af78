import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter } from '../../engine/scene.ts';
import { rowsIn } from '../../engine/values.ts';
import { levelOf } from './attributes.ts';
import { maxHitPoints, maxWounds } from './vitals.ts';

const BREATHER_SECONDS = 600;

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
  text: 'The party rests, and all who have Wounds left regain their hit points. An NPC rests alone.',
  cost: '10 minutes',
  tactic: 'heal',
  when: ['outside'],
  run(play, move) {
    const actor = play.fighter(move.actor);
    const resting = actor.role === 'pc' ? play.scene.fighters : [actor];
    play.ask.line('time', `${actor.role === 'pc' ? 'The party' : actor.name} rests for ten minutes`);
    for (const fighter of resting)
      if (isAlive(fighter) && (fighter.tracks.wounds ?? 0) > 0) regainHitPoints(play, fighter);
    play.effects.push({ kind: 'spend', seconds: BREATHER_SECONDS });
  },
};

/** A night restores hit points, and as many Wounds as the character's level. */
export function mendOvernight(play: Play): void {
  const { ask, scene } = play;
  for (const fighter of scene.fighters.filter(isAlive)) {
    const line = ask.line('time', 'A night’s mending');
    regainHitPoints(play, fighter);
    const wounds = fighter.tracks.wounds ?? 0;
    const lacking = maxWounds(fighter, scene.options) - wounds;
    if (lacking > 0) play.setTrack(fighter.id, 'wounds', wounds + Math.min(lacking, levelOf(fighter)), { named: true });
    if (line.steps.length === 0) ask.lines.pop();
  }
}
