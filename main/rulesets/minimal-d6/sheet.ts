import type { Character } from '../../../shared/character.ts';
import type { Item, Values } from '../../../shared/ruleset.ts';
import { carried, equipped as inUse, isNatural } from '../../engine/gear.ts';
import { maximumOf } from '../../engine/maximums.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, picksIn, rowsIn, textIn, type Sourced } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { REACHES } from './gear.ts';
import { isLadder, NONE } from './lists.ts';

export const STAFF_POINTS = 4;
export const MOST_IN_ITEMS = 2;

const BIRD_HP = 6;
const ARMOUR_HP = 2;
const SPECIAL_HP = 2;
const STRONG_LOAD = 2;

/** Highest first. */
const FIGHTING_RANKS = [
  { hp: 'hero_hp', name: 'Hero', attacks: 3 },
  { hp: 'champion_hp', name: 'Champion', attacks: 2 },
  { hp: 'warrior_hp', name: 'Warrior', attacks: 1 },
] as const;

/** `rank` is the ladder's Magic Resistance, and the specials edition's Magic Rank. */
type MagicRank = { points: number; name: string; priest?: string; rank: number; faces?: number };

const LADDER_RANKS: MagicRank[] = [
  { points: 6, name: 'Wizard', priest: 'High Priest', rank: 2, faces: 8 },
  { points: STAFF_POINTS, name: 'Enchanter', priest: 'Priest', rank: 1, faces: 6 },
  { points: 2, name: 'Initiate', rank: 0, faces: 4 },
];

const SPECIALS_RANKS: MagicRank[] = [
  { points: 12, name: 'Wizard', rank: 3 },
  { points: 8, name: 'Enchanter', rank: 2 },
  { points: STAFF_POINTS, name: 'Seer', priest: 'Priest', rank: 1 },
  { points: 1, name: 'Initiate', rank: 0 },
];

export function summed(parts: [source: string, value: number][]): Sourced {
  const counting = parts.filter(([, value]) => value !== 0);
  return {
    value: counting.reduce((sum, [, value]) => sum + value, 0),
    sources: counting.map(([source, value]) => (value === 1 ? source : `${source} ${value}`)),
  };
}

/** A bird has nothing in hand, and wears nothing. */
export function equipped(character: Character, kind: string): Item | undefined {
  return hasCondition(character, 'bird') ? undefined : inUse(character, kind);
}

export function guardAgainst(character: Character, hazard: 'stone' | 'spell' | 'gaze'): Item | undefined {
  return carried(character, 'talisman').find(({ values }) => values.guards === hazard);
}

/** All of them, though only the first `MOST_IN_ITEMS` work. */
export function itemsWithSpecials(character: Character): Item[] {
  return carried(character, 'talisman').filter(({ values }) => (values.special ?? NONE.id) !== NONE.id);
}

export function hasSpecial(character: Character, special: string): boolean {
  const working = itemsWithSpecials(character).slice(0, MOST_IN_ITEMS);
  return (
    picksIn(character.sheet, 'specials').includes(special) || working.some(({ values }) => values.special === special)
  );
}

export function knowsSpell({ sheet }: Character, options: Values, spell: string): boolean {
  if (!isLadder(options)) return false;
  return spell === 'light' ? numberIn(sheet, 'sp') >= STAFF_POINTS : picksIn(sheet, 'spells').includes(spell);
}

export function wordsOf({ sheet }: Character): string[] {
  const written = rowsIn(sheet, 'words').map((row) => textIn(row, 'word').trim());
  return [...new Set(written)].filter((word) => word !== '');
}

function fromTalismans(character: Character, field: string): [string, number][] {
  return carried(character, 'talisman').map((item) => [item.name, numberIn(item.values, field) * item.count]);
}

const hardiness = (has: (special: string) => boolean): number => ['monk', 'strong'].filter(has).length * SPECIAL_HP;

export function fightingRank({ sheet }: Character, options: Values): (typeof FIGHTING_RANKS)[number] | undefined {
  // The HP of learned specials count toward rank. Those of gear do not.
  const hp = numberIn(sheet, 'hp') + hardiness((special) => picksIn(sheet, 'specials').includes(special));
  return FIGHTING_RANKS.find((rank) => hp >= constant(options, rank.hp));
}

export function magicRank({ sheet }: Character, options: Values): MagicRank | undefined {
  const held = (isLadder(options) ? LADDER_RANKS : SPECIALS_RANKS).find(
    ({ points }) => numberIn(sheet, 'sp') >= points,
  );
  return held?.priest && sheet.priest === true ? { ...held, name: held.priest } : held;
}

export function mostHp(character: Character): number {
  const worn = equipped(character, 'armour');
  const own = numberIn(character.sheet, 'hp') + hardiness((special) => hasSpecial(character, special));
  const all = own + (worn ? ARMOUR_HP + numberIn(worn.values, 'hp') : 0);
  return maximumOf(character, 'hp', hasCondition(character, 'bird') ? Math.min(all, BIRD_HP) : all);
}

export function lostHp(character: Character): number {
  return Math.max(0, mostHp(character) - (character.tracks.hp ?? 0));
}

export function mostPoints(character: Character): number {
  return maximumOf(character, 'sp', numberIn(character.sheet, 'sp') + summed(fromTalismans(character, 'sp')).value);
}

export function attacksOf(character: Character, options: Values): number {
  return fightingRank(character, options)?.attacks ?? 1;
}

/** Someone whose only SP come from gear casts as an Initiate does. */
export function magicFaces(character: Character, options: Values): number {
  return magicRank(character, options)?.faces ?? 4;
}

export function resistanceOf(character: Character, options: Values): Sourced {
  const { name = '', rank = 0 } = magicRank(character, options) ?? {};
  return summed([[name, rank], ...fromTalismans(character, 'resistance')]);
}

export function shieldOf(character: Character): string | null {
  if (equipped(character, 'shield')) return 'shield';
  if (equipped(character, 'armour')?.values.asShield === true) return 'armour as shield';
  if (hasCondition(character, 'fending')) return 'Fend';
  return hasCondition(character, 'parrying') ? 'parry' : null;
}

function wearsHeavy(character: Character): boolean {
  return equipped(character, 'armour')?.values.weight === 'heavy';
}

/** Each line of gear is one item, whatever its count. */
export function loadOf(character: Character, options: Values): { items: number; limit: number } {
  const items = character.items.filter((item) => item.count > 0 && !isNatural(item)).length;
  return { items, limit: constant(options, 'carry_limit') + (hasSpecial(character, 'strong') ? STRONG_LOAD : 0) };
}

/** What encumbers them, if anything. */
export function burdenOf(character: Character, options: Values): string | null {
  if (wearsHeavy(character)) return 'heavy armour';
  const { items, limit } = loadOf(character, options);
  return items > limit ? 'overloaded' : null;
}

/** `beyond` names what else counts against this one attack, past a player character's limit. */
export function armourOf(character: Character, options: Values, beyond: string[] = []): Sourced {
  const shield = shieldOf(character);
  const own = summed([
    [shield ?? '', Number(shield !== null)],
    ['heavy armour', Number(wearsHeavy(character))],
    ['Warrior', Number(isLadder(options) && fightingRank(character, options) !== undefined)],
    ['Agility', Number(hasSpecial(character, 'agility') && burdenOf(character, options) === null)],
    ['natural', numberIn(character.sheet, 'hide')],
  ]);
  const cap = constant(options, 'armour_cap');
  const limited = character.role === 'pc' && own.value > cap;
  const further = [...(character.sheet.giant === true ? ['giant'] : []), ...beyond];
  return {
    value: (limited ? cap : own.value) + further.length,
    sources: [...own.sources, ...(limited ? [`at most ${cap}`] : []), ...further],
  };
}

/** A Warrior's weapon counts as one step longer. Between two Warriors that cancels out. */
export function reachOf(character: Character, options: Values): Sourced {
  const weapon = equipped(character, 'weapon');
  // A reach that this game does not know counts as the shortest.
  const steps = Math.max(
    0,
    REACHES.findIndex(({ id }) => id === weapon?.values.reach),
  );
  const warrior = fightingRank(character, options) !== undefined;
  return { value: steps + Number(warrior), sources: [weapon?.name ?? 'unarmed', ...(warrior ? ['Warrior'] : [])] };
}

/** The size of the penalty. */
export function chillOf(character: Character): number {
  return ['chilled', 'icy', 'frozen'].findLastIndex((stage) => hasCondition(character, stage)) + 1;
}

export function hasGaze({ sheet }: Character): boolean {
  return (sheet.gaze ?? NONE.id) !== NONE.id;
}

/** Flesh and blood, with HP left, though perhaps helpless. */
export function canBeHurt(character: Character): boolean {
  return (character.tracks.hp ?? 0) > 0 && !hasCondition(character, 'dead') && !hasCondition(character, 'stone');
}

export function out(character: Character): string | null {
  if (character.conditions.length === 0) return canBeHurt(character) ? null : 'Down';
  const first = (words: string[]): string | undefined =>
    words.find((word) => hasCondition(character, word.toLowerCase()));
  if (!canBeHurt(character)) return first(['Dead', 'Stone']) ?? 'Down';
  return first(['Frozen', 'Paralysed', 'Numbed', 'Asleep']) ?? null;
}

export function isStanding(character: Character): boolean {
  return out(character) === null;
}
