import { describe, expect, it } from 'vitest';
import { blockText, pasting } from '../../../renderer/tables/blocks.ts';
import { completed, offersFor, openLink } from '../../../renderer/tables/completion.ts';
import { deleting, inserting, moving } from '../../../renderer/tables/rows.ts';
import { fieldsOf, removingColumn, textIn, weighing } from '../../../renderer/tables/sheet.ts';
import { readRange } from '../../../renderer/tables/typed.ts';

function sheet(dice, ...lines) {
  const rows = lines.map((line) => {
    const [range, text] = line.split(' ');
    return {
      ...readRange(range),
      weight: 1,
      first: null,
      entry: { text, creatures: [] },
      more: [],
      parts: [],
      once: false,
    };
  });
  return { name: 'Sky', dice, description: '', columns: [], weighted: false, replacement: true, rows };
}

const lineOf = (table, row) => fieldsOf(table, false).map((field) => textIn(row, field, table.weighted));
const shown = (table) => [table.dice, ...table.rows.map((row) => lineOf(table, row).join(' ').trim())].join(', ');
const paste = (text, table, row, column) => pasting(text, table, fieldsOf(table, false), row, column);

const LIST = sheet('d3', '1 a', '2 b', '3 c');
const RANGES = sheet('d6', '1-3 a', '4 b', '6 c');

describe('rows', () => {
  it.each([
    [inserting(1), LIST, 'd4, 1 a, 2, 3 b, 4 c'],
    [deleting(0, 0), LIST, 'd2, 1 b, 2 c'],
    [deleting(0, 2), LIST, 'd1, 1'],
    [moving(1, 2, -1), LIST, 'd3, 1 b, 2 c, 3 a'],
    [inserting(1), RANGES, 'd6, 1–3 a, 4, 5 b, 6 c'],
    [deleting(1, 1), RANGES, 'd6, 1–3 a, 6 c'],
    [moving(0, 0, 1), RANGES, 'd6, 1 b, 2–4 a, 6 c'],
    [moving(1, 1, 1), RANGES, 'd6, 1–3 a, 4 c, 6 b'],
  ])('are numbered after a change (%#)', (change, table, after) => expect(shown(change(table))).toBe(after));

  it('never take a die of 66 sides for tens and units', () => {
    const long = inserting(3, 63)(LIST);
    expect([long.dice, inserting(66)(long).dice]).toEqual(['d(66)', 'd67']);
  });

  it('keep their chances as weights', () => {
    const table = sheet('2d2', '2 a', '3 b', '4 c');
    const rows = table.rows.map((row, at) => ({ ...row, fullP: at === 1 ? 0.5 : 0.25 }));
    expect(weighing({ ...table, rows }).rows.map(({ weight }) => weight)).toEqual([1, 2, 1]);
  });
});

describe('a pasted block', () => {
  it.each([
    ['x\ty\r\nz\tw\r\n', 2, 1, 'd4, 1 a, 2 b, 3 x y, 4 z w'],
    ['1-4\tx\n5\ty\n6-8\tz', 0, 1, 'd8, 1–4 x, 5 y, 6–8 z'],
    ['1-4 x\n5 y\n6 z', 0, 0, 'd6, 1–4 x, 5 y, 6 z'],
    ['2 wolves\n3 bears', 0, 1, 'd3, 1 2 wolves, 2 3 bears, 3 c'],
    ['x\ny', 0, 0, 'd3, 1 x, 2 y, 3 c'],
    ['"Run," he says\ny', 0, 1, 'd3, 1 "Run," he says, 2 y, 3 c'],
  ])('%j lands at row %i, column %i', (text, row, column, after) => {
    expect(shown(paste(text, LIST, row, column).change(LIST))).toBe(after);
  });

  it('is refused whole where a range is none', () => {
    expect(paste('1\tx\ntwo\ty', LIST, 0, 0).problem).toContain('Line 2: “two” is not a range');
  });

  it('is copied as it came', () => {
    const text = '1\t"two\nlines"\tx\n2\tb\ty\n3\tc\tz';
    const table = paste(text, LIST, 0, 0).change(LIST);
    expect(blockText(table, 0, 2, fieldsOf(table, false))).toBe(text);
    expect(shown(removingColumn(0)(table))).toBe('d3, 1 x, 2 y, 3 z');
  });
});

it('completes an open link, best first', () => {
  const tables = [{ name: 'High páramo', dice: 'd6', columns: ['Sky', 'Soil'] }];
  const targets = (typed) => offersFor(typed, tables, [{ name: 'Páramo wolf' }]).map(({ target }) => target);
  expect(targets('para')).toEqual(['Páramo wolf', 'High páramo']);
  expect(targets('paramo#so')).toEqual(['High páramo#Soil']);
  expect([openLink('a [[b', 5), openLink('[[b]] c', 7)]).toEqual(['b', null]);
  expect(completed('2 [[wo]] howl', 6, { target: 'Wolf' })).toEqual({ text: '2 [[Wolf]] howl', caret: 10 });
});
