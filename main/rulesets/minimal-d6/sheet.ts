import type { Character, Stat } from '../../../shared/character.ts';
import type { Item } from '../../../shared/ruleset.ts';
import type { Profile } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { REACHES } from './gear.ts';

const WARRIOR_HP = 6;
const ARMOUR_HP = 2;
const SPECIAL_HP = 2;
const MOST_PLAYER_ARMOUR = 3;

/** Highest first. */
const FIGHTING_RANKS = [
  { hp: 14, name: 'Hero', attacks: 3 },
  { hp: 10, name: 'Champion', attacks: 2 },
  { hp: WARRIOR_HP, name: 'Warrior', attacks: 1 },
];

const MAGIC_RANKS = [
  { sp: 6, name: 'Wizard', die: 'd8', resistance: 2 },
  { sp: 4, name: 'Enchanter', die: 'd6', resistance: 1 },
  { sp: 2, name: 'Initiate', die: 'd4', resistance: 0 },
];

/** A figure with the things that make it up, for the log and the sheet. */
export type Sourced = { value: number; sources: string[] };

function summed(parts: [source: string, value: number][]): Sourced {
  const counting = parts.filter(([, value]) => value !== 0);
  return {
    value: counting.reduce((sum, [, value]) => sum + value, 0),
    sources: counting.map(([source, value]) => (value === 1 ? source : `${source} ${value}`)),
  };
}

export function hasSpecial({ sheet }: Character, special: string): boolean {
  return picksIn(sheet, 'specials').includes(special);
}

export function equipped({ items }: Character, kind: string): Item | undefined {
  return items.find((item) => item.kind === kind && item.equipped);
}

function fromTalismans({ items }: Character, field: string): [string, number][] {
  return items
    .filter((item) => item.kind === 'talisman')
    .map((item) => [item.name, numberIn(item.values, field) * item.count]);
}

/** The HP that count toward rank: those of specials do, and those of armour do not. */
function rankHp(character: Character): number {
  const hardy = ['monk', 'strong'].filter((special) => hasSpecial(character, special));
  return numberIn(character.sheet, 'hp') + hardy.length * SPECIAL_HP;
}

function fightingRank(character: Character): (typeof FIGHTING_RANKS)[number] | undefined {
  const hp = rankHp(character);
  return FIGHTING_RANKS.find((rank) => hp >= rank.hp);
}

function magicRank({ sheet }: Character): (typeof MAGIC_RANKS)[number] | undefined {
  return MAGIC_RANKS.find((rank) => numberIn(sheet, 'sp') >= rank.sp);
}

export function attacksOf(character: Character): number {
  return fightingRank(character)?.attacks ?? 1;
}

/** Someone whose only SP come from gear casts as an Initiate does. */
export function magicDieOf(character: Character): string {
  return magicRank(character)?.die ?? 'd4';
}

export function resistanceOf(character: Character): Sourced {
  const rank = magicRank(character);
  return summed([[rank?.name ?? '', rank?.resistance ?? 0], ...fromTalismans(character, 'resistance')]);
}

function shieldOf(character: Character): string | null {
  if (equipped(character, 'shield')) return 'shield';
  if (equipped(character, 'armour')?.values.asShield === true) return 'armour as shield';
  return hasCondition(character, 'parrying') ? 'parry' : null;
}

function wearsHeavy(character: Character): boolean {
  return equipped(character, 'armour')?.values.weight === 'heavy';
}

/** `beyond` names what else counts against this one attack, past a player character's limit. */
export function armourOf(character: Character, beyond: string[] = []): Sourced {
  const shield = shieldOf(character);
  const own = summed([
    [shield ?? '', Number(shield !== null)],
    ['heavy armour', Number(wearsHeavy(character))],
    ['Warrior', Number(rankHp(character) >= WARRIOR_HP)],
    ['Agility', Number(hasSpecial(character, 'agility') && !wearsHeavy(character))],
    ['natural', numberIn(character.sheet, 'hide')],
  ]);
  const limited = character.role === 'pc' && own.value > MOST_PLAYER_ARMOUR;
  const further = [...(character.sheet.giant === true ? ['giant'] : []), ...beyond];
  return {
    value: (limited ? MOST_PLAYER_ARMOUR : own.value) + further.length,
    sources: [...own.sources, ...(limited ? [`at most ${MOST_PLAYER_ARMOUR}`] : []), ...further],
  };
}

/** A Warrior's weapon counts as one step longer. Between two Warriors that cancels out. */
export function reachOf(character: Character): Sourced {
  const weapon = equipped(character, 'weapon');
  const steps = REACHES.findIndex(({ id }) => id === (weapon ? textIn(weapon.values, 'reach') : 'touch'));
  const warrior = rankHp(character) >= WARRIOR_HP;
  return { value: steps + Number(warrior), sources: [weapon?.name ?? 'unarmed', ...(warrior ? ['Warrior'] : [])] };
}

export function out(character: Character): string | null {
  if (hasCondition(character, 'dead')) return 'Dead';
  return (character.tracks.hp ?? 0) > 0 ? null : 'Down';
}

export function profile(character: Character): Profile {
  const worn = equipped(character, 'armour');
  const fighting = fightingRank(character);
  const magic = magicRank(character);
  const maxima = {
    hp: rankHp(character) + (worn ? ARMOUR_HP + numberIn(worn.values, 'hp') : 0),
    sp: numberIn(character.sheet, 'sp') + summed(fromTalismans(character, 'sp')).value,
  };
  const stat = (id: string, label: string, { value, sources }: Sourced): Stat => ({
    id,
    label,
    value: String(value),
    ...(sources.length > 0 && { because: sources.join(', ') }),
  });
  const attacks = attacksOf(character);
  const resistance = resistanceOf(character);
  const stats: Stat[] = [
    { ...stat('armour', 'Armour', armourOf(character)), glance: true },
    stat('attacks', 'Attacks', { value: attacks, sources: fighting && attacks > 1 ? [fighting.name] : [] }),
    { ...stat('reach', 'Reach', reachOf(character)), glance: true },
  ];
  if (maxima.sp > 0)
    stats.push({ id: 'magic', label: 'Magic die', value: magicDieOf(character), because: magic?.name ?? 'gear' });
  if (resistance.value > 0) stats.push(stat('resistance', 'Magic Resistance', resistance));
  if (wearsHeavy(character)) stats.push({ id: 'pace', label: 'Pace', value: 'Slow', because: 'heavy armour' });
  return { title: [fighting?.name, magic?.name].filter(Boolean).join(' and '), maxima, stats };
}
