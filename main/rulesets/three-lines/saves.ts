import type { Character } from '../../../shared/character.ts';
import type { Choice, Values } from '../../../shared/ruleset.ts';
import { GM, type Owner } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, ownerOf, type Fighter } from '../../engine/scene.ts';
import { bcbOf, summed, termOf, type Attribute, type Term } from './attributes.ts';
import { constant } from './constants.ts';
import { attempt } from './rolls.ts';

const CALMING_LIGHT = 2;

export type Save = { id: string; label: string; attribute: Attribute };

export const FORTITUDE: Save = { id: 'fortitude', label: 'Fortitude', attribute: 'health' };
export const WILL: Save = { id: 'will', label: 'Will', attribute: 'courage' };
export const SAVES: Save[] = [FORTITUDE, { id: 'reflex', label: 'Reflex', attribute: 'agility' }, WILL];
const FEAR: Save = { id: 'fear', label: 'Will against fear', attribute: 'courage' };

export const SAVE_CHOICES: Choice[] = [...SAVES, FEAR].map(({ id, label }) => ({ id, label }));

export function saveNamed(id: unknown): Save {
  return [...SAVES, FEAR].find((save) => save.id === id) ?? FORTITUDE;
}

export function saveTerms(character: Character, { attribute }: Save): Term[] {
  return [bcbOf(character), termOf(character, attribute)];
}

/** What is saved against: its difficulty is the base and its terms, and under static saves its owner rolls with them. */
type Threat = { owner: Owner; terms: Term[] };

export function threatFrom(attacker: Fighter, attribute: Attribute): Threat {
  return { owner: ownerOf(attacker), terms: [bcbOf(attacker), termOf(attacker, attribute)] };
}

export function hazardOf(difficulty: number, options: Values): Threat {
  return { owner: GM, terms: [['hazard', difficulty - constant(options, 'save_base')]] };
}

/** Someone with no sheet in the scene has no `id`. */
type Defender = { id?: number; owner: Owner; terms: Term[] };

/** Returns whether the defender resists, by whichever kind of save the campaign uses. */
export function resists(play: Play, { id, owner, terms }: Defender, save: Save, threat: Threat): boolean {
  const { ask } = play;
  const key = `save ${id ?? owner.name}`;
  const isStatic = play.scene.options.saves === 'static';
  const intrepid = id === undefined ? undefined : { id, onSuccess: isStatic };
  const fixed = summed(isStatic ? terms : threat.terms, constant(play.scene.options, 'save_base'));
  const needs = ask.figure(isStatic ? save.label : 'difficulty', fixed.value, fixed.sources);
  if (!isStatic) {
    const label = `${save.label} save`;
    return attempt(play, { key, label, owner, terms, needs, yes: 'saved', no: 'failed', intrepid }).success;
  }
  const label = `Against ${owner.name}’s ${save.label}`;
  return !attempt(play, { key, label, ...threat, needs, yes: 'overcome', no: 'resisted', intrepid }).success;
}

function lightFor({ scene }: Play, { side }: Fighter): Term[] {
  const shines = (other: Fighter): boolean => other.side === side && hasCondition(other, 'effulgent');
  return scene.fighters.some(shines) ? [['calming light', CALMING_LIGHT]] : [];
}

/** `help` counts for the defender, whoever rolls. One who fails against fear is afraid. */
export function saves(play: Play, id: number, save: Save, threat: Threat, help: Term[] = []): boolean {
  const defender = play.fighter(id);
  const terms = [...saveTerms(defender, save), ...(save === FEAR ? lightFor(play, defender) : []), ...help];
  const held = resists(play, { id, owner: ownerOf(defender), terms }, save, threat);
  if (save === FEAR && !held) {
    play.addCondition(id, 'afraid');
    play.ask.step({ kind: 'note', text: `${defender.name} is afraid` });
  }
  return held;
}
