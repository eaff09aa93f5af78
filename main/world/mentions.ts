import type { CreatureLink } from '../../shared/tables.ts';
import { capitalised, folded } from '../../shared/words.ts';
import { findDice } from '../dice/index.ts';
import { JOINING_WORDS, MEASURES, NUMBER_WORDS, singular, stem } from '../../shared/nouns.ts';

export type Creature = { id: number; name: string };

/** Stands in a sentence for a creature that a link has named outright. */
export const LINKED = '\ufffc';

type Token =
  | { kind: 'count'; text: string }
  | { kind: 'word'; text: string; plain: string; stem: string }
  | { kind: 'mark'; text: string };

/** How many words may stand between a count and its creature: "2d4 lean, hungry wolves" has two. */
const MOST_ADJECTIVES = 2;
const WORDS_AND_MARKS = /[\p{L}\p{N}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|[^\s\p{L}\p{N}]/gu;

function tokenOf(text: string): Token {
  const plain = folded(text);
  const number = /^\d{1,6}$/.test(plain) ? Number(plain) : NUMBER_WORDS.get(plain);
  if (number !== undefined) return { kind: 'count', text: String(number) };
  return /^[\p{L}\p{N}]/u.test(text) ? { kind: 'word', text, plain, stem: stem(plain) } : { kind: 'mark', text };
}

function tokensOf(text: string): Token[] {
  const prose = (part: string): Token[] => (part.match(WORDS_AND_MARKS) ?? []).map(tokenOf);
  const tokens: Token[] = [];
  let read = 0;
  for (const { offset, length, dice } of findDice(text)) {
    tokens.push(...prose(text.slice(read, offset)), { kind: 'count', text: dice });
    read = offset + length;
  }
  return [...tokens, ...prose(text.slice(read))];
}

const keyOf = (token: Token | undefined): string => (token?.kind === 'word' ? token.stem : (token?.text ?? ''));

function firstKeyOf(name: string): string {
  // Plain words hold no dice, unless they are Fudge dice.
  const word = /df/i.test(name) ? undefined : /^([a-z]+)(?: [a-z ]*)?$/i.exec(name)?.[1];
  return keyOf(word === undefined ? tokensOf(name)[0] : tokenOf(word));
}

/** A quick test, for going through every table: false only of a text that cannot mention this name. */
export function mayMention(name: string): (text: string) => boolean {
  const word = tokensOf(name).find((token) => token.kind === 'word');
  const verdicts = new Map<string, boolean>();
  const matches = (text: string): boolean => {
    const verdict = verdicts.get(text) ?? keyOf(tokenOf(text)) === word?.stem;
    verdicts.set(text, verdict);
    return verdict;
  };
  return (text) => !word || (text.match(WORDS_AND_MARKS) ?? []).some(matches);
}

/** Finds the creatures that a table's entry names, and how many of each. */
export class Mentions {
  /** By the first word of the name, the longest name first. */
  readonly #byFirstWord = new Map<string, (Creature & { keys: string[] })[]>();
  /** Of thousands of names, only those whose first word comes up are read further. */
  readonly #unread: Map<string, Creature[]>;

  constructor(bestiary: Creature[]) {
    this.#unread = Map.groupBy(bestiary, ({ name }) => firstKeyOf(name));
  }

  /** The creature with just this name, in the singular or the plural. */
  named(name: string): Creature | undefined {
    const tokens = tokensOf(name);
    const found = this.#creatureAt(tokens, 0);
    return found?.keys.length === tokens.length ? found : undefined;
  }

  /** Those of the bestiary wherever they are named, and others only where they are counted. `linked` fill each `LINKED`. */
  in(text: string, linked: Creature[] = []): CreatureLink[] {
    const tokens = tokensOf(text);
    const links: (CreatureLink & { at: number })[] = [];
    const taken = new Set<number>();
    let placed = 0;
    for (let at = 0; at < tokens.length; at++) {
      const outright = tokens[at]?.text === LINKED ? linked[placed++] : undefined;
      const creature = outright ? { ...outright, keys: [LINKED] } : this.#creatureAt(tokens, at);
      if (!creature) continue;
      const end = at + creature.keys.length;
      const countAt = countBefore(tokens, at, taken) ?? bracketedCountAfter(tokens, end);
      if (countAt !== undefined || !links.some((link) => link.creatureId === creature.id)) {
        const count = countAt === undefined ? '1' : (tokens[countAt]?.text ?? '1');
        links.push({ at, creatureId: creature.id, name: creature.name, count });
      }
      if (countAt !== undefined) taken.add(countAt);
      at = end - 1;
    }
    tokens.forEach((token, at) => {
      const name =
        token.kind === 'count' && !taken.has(at) && mayCountStrangers(tokens, at)
          ? strangerCountedAt(tokens, at)
          : null;
      if (name) links.push({ at, creatureId: null, name, count: token.text });
    });
    return links.sort((a, b) => a.at - b.at).map(({ creatureId, name, count }) => ({ creatureId, name, count }));
  }

  #creatureAt(tokens: Token[], at: number): (Creature & { keys: string[] }) | undefined {
    const first = keyOf(tokens[at]);
    const unread = this.#unread.get(first);
    if (unread) {
      const keyed = unread.map(({ id, name }) => ({ id, name, keys: tokensOf(name).map(keyOf) }));
      this.#byFirstWord.set(
        first,
        keyed.toSorted((a, b) => b.keys.length - a.keys.length),
      );
      this.#unread.delete(first);
    }
    return this.#byFirstWord
      .get(first)
      ?.find(({ keys }) => keys.every((key, ahead) => key === keyOf(tokens[at + ahead])));
  }
}

type Word = Extract<Token, { kind: 'word' }>;

function isNamePart(token: Token | undefined): token is Word {
  return token?.kind === 'word' && !JOINING_WORDS.has(token.plain);
}

const isPlural = ({ plain }: Word): boolean => singular(plain) !== plain;

function countBefore(tokens: Token[], nameAt: number, taken: Set<number>): number | undefined {
  let words = 0;
  for (let at = nameAt - 1; at >= 0 && words <= MOST_ADJECTIVES; at--) {
    const token = tokens[at];
    if (token?.kind === 'count') return taken.has(at) ? undefined : at;
    if (token?.text === 'of' && tokens[at - 1]?.kind === 'count') continue;
    if (token?.text === ',' && words > 0) continue;
    if (!isNamePart(token) || isPlural(token)) return undefined;
    words++;
  }
  return undefined;
}

/** As in "Wolves (2d4)". */
function bracketedCountAfter(tokens: Token[], end: number): number | undefined {
  return tokens[end]?.text === '(' && tokens[end + 1]?.kind === 'count' && tokens[end + 2]?.text === ')'
    ? end + 1
    : undefined;
}

/** Dice may anywhere. A plain number does only where it opens a phrase, and so not in "demanding 10 crowns". */
function mayCountStrangers(tokens: Token[], at: number): boolean {
  const before = tokens[at - 1];
  return !/^\d+$/.test(tokens[at]?.text ?? '') || before?.kind !== 'word' || ['and', 'a'].includes(before.plain);
}

/** The singular name of what a count counts, unless that is a measure. */
function strangerCountedAt(tokens: Token[], countAt: number): string | null {
  const words: Word[] = [];
  if (bracketedCountAfter(tokens, countAt - 1) !== undefined) {
    for (let at = countAt - 2; words.length <= MOST_ADJECTIVES; at--) {
      const token = tokens[at];
      if (!isNamePart(token)) break;
      words.unshift(token);
    }
  } else {
    const start = countAt + (tokens[countAt + 1]?.text === 'of' ? 2 : 1);
    for (const token of tokens.slice(start, start + MOST_ADJECTIVES + 1)) {
      if (!isNamePart(token)) break;
      words.push(token);
      if (isPlural(token)) break;
    }
  }
  const noun = words.at(-1);
  if (!noun || MEASURES.has(singular(noun.plain)) || MEASURES.has(words[0]?.plain ?? '')) return null;
  // Dice count something even where its plural has no s, as with "2d6 lizardfolk". A plain number may be anything.
  const countedByDice = !/^\d+$/.test(tokens[countAt]?.text ?? '');
  if (!isPlural(noun) && !(countedByDice && words.length <= MOST_ADJECTIVES)) return null;
  return capitalised([...words.slice(0, -1).map((word) => word.text), singular(noun.text.toLowerCase())].join(' '));
}
