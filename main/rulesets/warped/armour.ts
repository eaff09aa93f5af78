import type { Character } from '../../../shared/character.ts';
import type { Item, Values } from '../../../shared/ruleset.ts';
import { carried } from '../../engine/gear.ts';
import { rememberedOfSheet } from '../../engine/remembered.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { ALL_OVER } from './bodies.ts';
import { scaleOf, traitOf } from './scale.ts';
import { rankIn, unfamiliarity } from './skills.ts';
import type { Term } from './terms.ts';

/** What is coming at the armour. */
type Threat = { location: string; crushing?: boolean; lightning?: boolean };

export function worn(character: Character): Item[] {
  return carried(character, 'armour').filter((piece) => piece.equipped);
}

function hindering(character: Character): Item[] {
  return worn(character).filter(({ values }) => values.natural !== true);
}

function heaviest(pieces: Item[], weigh = (piece: Item): number => numberIn(piece.values, 'weight')): Item | undefined {
  return pieces.toSorted((a, b) => weigh(b) - weigh(a))[0];
}

export function coverageOf(character: Character, options: Values): number {
  return worn(character).reduce((sum, { values }) => sum + numberIn(values, 'coverage'), 0) * scaleOf(options);
}

/** Their best skill with the heaviest that they wear; null out of armour. */
export function armourSkillOf(character: Character, options: Values): number | null {
  const pieces = hindering(character);
  const most = heaviest(pieces)?.values.weight;
  const skills = pieces
    .filter(({ values }) => values.weight === most)
    .map(({ values }) => rankIn(character, textIn(values, 'skill'), options) - unfamiliarity(values, options));
  return skills.length > 0 ? Math.max(0, ...skills) : null;
}

export const armourPenalty = rememberedOfSheet((character: Character, options: Values): Term => {
  const label = 'armour penalty';
  const pieces = hindering(character);
  if (pieces.length === 0) return { label, by: 0 };
  const weight = numberIn(heaviest(pieces)?.values ?? {}, 'weight');
  const coverage = pieces.reduce(
    (sum, { values }) => sum + numberIn(values, 'coverage') / (values.flexible === true ? 2 : 1),
    0,
  );
  const burden = Math.floor(((weight + coverage) * scaleOf(options)) / 2);
  const strength = traitOf(character, 'strength', options);
  const practice = Math.floor((armourSkillOf(character, options) ?? 0) / 4);
  const penalty = burden - strength - practice;
  if (penalty <= 0) return { label, by: 0, ...(burden > 0 && { skipped: 'offset' }) };
  const sources = [`burden ${burden}`];
  if (strength !== 0) sources.push(strength > 0 ? `less Strength ${strength}` : `weakness ${-strength}`);
  if (practice > 0) sources.push(`less skill ${practice}`);
  return { label, by: -penalty, sources };
});

export function piecesAt(character: Character, location: string): Item[] {
  return worn(character).filter(
    ({ values }) => location === ALL_OVER || values.whole === true || picksIn(values, 'covers').includes(location),
  );
}

/** What the armour takes off the damage: the best that any one piece at the location does against this threat. */
export function protection(character: Character, { location, crushing, lightning }: Threat, options: Values): Term {
  const label = 'armour';
  const softened = ({ values }: Item): boolean => crushing === true && values.flexible === true;
  const weigh = (piece: Item): number =>
    Math.floor((numberIn(piece.values, 'weight') * scaleOf(options)) / (softened(piece) ? 2 : 1));
  const there = piecesAt(character, location);
  const best = heaviest(
    there.filter(({ values }) => !(lightning && values.metal === true)),
    weigh,
  );
  if (best) {
    const sources = [best.name, ...(softened(best) ? ['halved against crushing'] : [])];
    return { label, by: 0 - weigh(best), sources, skipped: sources.join(', ') };
  }
  if (there.length > 0) return { label, by: 0, skipped: 'metal draws lightning' };
  return { label, by: 0, ...(worn(character).length > 0 && { skipped: `none on the ${location}` }) };
}
