import type { Character, Stat } from '../../../shared/character.ts';
import type { Display } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { Profile } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, picksIn, type Sourced } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { GAZES, isLadder, POISONS, REACTIONS } from './lists.ts';
import {
  armourOf,
  attacksOf,
  burdenOf,
  equipped,
  fightingRank,
  itemsWithSpecials,
  knowsSpell,
  loadOf,
  magicFaces,
  magicRank,
  MOST_IN_ITEMS,
  mostHp,
  mostPoints,
  reachOf,
  resistanceOf,
  wordsOf,
} from './sheet.ts';

function stat(id: string, label: string, value: string | number, because?: string | false): Stat {
  return { id, label, value: String(value), ...(because && { because }) };
}

const sourced = (id: string, label: string, { value, sources }: Sourced): Stat =>
  stat(id, label, value, sources.join(', '));

function magicStats(character: Character, options: Values): Stat[] {
  const magic = magicRank(character, options);
  const resistance = resistanceOf(character, options);
  const stats: Stat[] = [];
  if (isLadder(options) && mostPoints(character) > 0) {
    const light = knowsSpell(character, options, 'light') ? ', with Light' : '';
    stats.push(stat('magic', 'Magic die', `d${magicFaces(character, options)}`, `${magic?.name ?? 'gear'}${light}`));
  }
  if (!isLadder(options) && magic) stats.push(stat('rank', 'Magic Rank', magic.rank, magic.name));
  return resistance.value > 0 ? [...stats, sourced('resistance', 'Magic Resistance', resistance)] : stats;
}

function paceStats(character: Character, options: Values): Stat[] {
  if (hasCondition(character, 'bird')) return [stat('pace', 'Pace', '1d10', 'a bird')];
  const because = hasCondition(character, 'slowed') ? 'slowed' : burdenOf(character, options);
  return because ? [stat('pace', 'Pace', 'Slow', because)] : [];
}

function limitStats(character: Character, options: Values): Stat[] {
  const { items, limit } = loadOf(character, options);
  const learned = picksIn(character.sheet, 'specials').length;
  const most = constant(options, 'most_specials');
  const idle = itemsWithSpecials(character)
    .slice(MOST_IN_ITEMS)
    .map(({ name }) => name);
  const stats = character.role === 'pc' || items > limit ? [stat('load', 'Items', `${items} of ${limit}`)] : [];
  if (!isLadder(options) && learned > 0) {
    stats.push(stat('learned', 'Specials learned', `${learned} of ${most}`, learned > most && 'too many'));
  }
  if (idle.length > 0)
    stats.push(stat('idle', 'Idle items', idle.join(', '), `only ${MOST_IN_ITEMS} can lend a special`));
  return stats;
}

function dangerStats(character: Character): Stat[] {
  const gaze = GAZES.find(({ id }) => id === character.sheet.gaze);
  const venom = POISONS.find(({ id }) => id === equipped(character, 'weapon')?.values.venom);
  return [...(gaze ? [stat('gaze', 'Gaze', gaze.label)] : []), ...(venom ? [stat('venom', 'Venom', venom.label)] : [])];
}

function displaysOf(character: Character, options: Values): Display[] {
  const displays: Display[] = [];
  const left = numberIn(character.sheet, 'lingering');
  if (left > 0) {
    displays.push({
      kind: 'facts',
      label: 'Lingering poison',
      facts: [{ label: 'Counter', value: String(left), because: 'drops each night or exertion, and kills at 0' }],
      buttons: [
        { label: 'Exertion', actor: character.id, action: 'exert' },
        { label: 'Rest', hint: 'Rolls the counter anew. A 6 cures.', actor: character.id, action: 'rest' },
      ],
    });
  }
  if (knowsSpell(character, options, 'scry')) {
    const words = wordsOf(character);
    const room = magicFaces(character, options);
    const label = `Scry’s words (${words.length} of ${room})`;
    displays.push({ kind: 'list', label, entries: words.map((text) => ({ text })), room });
  }
  return displays;
}

export function maxima(character: Character): Record<string, number> {
  return { hp: mostHp(character), sp: mostPoints(character) };
}

export function profile(character: Character, options: Values): Profile {
  const fighting = fightingRank(character, options);
  const attacks = attacksOf(character, options);
  const reaction = REACTIONS.find(({ id }) => id === character.sheet.reaction);
  return {
    title: [fighting?.name, magicRank(character, options)?.name].filter(Boolean).join(' and '),
    maxima: maxima(character),
    stats: [
      { ...sourced('armour', 'Armour', armourOf(character, options)), glance: true },
      stat('attacks', 'Attacks', attacks, attacks > 1 && fighting?.name),
      { ...sourced('reach', 'Reach', reachOf(character, options)), glance: true },
      ...magicStats(character, options),
      ...dangerStats(character),
      ...paceStats(character, options),
      ...limitStats(character, options),
      ...(reaction ? [stat('reaction', 'Reaction', reaction.label)] : []),
    ],
    displays: displaysOf(character, options),
    omits: picksIn(character.sheet, 'spells').length > 0 ? [] : ['Magic'],
  };
}
