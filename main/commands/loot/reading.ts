import type { Currency } from '../../../shared/things.ts';
import type { FindLine } from '../../../shared/views/loot.ts';
import { capitalised, folded } from '../../../shared/words.ts';
import { findDice } from '../../dice/index.ts';
import { JOINING_WORDS, NUMBER_WORDS, stem } from '../../../shared/nouns.ts';

/** What a text is read against: the campaign's coins, the game's gear, and the creatures, which are never loot. */
export type Vocabulary = { currencies: Currency[]; gear: string[]; creatures: string[] };

const MOST_LINES = 100;
const LONGEST_NAME = 5;
const CLAUSE_END = /[;:()\n!?]|,(?!\d{3})|(?<!\d),|\.(?!\d)|\s(?:and|plus|&)\s/i;
const MONEY = new Set(['coin', 'piece'].map(stem));
const STRETCHES = new Set('round turn minute hour day night week month year foot feet yard mile'.split(' ').map(stem));
const CONTAINERS = new Set('purse pouch bag sack chest box coffer hoard pile'.split(' ').map(stem));
const ENDS_A_NAME = new Set([...JOINING_WORDS, 'worth', 'holding', 'containing', 'lies', 'lie', 'holds', 'each']);

/** A form that "Torches" and "torch" share. */
export function nameKey(name: string): string {
  return folded(name).split(/\s+/).map(stem).join(' ');
}

function currencyIn(words: string[], currencies: Currency[]): Currency | undefined {
  const bare = (name: string): string =>
    nameKey(name)
      .split(' ')
      .filter((word) => !MONEY.has(word) && word !== 'of')
      .join(' ');
  const said = bare(words.join(' '));
  if (said === '') return words.some((word) => nameKey(word) === 'coin') ? currencies[0] : undefined;
  return currencies.find(({ name, short }) => bare(name) === said || nameKey(short) === said);
}

function countOf(word: string): string | null {
  const plain = word.toLowerCase();
  if (/^\d[\d,]*$/.test(plain)) return plain.replaceAll(',', '');
  if (['a', 'an', 'some'].includes(plain)) return '1';
  return NUMBER_WORDS.get(plain)?.toString() ?? null;
}

type Phrase = { count: string | null; words: string[] };

/** Each count in a clause with the words after it, behind whatever stands before the first. */
function phrasesOf(clause: string): Phrase[] {
  const phrases: Phrase[] = [{ count: null, words: [] }];
  const readWords = (text: string): void => {
    for (const word of text.match(/\d[\d,]*|[\p{L}$£€][\p{L}\p{M}’'-]*/gu) ?? []) {
      const count = countOf(word);
      if (count === null) phrases.at(-1)?.words.push(word);
      else phrases.push({ count, words: [] });
    }
  };
  let from = 0;
  for (const { offset, length, dice } of findDice(clause)) {
    readWords(clause.slice(from, offset));
    phrases.push({ count: dice, words: [] });
    from = offset + length;
  }
  readWords(clause.slice(from));
  return phrases;
}

function lineOf({ count, words }: Phrase, isAlone: boolean, known: Vocabulary): FindLine | null {
  const end = words.findIndex((word) => word !== 'of' && ENDS_A_NAME.has(word.toLowerCase()));
  const named = words.slice(0, end < 0 ? LONGEST_NAME : Math.min(end, LONGEST_NAME));
  if (named[0] === 'of') named.shift();
  const isOpen = named.at(-1) === 'of';
  if (isOpen) named.pop();
  const key = nameKey(named.join(' '));
  if (key === '' || known.creatures.some((name) => ` ${key} `.includes(` ${nameKey(name)} `))) return null;
  // "A purse of 12 silver" is the silver.
  if (isOpen && CONTAINERS.has(nameKey(named.at(-1) ?? ''))) return null;
  const gear = known.gear.find((name) => nameKey(name) === key);
  if (count === null && !gear && !(isAlone && words.length <= 2)) return null;
  if (STRETCHES.has(key)) return null;
  const currency = gear ? undefined : currencyIn(named, known.currencies);
  if (currency) return { count: count ?? '1', currency: currency.id, name: '' };
  return { count: count ?? '1', currency: null, name: gear ?? capitalised(named.join(' ')) };
}

/** A first guess at the coins and things in a piece of prose, for the GM to correct. */
export function readFind(text: string, known: Vocabulary): FindLine[] {
  return text
    .split(CLAUSE_END)
    .flatMap((clause) => {
      const phrases = phrasesOf(clause);
      return phrases.flatMap((phrase) => lineOf(phrase, phrases.length === 1, known) ?? []);
    })
    .slice(0, MOST_LINES);
}
