import type { ImportedAttack, ImportedCreature } from '../../../shared/creatures.ts';
import { signed } from '../../../shared/words.ts';
import { spacedWords } from './names.ts';

/** An attack as it is made in a round. One that is used `alone` takes the place of the others. */
export type Blow = Omit<ImportedAttack, 'bonus'> & {
  bonus: number;
  alone: boolean;
  /** A second damage on the same hit, and the words that follow it. */
  extra: { damage: string; words: string } | null;
  /** Set where the target saves, and nothing is rolled to hit. */
  save: { dc: number; ability: string } | null;
};

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = `(${NUMBERS.join('|')})`;
/** “And” may join much else, so it counts only straight after the first damage. */
const RIDER =
  /(?:damage,? plus|^(?:(?!damage)[^])*damage,? and) (?:\d+ \((\d+d\d+(?: ?[+-] ?\d+)?)\)|(\d+(?:d\d+(?: ?[+-] ?\d+)?)?)) (\p{L}+) damage([^.]{0,20})/iu;
/** What may follow a rider that comes with every hit. */
const NO_CONDITION = /^(?: ?(?:$|[;)])|,? (?:and|or|plus|in melee) | \((?:already )?included\b)/i;
/** No old-school attack table climbs for ever. */
const BEST_BONUS_BY_DICE = 15;

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** How often each attack is made, by a sentence such as "It makes one attack with its bite and two with its claws". */
function countsIn(routine: string, attacks: ImportedAttack[]): number[] {
  const sentence = routine.split('.').find((each) => new RegExp(`\\b${NUMBER}\\b.*attack`, 'i').test(each)) ?? '';
  const words = spacedWords(sentence);
  const countBefore = (pattern: string, text: string): number =>
    NUMBERS.indexOf(new RegExp(` ${NUMBER} ${pattern}`, 'u').exec(text)?.[1] ?? '') + 1;
  const [firstWay = ''] = words.split(/ or (?=(?:it|one|two|three|four)\b)/);
  const counts = attacks.map(({ name }) => {
    const stem = spacedWords(name.replace(/\(.*/, '')).trim().replace(/s$/, '');
    return stem ? countBefore(`(?:(?:melee |ranged )?attacks? )?(?:with \\p{L}+ |to )?${stem}`, firstWay) : 0;
  });
  if (counts.some(Boolean)) return counts;
  return attacks.map((_, at) => (at > 0 ? 0 : countBefore('(?:\\p{L}+ ){0,2}attacks', words) || 1));
}

function saveIn({ bonus, text }: ImportedAttack): Blow['save'] {
  const found = /\bDC (\d\d?) (\p{L}+) sav|(?<!\p{L})(\p{L}+) Saving Throw: DC (\d\d?)/iu.exec(text) ?? [];
  const [dc, ability] = [found[1] ?? found[4], found[2] ?? found[3]];
  return bonus === null && dc && ability ? { dc: Number(dc), ability } : null;
}

function extraIn({ bonus, damage, text }: ImportedAttack): Blow['extra'] {
  const [, bracketed, bare, words = '', following = ''] = RIDER.exec(text) ?? [];
  // A line's end closes the sentence, unless the text was only wrapped there.
  const sequel = following.replace(/\n\s*[^\s\p{Ll}(][^]*/u, '').replace(/\s+/g, ' ');
  // Where nothing is rolled to hit, all of the damage hangs on the save.
  if (!NO_CONDITION.test(sequel) && !(bonus === null && /^ on a fail/i.test(sequel))) return null;
  const extra = (bracketed ?? bare)?.replaceAll(' ', '');
  // Where the hit itself has no figure, the rider's was taken for its damage.
  const isCounted = extra === damage && text.replaceAll(' ', '').split(extra).length < 3;
  return extra && !isCounted ? { damage: extra, words } : null;
}

/** The attacks that can be rolled. One with no damage, such as a gaze, is left to the notes, unless it is a weapon. */
export function blowsOf({ attacks: all, attackBonus, hitDice, scores, rest }: ImportedCreature): Blow[] {
  const attacks = all.filter(({ name, damage }) => damage !== null || /\bweapons?\b/i.test(name));
  const byDice = hitDice && Math.min(Math.floor(hitDice.count), BEST_BONUS_BY_DICE);
  const usualBonus = attackBonus ?? byDice ?? 2 + Math.max(0, modifierOf(scores.str ?? 10));
  // Where attacks are told in sentences, they are a menu, and only a "Multiattack" makes several of them at once.
  const routine = rest.find(({ label }) => /^multi-?attack/i.test(label))?.text;
  const isMenu = routine !== undefined || attacks.some(({ bonus, text }) => bonus !== null && text.length > 40);
  const aimed = attacks.filter((attack) => !saveIn(attack));
  const counts = isMenu ? countsIn(routine ?? '', aimed) : aimed.map(({ count, instead }) => (instead ? 0 : count));
  return attacks.map((attack) => {
    const count = counts[aimed.indexOf(attack)] ?? 0;
    return {
      ...attack,
      count: count || attack.count,
      alone: count === 0,
      bonus: attack.bonus ?? usualBonus,
      extra: extraIn(attack),
      save: saveIn(attack),
    };
  });
}

export function wordAttack({ name, count, bonus, damage }: ImportedAttack): string {
  const words = [count > 1 && `${count} ×`, name, bonus !== null && signed(bonus), damage && `(${damage})`];
  return words.filter(Boolean).join(' ');
}
