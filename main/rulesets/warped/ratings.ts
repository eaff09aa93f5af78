import type { Character } from '../../../shared/character.ts';
import type { Choice, Item, Values } from '../../../shared/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { armourPenalty, armourSkillOf } from './armour.ts';
import { inHand } from './gear.ts';
import { scaleOf, traitOf } from './scale.ts';
import { MANEUVERING, rankIn, unfamiliarity } from './skills.ts';
import type { Term } from './terms.ts';

/** The three values of a stance, and of a temperament. */
export const LEANINGS: Choice[] = [
  { id: 'aggressive', label: 'Aggressive', text: 'Better attack and initiative, worse defence.' },
  { id: 'balanced', label: 'Balanced' },
  { id: 'cautious', label: 'Cautious', text: 'Better defence, worse attack and initiative.' },
];

const WORTH = { attack: 1, defence: -1, initiative: 2 };

/** What the temperament and this round's stance do to one of the three. */
export function leanings(character: Character, stance: string, on: keyof typeof WORTH, options: Values): Term[] {
  const term = (leaning: string, label: string): Term[] => {
    const sign = Number(leaning === 'aggressive') - Number(leaning === 'cautious');
    return sign === 0 ? [] : [{ label: `${leaning} ${label}`, by: sign * WORTH[on] * scaleOf(options) }];
  };
  return [...term(textIn(character.sheet, 'temperament'), 'temperament'), ...term(stance, 'stance')];
}

export function will(character: Character, options: Values): Term {
  return { label: 'Will', by: traitOf(character, 'will', options), always: true };
}

export function skillTerm(character: Character, name: string, options: Values): Term {
  return { label: name.trim() || 'no skill', by: rankIn(character, name, options), always: true };
}

export function attackRating(character: Character, weapon: Item, options: Values): Term[] {
  return [
    skillTerm(character, textIn(weapon.values, 'skill'), options),
    { label: 'unfamiliar weapon', by: -unfamiliarity(weapon.values, options) },
    armourPenalty(character, options),
  ];
}

export function maneuvering(character: Character, options: Values): Term {
  const term = skillTerm(character, MANEUVERING, options);
  const cap = armourSkillOf(character, options) ?? Infinity;
  return term.by > cap ? { ...term, by: cap, sources: ['capped by armour skill'] } : term;
}

export function defenceRating(character: Character, options: Values): Term[] {
  const weapon = inHand(character);
  return weapon.values.parries === true && !hasCondition(character, 'noParry')
    ? attackRating(character, weapon, options)
    : [maneuvering(character, options), armourPenalty(character, options)];
}

export function potencyOf({ values }: Item, options: Values): number {
  return Math.max(0, numberIn(values, 'potency') - numberIn(values, 'harm')) * scaleOf(options);
}

/** What a spell comes to in this caster's hands. A stride is a stride whatever the dice. */
export function spellFigures(
  caster: Character,
  { values }: Item,
  options: Values,
): { potency: number; range: number; radius: number } {
  const scale = scaleOf(options);
  const rank = rankIn(caster, textIn(values, 'skill'), options);
  const reach = Math.floor((numberIn(values, 'range') * traitOf(caster, 'will', options)) / scale);
  const radius = numberIn(values, 'radius');
  return {
    potency: numberIn(values, 'potency') * scale + rank,
    range: Math.max(0, reach + Math.floor(rank / scale / 2)),
    radius: radius > 0 ? radius + Math.floor(rank / scale / 3) : 0,
  };
}
