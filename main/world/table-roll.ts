import { rangeWords, type Entry, type TableRow } from '../../shared/tables.ts';
import type { EncounterView, Foes } from '../../shared/views/run.ts';
import { numeral } from '../../shared/words.ts';
import { findDice } from '../dice/index.ts';
import { GM, total, type Ask } from '../engine/ask.ts';
import { covers } from './table-odds.ts';

export type Met = { text: string; foes: Foes[] };

type RememberingTable = {
  id: number;
  name: string;
  dice: string;
  rows: (TableRow & { id: number; firstUsed: boolean })[];
};

/** Rolls the dice in an entry's text and its creatures' counts. A count that the text holds is rolled only once. */
export function resolveEntry(entry: Entry, ask: Ask): Met {
  const roll = (label: string, dice: string): number => ask.roll('inner', { label, owner: GM, dice, read: total });
  const inText: { dice: string; rolled: number }[] = [];
  let text = '';
  let copied = 0;
  for (const { offset, length, dice } of findDice(entry.text)) {
    const rolled = roll(
      entry.text
        .slice(offset)
        .split(/[,.;:]\s/)[0]
        ?.slice(0, 60) ?? dice,
      dice,
    );
    inText.push({ dice, rolled });
    text += entry.text.slice(copied, offset) + numeral(rolled);
    copied = offset + length;
  }

  const spelling = (dice: string): string => dice.toLowerCase().replace(/\s/g, '').replace(/^1d/, 'd');
  const foes = entry.creatures.map(({ creatureId, name, count }): Foes => {
    if (/^\d+$/.test(count)) return { creatureId, name, count: Number(count) };
    const at = inText.findIndex(({ dice }) => spelling(dice) === spelling(count));
    const shared = at < 0 ? undefined : inText.splice(at, 1)[0];
    return { creatureId, name, count: shared?.rolled ?? roll(`How many: ${name}`, count) };
  });
  return { text: text + entry.text.slice(copied), foes: foes.filter(({ count }) => count > 0) };
}

/** Every row that covers the roll comes up. The caller records which first-time entries that used. */
export function rollTable(table: RememberingTable, ask: Ask): Met & { rolled: NonNullable<EncounterView['rolled']> } {
  const line = ask.line('table', table.name);
  const rolled = ask.roll(`table ${table.id}`, { label: table.name, owner: GM, dice: table.dice, read: total });
  const rows = table.rows.filter((row) => covers(row, rolled));
  const met = rows.map((row) => {
    const first = row.firstUsed ? null : row.first;
    const memory = row.first ? `, ${first ? 'first time' : 'not the first time'}` : '';
    ask.step({ kind: 'note', text: `row ${rangeWords(row)}${memory}` });
    return { id: row.id, first: first !== null, ...resolveEntry(first ?? row.entry, ask) };
  });
  const text = met.length > 0 ? met.map((one) => one.text).join('\n') : `Nothing: no row covers ${numeral(rolled)}.`;
  line.text = `${table.name}: ${text}`;
  return {
    text,
    foes: met.flatMap((one) => one.foes),
    rolled: { tableId: table.id, total: rolled, rows: met.map(({ id, first }) => ({ id, first })) },
  };
}
