import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';
import { ALL_OVER, placeIn, usesLocations } from './bodies.ts';
import { constant } from './constants.ts';
import { inPlay, scaleOf, traitOf } from './scale.ts';
import type { Term } from './terms.ts';

/** A `fresh` wound was taken in the running fight. A `survived` one has been through a death test. */
type Wound = { points: number; location: string; fresh: boolean; survived: boolean };

export function woundsOf(character: Character, options: Values): Wound[] {
  return rowsIn(character.sheet, 'wounds')
    .map((row) => ({
      points: inPlay(numberIn(row, 'points'), character, options),
      location: placeIn(row, 'location') || ALL_OVER,
      fresh: row.fresh === true,
      survived: row.survived === true,
    }))
    .filter(({ points }) => points > 0);
}

export function pointsIn(wounds: Wound[]): number {
  return wounds.reduce((sum, { points }) => sum + points, 0);
}

export function worstOf(wounds: Wound[]): number {
  return Math.max(0, ...wounds.map(({ points }) => points));
}

/** Why the rules ask no death test of them; null where they do. */
export function sparedDeathTest(character: Character, options: Values): string | null {
  const { name } = character;
  const wounds = woundsOf(character, options);
  const deadly = constant(options, 'deadly_wounds') * scaleOf(options);
  if (hasCondition(character, 'dead')) return `${name} is dead.`;
  if (pointsIn(wounds) < deadly) return `${name} has fewer than ${deadly} points of wounds.`;
  if (options.heroic === true && worstOf(wounds) < traitOf(character, 'constitution', options)) {
    return `In a heroic game a wound must reach Constitution, and none of ${name}’s does.`;
  }
  return wounds.every(({ survived }) => survived) ? `${name} has already survived these wounds.` : null;
}

/** Each place that hurts, and its penalty. Adrenaline drowns the wounds of the running fight. */
export function painsOf(character: Character, options: Values): { location: string; penalty: number }[] {
  const wounds = woundsOf(character, options).filter(({ fresh }) => !fresh);
  if (wounds.length === 0) return [];
  const byPlace = Map.groupBy(wounds, ({ location }) => (usesLocations(options) ? location : ALL_OVER));
  return [...byPlace]
    .map(([location, there]) => ({
      location,
      penalty: Math.floor(pointsIn(there) / constant(options, 'wounds_per_pain')),
    }))
    .filter(({ penalty }) => penalty > 0);
}

/** The pain on a roll that uses these locations, or else the whole body. */
export function pain(character: Character, options: Values, used?: string[]): Term {
  const felt = painsOf(character, options).filter(
    ({ location }) => location === ALL_OVER || (used?.includes(location) ?? true),
  );
  if (felt.length === 0) return { label: 'pain', by: 0 };
  if (hasCondition(character, 'painless')) return { label: 'pain', by: 0, skipped: 'held off by Will' };
  const sources = usesLocations(options) ? felt.map(({ location }) => location) : [];
  return { label: 'pain', by: -felt.reduce((sum, { penalty }) => sum + penalty, 0), sources };
}
