import type { Character } from '../../../shared/character.ts';
import type { Field, Values } from '../../../shared/ruleset.ts';
import { total } from '../../engine/ask.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { fighterIn, ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import type { Awards, Earner } from '../../engine/upkeep.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { ATTRIBUTES, labelOf, SKILLS, TOP_RANK } from './info.ts';
import { isAlive } from './sheet.ts';
import type { State } from './state.ts';

const MOST_SCENES = 100;

function costOf({ options }: Pick<Scene, 'options'>, { sheet }: Character, id: string): number {
  const rank = numberIn(sheet, id);
  return ATTRIBUTES.some((attribute) => attribute.id === id) ? 3 * rank : rank || constant(options, 'new_skill_xp');
}

/** The cheapest first. */
function improvable(scene: Pick<Scene, 'options'>, actor: Character): string[] {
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

function scenesField({ id, name, sheet }: Fighter, share: number): Field {
  const played = Math.min(MOST_SCENES, Math.floor(numberIn(sheet, 'scenes') * share));
  return { id: `scenes${id}`, label: name, kind: 'number', default: played, min: 0, max: MOST_SCENES };
}

function closeEpisode(play: Play<State>, survivors: Fighter[], played: Values): void {
  const { ask } = play;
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
}

export const endEpisode: Action<State> = {
  id: 'end-episode',
  label: 'End the episode',
  text: 'Every living survivor earns a d6 of experience for each scene.',
  group: 'Experience',
  tactic: 'other',
  when: ['outside'],
  offered: (_scene, actor) => isAlive(actor),
  run(play) {
    const survivors = play.scene.fighters.filter(isAlive);
    const fields = survivors.map((survivor) => scenesField(survivor, 1));
    const played = play.ask.fill('scenes', { label: 'How many scenes did each live through?', fields });
    closeEpisode(play, survivors, played);
  },
};

const livingAmong = (scene: Scene<State>, earners: Earner[]): Fighter[] =>
  earners.map(({ id }) => fighterIn(scene, id)).filter(isAlive);

export const awards: Awards<State> = {
  method: () => 'When an episode ends, each living survivor earns a d6 of experience for each of its scenes.',
  fields: (scene, earners) => [
    { id: 'ends', label: 'The episode ends', hint: 'Otherwise its scenes carry over.', kind: 'flag', default: true },
    ...livingAmong(scene, earners).map((survivor) => ({
      ...scenesField(survivor, earners.find(({ id }) => id === survivor.id)?.share ?? 1),
      group: 'Scenes, at a d6 each',
    })),
  ],
  give(play, earners, values) {
    if (values.ends !== false) closeEpisode(play, livingAmong(play.scene, earners), values);
  },
  ready(character, options) {
    const xp = character.tracks.xp ?? 0;
    const affordable = improvable({ options }, character).some((id) => costOf({ options }, character, id) <= xp);
    return isAlive(character) && affordable ? { text: `Has ${xp} XP to spend`, action: advance.id } : null;
  },
};
