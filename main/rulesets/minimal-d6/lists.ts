import type { Choice, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import { choicesIn } from '../../engine/choices.ts';

/** In the order of the specials edition's d8. */
export const ROLLED_SPECIALS: Choice[] = [
  { id: 'monk', label: 'Monk', text: 'Fists and small weapons strike with no penalty. +2 HP.' },
  {
    id: 'strong',
    label: 'Strong',
    text: 'Feats of strength, 2 more items and +2 HP. Re-rolls 1s in melee, and 2s too with a heavy weapon.',
  },
  { id: 'agility', label: 'Agility', text: 'Feats of agility, and +1 armour when unencumbered.' },
  { id: 'marksman', label: 'Marksman', text: 'A turn’s aim adds a d4 to the next shot.' },
  { id: 'fend', label: 'Fend', text: 'With a staff or sword, may drop a poor attack for a shield’s +1 armour.' },
  {
    id: 'healer',
    label: 'Healer',
    text: 'Restores a d6 of HP for 1 point of magic. For 3, a second d6 says to how many people.',
  },
  { id: 'divination', label: 'Divination', text: 'In quiet, 2 points of magic answer a question with yes or no.' },
  { id: 'charm', label: 'Charm', text: 'A d6 for each point of magic spent; each 6 improves a reaction by a step.' },
];

export const SPECIALS: Choice[] = [
  ...ROLLED_SPECIALS,
  {
    id: 'parry',
    label: 'Parry',
    text: 'With a light weapon, may make an attack roll a 1, to count as shielded and strike at +1 next turn.',
  },
];

export const FIRST_SPELLS: Choice[] = [
  { id: 'heal', label: 'Heal', text: 'Heals the magic die in HP, harms the undead by as much, or lifts a curse.' },
  { id: 'cold', label: 'Cold', text: 'Deals the magic die in damage, and slows for as many turns.' },
  { id: 'scry', label: 'Scry', text: 'A one-word answer. Once the list of words is full, answers come from it.' },
  {
    id: 'wink',
    label: 'Wink',
    text: 'Flickers out of melee or into hiding, spared the magic die in this turn’s damage.',
  },
  { id: 'bird', label: 'Bird', text: 'Becomes the school’s bird, with speed 1d10 and at most 6 HP.' },
  { id: 'tame', label: 'Tame', text: 'A magic die above 2 + Magic Resistance improves a reaction by a step.' },
];

/** Nobody starts with these. */
export const FOUND_SPELLS: Choice[] = [
  { id: 'neutralize-poison', label: 'Neutralize Poison', text: 'Ends every poison in one creature.' },
  { id: 'stone-to-flesh', label: 'Stone to Flesh', text: 'Brings back any statue, however old.' },
];

export const SPELLS: Choice[] = [...FIRST_SPELLS, ...FOUND_SPELLS];

/** The spells that can be learned, a ruleset file's among them. The rare ones must have been `met`. */
export function spellsOpen({ fields }: RulesetInfo, met: string[] = []): Choice[] {
  const rare = choicesIn(fields, 'met').map(({ id }) => id);
  return choicesIn(fields, 'spells').filter(({ id }) => met.includes(id) || !rare.includes(id));
}

export const POISONS: Choice[] = [
  { id: 'deadly', label: 'Deadly', text: 'Kills in 2d6 turns, unless treated.' },
  { id: 'lingering', label: 'Lingering', text: 'A d6 counter drops with each night or exertion, and kills at 0.' },
  { id: 'numbing', label: 'Numbing, for turns', text: 'Helpless for d6 − 1 turns.' },
  { id: 'narcotic', label: 'Numbing, for hours', text: 'Helpless for d6 − 1 hours.' },
];

export const GAZES: Choice[] = [
  { id: 'averted', label: 'Fought looking away', text: 'Attacks are at −1. Whoever totals under 2 is stone.' },
  {
    id: 'paralysing',
    label: 'Paralysing',
    text: 'Leaves d6 − 1 turns to break the line of sight, and then petrifies.',
  },
  { id: 'held', label: 'Held for a turn', text: 'Petrifies only if it is held for a whole turn.' },
  { id: 'wearing', label: 'Wearing down', text: 'Takes a d6 of HP through any armour, and petrifies at 0.' },
];

/** Worst first. `upTo` is the highest 2d6 that gives it. */
export const REACTIONS = [
  { id: 'attacks', label: 'Attacks', upTo: 2 },
  { id: 'hostile', label: 'Hostile', upTo: 5 },
  { id: 'unsure', label: 'Unsure', upTo: 8 },
  { id: 'open', label: 'Open', upTo: 11 },
  { id: 'friendly', label: 'Friendly', upTo: Infinity },
];

export const NONE: Choice = { id: 'none', label: 'None' };

export function labelIn(choices: Choice[], id: string): string {
  return choices.find((choice) => choice.id === id)?.label ?? id;
}

export function isLadder(options: Values): boolean {
  return options.edition !== 'specials';
}

/** Both editions keep their magic on one track, under two names. */
export function pointsIn(options: Values): string {
  return isLadder(options) ? 'SP' : 'MP';
}
