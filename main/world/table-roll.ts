import { parseMarks, wordMarks, type LinkMark, type Mark } from '../../shared/table-markup.ts';
import { columnName, rangeWords } from '../../shared/tables.ts';
import type { Foes } from '../../shared/views/run.ts';
import { numeral } from '../../shared/words.ts';
import { GM, total, type Ask } from '../engine/ask.ts';
import { endlessCircle, wordCircle } from './table-circles.ts';
import {
  comesOnce,
  sourceKey,
  sourceName,
  whyOut,
  type HeldEntry,
  type HeldRow,
  type HeldTable,
  type Library,
  type Source,
} from './table-library.ts';
import { standingOdds } from './table-odds.ts';
import { rollRows } from './table-rows.ts';
import { Wording, type Met } from './table-wording.ts';

export type Rolled = Met & { total: number; rows: { id: number; first: boolean }[] };

/** `column` is one column's place, or `each` for a roll of its own on every column. */
export type RollChoices = { modifier?: number; column?: number | 'each' };

const DEEPEST = 30;
const MOST_ROLLS = 500;
const MOST_CHARACTERS = 200_000;

const brief = (text: string): string => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

/** Creatures of one kind make one group. */
function merged(foes: Foes[]): Foes[] {
  const groups = Map.groupBy(foes, ({ creatureId, name }) => creatureId ?? name);
  return [...groups.values()].map((same) => same.reduce((all, { count }) => ({ ...all, count: all.count + count })));
}

function joined(parts: Met[], joint: string): Met {
  const texts = parts.map(({ text }) => text).filter((text) => text !== '');
  return { text: texts.join(joint), foes: merged(parts.flatMap(({ foes }) => foes)) };
}

/** One roll and all that it leads to. Where it cannot go on, its text says why, so that no journey is held up. */
class Rolling {
  readonly #library: Library;
  readonly #ask: Ask;
  readonly #within: Source[] = [];
  readonly #circles = new Map<string, Source[] | null>();
  #rolls = 0;
  #characters = 0;
  #stopped = false;

  constructor(library: Library, ask: Ask) {
    this.#library = library;
    this.#ask = ask;
  }

  table(source: Source, modifier = 0, captioned = false): Rolled {
    const { table } = source;
    const landed = rollRows(source, { modifier, captioned }, this.#library, this.#ask);
    if (!landed) return { text: this.#whyNothing(table), foes: [], total: 0, rows: [] };
    if (landed.rows.length === 0) {
      return { text: `Nothing: no row covers ${numeral(landed.total)}.`, foes: [], total: landed.total, rows: [] };
    }
    const joint = this.#within.length === 0 ? '\n' : '; ';
    this.#within.push(source);
    const met = landed.rows.map((row) => this.#row(source, row, joint));
    this.#within.pop();
    return { ...joined(met, joint), total: landed.total, rows: met.map(({ id, first }) => ({ id, first })) };
  }

  entry(entry: HeldEntry): Met {
    this.#characters += entry.text.length;
    const wording = this.#worded(parseMarks(entry.text));
    const text = wording.finish();
    return { text, foes: merged(wording.foes(this.#library.brings(entry, wording.said, this.#within.at(-1)?.table))) };
  }

  #whyNothing(table: HeldTable): string {
    const rows = this.#library.rowsOf(table);
    const out = (row: HeldRow): ReturnType<typeof whyOut> => whyOut(table, row, this.#library.now);
    if (standingOdds(table.dice, rows, 0, (row) => !out(row)).left.length > 0)
      return `The modifier puts the rows that are left on ${table.name} out of reach.`;
    if (rows.some((row) => out(row) === 'time')) return `Nothing on ${table.name} is for this time of day.`;
    if (rows.some((row) => !out(row))) return `The rows that are left on ${table.name} are out of this roll’s reach.`;
    return `Nothing is left on ${table.name} until it is reset.`;
  }

  #row({ table, column }: Source, row: HeldRow, joint: string): Met & Rolled['rows'][number] {
    const remembers = row.first !== null && !column;
    const first = remembers && !row.firstUsed ? row.first : null;
    const memory = remembers ? `, ${first ? 'first time' : 'not the first time'}` : '';
    const drawn = comesOnce(table, row);
    this.#ask.step({ kind: 'note', text: `row ${rangeWords(row)}${memory}${drawn ? ', now drawn' : ''}` });
    // Before its links are followed, as they may lead back here.
    if (first) this.#library.remember(row, { firstUsed: true });
    if (drawn) this.#library.remember(row, { drawn: true });

    const cells = [first ?? row.entry, ...row.more].flatMap((cell, at) => {
      if (column !== null && at !== column) return [];
      const { text, foes } = this.entry(cell);
      const heading = column === null && table.columns.length > 1 && text !== '' && table.columns[at];
      return { text: heading ? `${heading}: ${text}` : text, foes };
    });
    return { id: row.id, first: first !== null, ...joined(cells, joint) };
  }

  #roll(name: string, label: string, dice: string, caption?: string): number {
    this.#rolls++;
    return this.#ask.roll(name, { label, caption, owner: GM, dice, read: total });
  }

  #worded(marks: Mark[], wording = new Wording((label, dice) => this.#roll('inner', label, dice))): Wording {
    for (const mark of marks) {
      if (mark.kind === 'link') this.#link(mark, wording);
      else if (mark.kind === 'pick') this.#worded(this.#pick(mark.options), wording);
      else wording.add(mark);
    }
    return wording;
  }

  #pick(options: Mark[][]): Mark[] {
    const label = brief(options.map((option) => wordMarks(option) || 'nothing').join(' / '));
    const picked = options[this.#roll('pick', label, `d(${options.length})`, `of ${label},`) - 1] ?? [];
    this.#ask.step({ kind: 'note', text: brief(wordMarks(picked)) || 'nothing' });
    return picked;
  }

  /** Dice are part of a name, and are not rolled. */
  #name(marks: Mark[]): string {
    return marks
      .map((mark) => {
        if (mark.kind === 'pick') return this.#name(this.#pick(mark.options));
        return mark.kind === 'link' ? this.#worded([mark]).finish() : mark.text;
      })
      .join('');
  }

  #link({ target, shown }: LinkMark, wording: Wording): void {
    const name = this.#name(target);
    const found = this.#library.target(name, this.#within.at(-1)?.table);
    if (found?.kind === 'table') wording.addResult(() => this.#nested(found));
    else if (found?.kind === 'creature') wording.addCreature(shown ? this.#name(shown) : name, found.creature);
    else if (found) wording.addResult(() => this.#halt(`${found.table.name} has no column “${found.heading}”`));
    else this.#worded(shown ?? [{ kind: 'text', text: name }], wording);
  }

  #nested(source: Source): Met {
    if (this.#stopped) return { text: '…', foes: [] };
    const key = sourceKey(source);
    const last = this.#within.findLastIndex((one) => sourceKey(one) === key);
    if (last >= 0 && !this.#circles.has(key)) this.#circles.set(key, endlessCircle(source, this.#library));
    const circle = this.#circles.get(key);
    if (circle) return this.#halt(`These links go round in a circle: ${wordCircle(circle)}`);

    const limit =
      (this.#within.length >= DEEPEST && `${DEEPEST} tables deep`) ||
      (this.#rolls >= MOST_ROLLS && `after ${MOST_ROLLS} rolls`) ||
      (this.#characters >= MOST_CHARACTERS && 'as the result is too long');
    if (limit) {
      this.#stopped = true;
      const round = last < 0 ? '' : `, in the circle ${wordCircle([...this.#within.slice(last), source])}`;
      return this.#halt(`Stopped ${limit}${round}`);
    }
    this.#rolls++;
    const met = this.table(source, 0, true);
    this.#ask.step({ kind: 'note', text: `${sourceName(source)} gives “${brief(met.text)}”` });
    return met;
  }

  #halt(why: string): Met {
    this.#ask.step({ kind: 'note', text: why });
    return { text: `(${why}.)`, foes: [] };
  }
}

/** Rolls what an entry holds, under the open line of the log. */
export function resolveEntry(entry: HeldEntry, library: Library, ask: Ask): Met {
  return new Rolling(library, ask).entry(entry);
}

/** Every row in play that covers the roll comes up. */
export function rollTable(table: HeldTable, { modifier, column }: RollChoices, library: Library, ask: Ask): Rolled {
  const rolling = new Rolling(library, ask);
  const source = { table, column: typeof column === 'number' ? column : null };
  const line = ask.line('table', sourceName(source));
  const each = (column === 'each' ? table.columns : []).map((_heading, at) => {
    const one = rolling.table({ table, column: at }, modifier, true);
    return { ...one, text: one.text && `${columnName(table, at)}: ${one.text}` };
  });
  const rolled = each[0]
    ? { ...each[0], ...joined(each, '\n'), rows: each.flatMap(({ rows }) => rows) }
    : rolling.table(source, modifier);
  line.text += `: ${rolled.text}`;
  return rolled;
}
