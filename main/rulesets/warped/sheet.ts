import type { Character, Stat } from '../../../shared/character.ts';
import type { Display } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { capitalised, counted, signed } from '../../../shared/words.ts';
import { carried } from '../../engine/gear.ts';
import type { Profile } from '../../engine/ruleset.ts';
import { hasCondition } from '../../engine/scene.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { armourPenalty, coverageOf, protection, worn } from './armour.ts';
import { ALL_OVER, placeIn, usesLocations } from './bodies.ts';
import { constant } from './constants.ts';
import { bodyDisplay } from './figures.ts';
import { inHand } from './gear.ts';
import { attackRating, defenceRating, leanings, potencyOf, spellFigures, will } from './ratings.ts';
import { inPlay, scaleOf, sheetScaleOf } from './scale.ts';
import { sumOf, wordTerms, type Term } from './terms.ts';
import { pain, pointsIn, sparedDeathTest, woundsOf, worstOf } from './wounds.ts';

export function out(character: Character): string | null {
  if (hasCondition(character, 'dead')) return 'Dead';
  if (hasCondition(character, 'coma')) return 'In a coma';
  return hasCondition(character, 'unconscious') ? 'Unconscious' : null;
}

export function isStanding(character: Character): boolean {
  return out(character) === null;
}

function fightingStats(character: Character, options: Values): Stat[] {
  const weapon = inHand(character);
  const rating = attackRating(character, weapon, options);
  const stat = (id: 'attack' | 'defence' | 'initiative', base: Term[]): Stat => {
    const terms = [...base, ...leanings(character, 'balanced', id, options)];
    return { id, label: capitalised(id), value: signed(sumOf(terms)), because: wordTerms(terms) };
  };
  return [
    { ...stat('attack', rating), glance: true },
    stat('defence', defenceRating(character, options)),
    stat('initiative', rating),
    { id: 'potency', label: 'Potency', value: String(potencyOf(weapon, options)), because: weapon.name },
    { id: 'tolerance', label: 'Tolerance', value: signed(will(character, options).by), because: 'Will' },
  ];
}

function armourStats(character: Character, options: Values): Stat[] {
  if (worn(character).length === 0) return [];
  const weight = 0 - protection(character, { location: ALL_OVER }, options).by;
  const because = `coverage ${coverageOf(character, options)}, penalty ${0 - armourPenalty(character, options).by}`;
  return [{ id: 'armour', label: 'Armour', value: String(weight), because, glance: true }];
}

function spellStats(character: Character, options: Values): Stat[] {
  return carried(character, 'spell').map((spell, at) => {
    const { potency, range, radius } = spellFigures(character, spell, options);
    const because = `range ${range}${radius > 0 ? `, radius ${radius}` : ''}`;
    return { id: `spell ${at}`, label: spell.name, value: String(potency), because };
  });
}

function woundStats(character: Character, options: Values): Stat[] {
  const wounds = woundsOf(character, options);
  if (wounds.length === 0) return [];
  const value = wounds.map(({ points }) => points).join(', ');
  const stats: Stat[] = [{ id: 'wounds', label: 'Wounds', value, glance: true, harm: true }];
  const ache = pain(character, options);
  if (ache.by < 0) stats.push({ id: 'pain', label: 'Pain', value: signed(ache.by), because: ache.sources?.join(', ') });
  if (sparedDeathTest(character, options) === null) {
    const because = `${pointsIn(wounds)} points in all, the worst ${worstOf(wounds)}`;
    stats.push({ id: 'death', label: 'Death test', value: 'Due', because });
  }
  return stats;
}

function scaleStats(character: Character, options: Values): Stat[] {
  const written = sheetScaleOf(character);
  if (written === scaleOf(options)) return [];
  const [value, dice] = written > 1 ? ['÷5', 'd100'] : ['×5', 'a d20'];
  return [{ id: 'scale', label: 'Sheet’s figures', value, because: `written for ${dice}` }];
}

function woundList(character: Character, options: Values): Display {
  const entries = rowsIn(character.sheet, 'wounds').map((row) => {
    const points = inPlay(numberIn(row, 'points'), character, options);
    const place = placeIn(row, 'location');
    return { text: `${counted(points, 'point')}${place ? `, ${place}` : ''}`, note: textIn(row, 'cause') };
  });
  return { kind: 'list', label: 'Wounds', entries, room: 5 };
}

export function maxima({ role, tracks }: Character): Record<string, number> {
  const heroic = role === 'pc' || role === 'npc' || (tracks.hero ?? 0) > 0;
  return heroic ? {} : { hero: 0 };
}

export function profile(character: Character, options: Values): Profile {
  const { sheet } = character;
  const archetype = textIn(sheet, 'archetype').trim();
  const body = usesLocations(options) ? [bodyDisplay(character, options, 'Body')] : [];
  return {
    title: archetype ? `${archetype}, level ${numberIn(sheet, 'level')}` : '',
    maxima: maxima(character),
    stats: [woundStats, fightingStats, armourStats, spellStats, scaleStats].flatMap((stats) =>
      stats(character, options),
    ),
    displays: [...body, woundList(character, options)],
    harm: Math.min(1, pointsIn(woundsOf(character, options)) / (constant(options, 'deadly_wounds') * scaleOf(options))),
  };
}
