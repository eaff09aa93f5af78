import type { Mark } from '../../shared/table-markup.ts';
import type { CreatureLink } from '../../shared/tables.ts';
import type { Foes } from '../../shared/views/run.ts';
import { numeral } from '../../shared/words.ts';
import { findDice } from '../dice/index.ts';
import { LINKED, type Creature } from './mentions.ts';
import type { Said } from './table-library.ts';

export type Met = { text: string; foes: Foes[] };

type Roll = (label: string, dice: string) => number;
type Words = Extract<Mark, { text: string }>;

const spelling = (dice: string): string => dice.toLowerCase().replace(/\s/g, '').replace(/^1d/, 'd');

/** How words stand in a sentence that is searched for creatures: an escaped letter or digit spoils its word. */
export function saying({ kind, text }: Words): string {
  return kind === 'plain' ? text.replace(/[\p{L}\p{N}\ufffc]/u, 'q') : text.replaceAll(LINKED, '');
}

/** One entry as it is put together. Its dice wait until a stretch of words is whole, as a pick may give part of them. */
export class Wording {
  readonly said: Said = { sentence: '', linked: [] };
  readonly #roll: Roll;
  readonly #rolled: { dice: string; rolled: number }[] = [];
  readonly #nested: Foes[] = [];
  #text = '';
  #waiting = '';
  #plain: { from: number; to: number }[] = [];

  constructor(roll: Roll) {
    this.#roll = roll;
  }

  add(words: Words, said = saying(words)): void {
    const from = this.#waiting.length;
    if (words.kind === 'plain') this.#plain.push({ from, to: from + words.text.length });
    this.#waiting += words.text;
    this.said.sentence += said;
  }

  addCreature(text: string, creature: Creature): void {
    this.add({ kind: 'plain', text }, LINKED);
    this.said.linked.push(creature);
  }

  /** In "2d4 [[Beasts]]", the number counts the one creature that the other table gives. */
  addResult(rollIt: () => Met): void {
    const [, count = '1'] = /(?:^|[\s(])(\d{1,6}) $/.exec(this.finish().slice(-9)) ?? [];
    const { text, foes } = rollIt();
    const [only] = foes;
    const counted = foes.length === 1 && only?.count === 1 ? [{ ...only, count: Number(count) }] : foes;
    this.#nested.push(...counted);
    this.#text += text;
    this.said.sentence += ' ; ';
  }

  /** Rolls the dice that wait, and gives the text so far. */
  finish(): string {
    const waiting = this.#waiting;
    let copied = 0;
    for (const { offset, length, dice } of findDice(waiting)) {
      if (this.#plain.some(({ from, to }) => from < offset + length && offset < to)) continue;
      const [label = dice] = waiting.slice(offset, offset + 60).split(/[,.;:]\s/);
      const rolled = this.#roll(label.trim(), dice);
      this.#rolled.push({ dice, rolled });
      this.#text += waiting.slice(copied, offset) + numeral(rolled);
      copied = offset + length;
    }
    this.#text += waiting.slice(copied);
    [this.#waiting, this.#plain] = ['', []];
    return this.#text;
  }

  /** A count that the text holds is not rolled a second time. */
  foes(links: CreatureLink[]): Foes[] {
    const own = links.map(({ creatureId, name, count }): Foes => {
      if (/^\d+$/.test(count)) return { creatureId, name, count: Number(count) };
      const at = this.#rolled.findIndex(({ dice }) => spelling(dice) === spelling(count));
      const shared = at < 0 ? undefined : this.#rolled.splice(at, 1)[0];
      return { creatureId, name, count: shared?.rolled ?? this.#roll(`How many: ${name}`, count) };
    });
    return [...own, ...this.#nested].filter(({ count }) => count > 0);
  }
}
