import type { Field } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Action } from '../../engine/ruleset.ts';
import { ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { ATTRIBUTES, labelOf, SKILLS, TOP_RANK } from './info.ts';
import { isAlive } from './sheet.ts';
import type { State } from './state.ts';

const MOST_SCENES = 100;

function costOf({ options }: Scene<State>, { sheet }: Fighter, id: string): number {
  const rank = numberIn(sheet, id);
  return ATTRIBUTES.some((attribute) => attribute.id === id) ? 3 * rank : rank || constant(options, 'new_skill_xp');
}

/** The cheapest first. */
function improvable(scene: Scene<State>, actor: Fighter): string[] {
  return [...SKILLS, ...ATTRIBUTES]
    .map(({ id }) => id)
    .filter((id) => numberIn(actor.sheet, id) < TOP_RANK)
    .sort((a, b) => costOf(scene, actor, a) - costOf(scene, actor, b));
}

function whyTooDear(scene: Scene<State>, actor: Fighter, id: string): string | null {
  const xp = actor.tracks.xp ?? 0;
  const cost = costOf(scene, actor, id);
  return cost > xp ? `${labelOf(id)} costs ${cost} XP, and ${actor.name} has ${xp}.` : null;
}

export const advance: Action<State> = {
  id: 'advance',
  label: 'Spend experience',
  text: 'Raises a skill or an attribute by one rank.',
  group: 'Experience',
  tactic: 'other',
  when: ['outside'],
  grows: true,
  offered: (scene, actor) => isAlive(actor) && improvable(scene, actor).length > 0,
  inputs(scene, actor) {
    const options = improvable(scene, actor).map((id) => ({
      id,
      label: `${labelOf(id)} to ${numberIn(actor.sheet, id) + 1}, for ${costOf(scene, actor, id)} XP`,
    }));
    return [{ id: 'rating', label: 'Raise', kind: 'choice', default: options[0]?.id ?? '', options }];
  },
  run(play, { actor: id, inputs }) {
    const actor = play.fighter(id);
    const rating = textIn(inputs, 'rating');
    const rank = numberIn(actor.sheet, rating) + 1;
    play.ask.line('action', `${actor.name} raises ${labelOf(rating)} to ${rank}`);
    const why = whyTooDear(play.scene, actor, rating);
    if (why) play.ask.forbid(why);
    play.setTrack(
      id,
      'xp',
      Math.max(0, (actor.tracks.xp ?? 0) - play.ask.figure('cost', costOf(play.scene, actor, rating))),
    );
    play.reshape(id, { sheet: { ...actor.sheet, [rating]: rank } });
  },
};

export const endEpisode: Action<State> = {
  id: 'end-episode',
  label: 'End the episode',
  text: 'Every living survivor earns a d6 of experience for each scene.',
  group: 'Experience',
  tactic: 'other',
  when: ['outside'],
  offered: (_scene, actor) => isAlive(actor),
  run(play) {
    const { ask } = play;
    const survivors = play.scene.fighters.filter(isAlive);
    const fields = survivors.map(({ id, name, sheet }): Field => {
      const played = Math.min(MOST_SCENES, numberIn(sheet, 'scenes'));
      return { id: `scenes${id}`, label: name, kind: 'number', default: played, min: 0, max: MOST_SCENES };
    });
    const played = ask.fill('scenes', { label: 'How many scenes did each live through?', fields });
    ask.line('time', 'The episode ends');
    for (const survivor of survivors) {
      const { id, name, tracks } = survivor;
      const scenes = numberIn(played, `scenes${id}`);
      setOwnNumber(play, id, 'scenes', 0);
      if (scenes === 0) continue;
      const line = ask.line('roll', `${name} earns experience`);
      const request = { label: `Experience for ${name}`, owner: ownerOf(survivor), dice: `${scenes}d6`, read: total };
      const earned = ask.roll(`experience ${id}`, request);
      line.text = `${name} earns ${earned} XP`;
      play.setTrack(id, 'xp', (tracks.xp ?? 0) + earned);
    }
  },
};
