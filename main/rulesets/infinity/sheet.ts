import type { Character, Stat } from '../../../shared/character.ts';
import type { Display } from '../../../shared/display.ts';
import type { Values } from '../../../shared/ruleset.ts';
import { capitalised, numeral, signed } from '../../../shared/words.ts';
import type { Profile } from '../../engine/ruleset.ts';
import { numberIn, textIn, type Sourced } from '../../engine/values.ts';
import { outlookFor } from './healing.ts';
import {
  attackOf,
  damageOf,
  defenceOf,
  isLead,
  ratingOf,
  skillsOf,
  stuntFor,
  toughnessOf,
  weaponInHand,
} from './ratings.ts';
import {
  bandOf,
  DEAD,
  DYING,
  FALTERING,
  flatPenaltyOf,
  injuriesOf,
  injuryName,
  startOfBand,
  woundsOf,
} from './wounds.ts';

function stat(id: string, label: string, { value, sources }: Sourced): Stat {
  return { id, label, value: numeral(value), because: sources.join(', ') };
}

function stateOf(character: Character, options: Values): Stat {
  const penalty = flatPenaltyOf(character, options);
  const from = (rank: number): number => startOfBand(rank, options);
  return {
    id: 'state',
    label: 'State',
    value: woundsOf(character) === 0 ? 'Unhurt' : capitalised(bandOf(character, options).state),
    because:
      penalty > 0
        ? `−${penalty} to rolls and defences`
        : `hurt at ${from(1)}, faltering ${from(FALTERING)}, dying ${from(DYING)}`,
  };
}

function skillsDisplay(character: Character): Display[] {
  const facts = skillsOf(character).map((skill) => {
    const { value, sources } = ratingOf(character, skill);
    const stunt = stuntFor(character, skill);
    const talent = stunt ? `; Stunt ${signed(numberIn(stunt, 'bonus'))} on rolls` : '';
    return { label: skill, value: String(value), because: sources.join(', ') + talent };
  });
  return facts.length > 0 ? [{ kind: 'facts', label: 'Skill Ratings', facts }] : [];
}

function injuriesDisplay(character: Character, options: Values): Display {
  const entries = injuriesOf(character).map((injury) => ({
    text: injuryName(injury),
    note: `${capitalised(textIn(injury, 'severity'))}: ${outlookFor(injury, options)}`,
  }));
  return { kind: 'list', label: 'Injuries', entries, room: 4 };
}

export function maxima({ sheet }: Character, options: Values): Record<string, number> {
  const resolve = numberIn(sheet, 'resolve');
  return { wounds: startOfBand(DEAD, options), resolve, recovery: Number(resolve > 0) };
}

export function profile(character: Character, options: Values): Profile {
  const { sheet } = character;
  const weapon = weaponInHand(character);
  const lead = isLead(character);
  const morale = numberIn(sheet, 'morale');
  const resists = numberIn(sheet, 'resists');
  const stats: Stat[] = [
    { ...stat('attack', 'Attack', attackOf(character, weapon)), glance: true },
    { ...stat('defence', 'Defence', defenceOf(character, 'close')), glance: true },
    stat('rangedDefence', 'Defence at range', defenceOf(character, 'ranged')),
    stat('damage', 'Damage', damageOf(character, weapon)),
    stat('toughness', 'Toughness', toughnessOf(character)),
    stateOf(character, options),
  ];
  if (resists > 0) stats.push(stat('resists', 'Resists at', { value: resists, sources: ['any interaction'] }));
  if (!lead) {
    const sources = [`breaks at Advantage +${morale + 1}`];
    stats.push({ ...stat('morale', 'Morale', { value: morale, sources }), glance: true });
  }
  return {
    title: lead ? 'Lead' : 'Extra',
    maxima: maxima(character, options),
    stats,
    displays: [...skillsDisplay(character), injuriesDisplay(character, options)],
  };
}
