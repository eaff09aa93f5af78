import type { Character, Stat } from '../../../shared/character.ts';
import type { Display } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import { maximumOf } from '../../engine/maximums.ts';
import type { Profile } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { hasRows, numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { gunsOf, modesOf, spareFor, type Gun } from './guns.ts';
import { BREED_GROUP, HORDE_GROUP, labelOf, SURVIVOR_GROUPS } from './info.ts';
import { wordRanges } from './ranges.ts';

export function isZombie({ sheet }: Character): boolean {
  return sheet.zombie === true;
}

export function withstands(character: Character, options: Values): number {
  // At 0, someone with no wound at all would be down.
  return Math.max(
    1,
    maximumOf(character, 'wounds', constant(options, 'base_wounds') + numberIn(character.sheet, 'physique')),
  );
}

export function woundsOf({ tracks }: Character): number {
  return tracks.wounds ?? 0;
}

function woundsFelt(character: Character): number {
  return hasCondition(character, 'painkillers') ? 0 : woundsOf(character);
}

export function speedOf(character: Character, options: Values): number {
  return Math.max(1, constant(options, 'base_speed') + numberIn(character.sheet, 'physique') - woundsFelt(character));
}

export function outruns(character: Character, options: Values): boolean {
  return speedOf(character, options) > constant(options, 'shamble_feet');
}

export function out(character: Character, options: Values): string | null {
  if (hasCondition(character, 'dead')) return 'Dead';
  if (isZombie(character)) {
    // One that has never been in a fight has no rows yet.
    const mustered = character.role === 'extra' || numberIn(character.sheet, 'slain') > 0;
    return mustered && !hasRows(character.sheet, 'zombies') ? 'Destroyed' : null;
  }
  if (hasCondition(character, 'turned')) return 'Turned';
  const felt = woundsFelt(character);
  return felt > 0 && felt >= withstands(character, options) ? 'Incapacitated' : null;
}

/** A survivor, though perhaps an incapacitated one. */
export function isAlive(character: Character): boolean {
  return !isZombie(character) && !hasCondition(character, 'dead') && !hasCondition(character, 'turned');
}

export function isUp(character: Character, options: Values): boolean {
  return !isZombie(character) && out(character, options) === null;
}

/** What keeps a survivor who is up from taking a turn. */
export function whyHelpless(character: Character): string | null {
  if (hasCondition(character, 'frozen')) return `${character.name} is frozen with fear.`;
  if (hasCondition(character, 'fleeing')) return `${character.name} is fleeing.`;
  return hasCondition(character, 'down') ? `${character.name} is knocked down.` : null;
}

const musteredIn = (sheet: Values): number => rowsIn(sheet, 'zombies').length + numberIn(sheet, 'slain');

export function maxima(character: Character, options: Values): Record<string, number> {
  if (isZombie(character)) return { wounds: 0, zombies: musteredIn(character.sheet), luck: 0, badLuck: 0, xp: 0 };
  const luck = numberIn(character.sheet, 'luck');
  return { wounds: withstands(character, options), zombies: 0, luck: Math.max(0, luck), badLuck: Math.max(0, -luck) };
}

function zombieProfile(character: Character, options: Values): Profile {
  const { sheet } = character;
  const most = maxima(character, options);
  const speed: Stat = { id: 'speed', label: 'Speed', value: `${constant(options, 'shamble_feet')} ft` };
  if (musteredIn(sheet) > 0) {
    const kinds = [...new Set(rowsIn(sheet, 'zombies').map((row) => textIn(row, 'name')))].filter(Boolean);
    const title = kinds.length > 0 ? `Zombies: ${kinds.join(', ')}` : '';
    return { title, maxima: most, stats: [speed], omits: [...SURVIVOR_GROUPS, BREED_GROUP] };
  }
  const falls: Stat = {
    id: 'falls',
    label: 'Falls at',
    value: numberIn(sheet, 'toughness') > 0 ? counted(numberIn(sheet, 'toughness'), 'wound') : 'a d6 of wounds',
    ...(sheet.topples === true && { because: 'any wound topples it for a round' }),
    glance: true,
  };
  return { title: 'Zombie', maxima: most, stats: [falls, speed], omits: [...SURVIVOR_GROUPS, HORDE_GROUP] };
}

function gunStat({ id, name, damage, nearest, farthest }: Gun): Stat {
  return { id: `gun ${id}`, label: name, value: `${damage}d6`, because: `damage, at ${wordRanges(nearest, farthest)}` };
}

function clipsOf(character: Character): Display[] {
  return gunsOf(character).map((gun) => ({
    kind: 'boxes',
    label: `${gun.name}${gun.clipDie ? ' (and a d6 more)' : ''}, ${spareFor(character, gun) || 'no'} spare`,
    filled: Math.min(gun.loaded, gun.clip),
    of: gun.clip,
  }));
}

export function profile(character: Character, options: Values): Profile {
  if (isZombie(character)) return zombieProfile(character, options);
  const rank = (id: string): number => numberIn(character.sheet, id);
  const pool = (id: string, label: string, ratings: string[]): Stat => ({
    id,
    label,
    value: `${ratings.reduce((sum, rating) => sum + rank(rating), 0)}d6`,
    because: ratings.map(labelOf).join(' + '),
  });
  const slowed = woundsFelt(character) > 0 ? ` − ${counted(woundsFelt(character), 'wound')}` : '';
  const speed = {
    value: `${speedOf(character, options)} ft`,
    because: `${constant(options, 'base_speed')} + Physique${slowed}`,
  };
  return {
    title: 'Survivor',
    maxima: maxima(character, options),
    stats: [
      { ...pool('shoot', 'Shoot', ['coordination', 'shooting']), glance: true },
      { ...pool('strike', 'Strike', ['physique', 'fighting']), glance: true },
      pool('throw', 'Throw', ['coordination', 'fighting']),
      pool('dodge', 'Dodge', ['reaction']),
      { id: 'speed', label: 'Speed', ...speed, glance: true },
      ...modesOf(character).map(gunStat),
    ],
    displays: clipsOf(character),
    omits: [BREED_GROUP, HORDE_GROUP],
  };
}
