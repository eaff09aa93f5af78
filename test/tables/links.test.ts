import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TABLE_STEP } from '../../main/campaign/prep/tables.ts';
import { FIRST_SCHEMA } from '../../main/campaign/schema.ts';
import { wordEntry } from '../../shared/table-markup.ts';
import { body, withTables } from './support.ts';

const foesOf = async (gm) => (await gm.latest()).foes.map(({ name, count }) => `${count} ${name}`);

describe('an entry', () => {
  it.each([
    ['{a|b {c|d}}', [2, 1], 'b c'],
    ['{1|2}d6 days', [2, 3, 4], '7 days'],
    ['[[{Gem|Fur}]]!', [2, 1], 'mink!'],
    ['[[1d4]] [[Nowhere|far off]]', [3], '3 far off'],
    ['\\2d6 \\{a|b} \\[[Gem]] {x} [[ a|b', [], '2d6 {a|b} [[Gem]] {x} [[ a|b'],
    ['[[Gem#Cut]]', [], '(Gem has no column “Cut”.)'],
  ])('%s', async (text, faces, wanted) => {
    const gm = await withTables(body('Top', [text]), body('Gem', ['jet']), body('Fur', ['mink']));
    expect(await gm.roll(1, ...faces)).toBe(wanted);
  });

  it('brings the creatures of what came up, and no others', async () => {
    const gm = await withTables(body('Top', ['{1d4 [[Wolf|curs]]|a bear} and 1d6 [[Pest]]']), body('Pest', ['rats']));
    for (const name of ['Wolf', 'Bear', 'Rat']) await gm.creature(name);
    expect(await gm.roll(1, 1, 3, 5)).toBe('3 curs and 5 rats');
    expect(await foesOf(gm)).toEqual(['3 Wolf', '5 Rat']);
    await gm.roll(1, 2, 2);
    expect(await foesOf(gm)).toEqual(['1 Bear', '2 Rat']);
  });

  it('follows a table, a column and a creature through renamings', async () => {
    const pest = (name, heading) =>
      body(name, [{ text: '-', more: ['2 [[wolf]] {and a bear|alone}'] }], { columns: ['', heading] });
    const gm = await withTables(body('Top', ['[[Pest#Kind]]']), pest('Pest', 'Kind'));
    await gm.run('table.edit', { id: gm.ids[1], ...pest('A|b {c}', 'Sort') });
    const [wolf, bear] = [await gm.creature('Wolf'), await gm.creature('Bear')];
    await gm.run('character.edit', { id: bear, name: 'Bruin' });
    await gm.run('character.edit', { id: wolf, name: 'Warg' });
    expect(await gm.roll(1, 1, 1)).toBe('2 Warg and a bear');
    expect(await foesOf(gm)).toEqual(['2 Warg', '1 Bruin']);
    await gm.roll(1, 1, 2);
    expect(await foesOf(gm)).toEqual(['2 Warg']);
    expect((await gm.view()).warnings).toEqual([]);
  });

  it('explains a nested roll, which can be overruled', async () => {
    const gm = await withTables(body('Top', ['A [[Gem]]']), body('Gem', ['jet', { text: 'opal', once: true }]));
    await gm.answering('table.roll', { name: 'Top' }, [1, 2]);
    expect((await gm.log()).at(-1)).toContain('on Gem, d2 2 (real dice); row 2, now drawn; Gem gives “opal”');
    await gm.run('history.overrule', { key: `table ${gm.ids[1]}`, answer: { kind: 'total', dice: 'd2', total: 1 } });
    expect((await gm.run('result.list')).map(({ text }) => text)).toEqual(['A jet']);
    expect((await gm.view(0, gm.ids[1])).rows[1].drawn).toBe(false);
  });

  it('from an older campaign says what it said', async () => {
    const db = new Database(':memory:');
    db.exec(`${FIRST_SCHEMA}; INSERT INTO rollTables VALUES (1, 'Old', 'd6')`);
    const texts = await fc.sample(fc.string({ unit: fc.constantFrom(...'[[]]{}|\\a '), size: 'medium' }), {
      numRuns: 500,
      seed: 1,
    });
    const insert = db.prepare('INSERT INTO tableRows (tableId, position, entry, firstUsed) VALUES (1, 0, ?, 0)');
    for (const text of texts) insert.run(JSON.stringify({ text }));
    db.exec(TABLE_STEP);
    const entries = db.prepare('SELECT entry FROM tableRows').pluck().all();
    expect(entries.map((entry) => wordEntry(JSON.parse(entry).text))).toEqual(texts);
  });
});

describe('links that lead back', () => {
  it('show the circle, in the result and as a warning', async () => {
    const gm = await withTables(body('A', ['[[B]] [[Lost]]']), body('B', ['[[C]]']), body('C', ['{[[B]]|[[A]] x}']));
    expect(await gm.roll(1, 1, 1, 1)).toBe('(These links go round in a circle: B → C → B.) Lost');
    expect((await gm.view()).warnings).toEqual([
      'No table, column or creature is called “Lost”.',
      'Every roll goes round in a circle: B → C → B.',
    ]);
  });

  it('work where they only sometimes do', async () => {
    const gm = await withTables(body('Loot', ['gold', 'silk', '[[Loot]] and [[Loot]]']));
    expect(await gm.roll(3, 3, 1, 2, 1)).toBe('gold and silk and gold');
    expect((await gm.view()).warnings).toEqual([]);
  });

  it('stop at a depth, and at a number of rolls', async () => {
    const deep = await withTables(body('Loot', ['gold', '[[Loot]][[Loot]]']));
    expect(await deep.roll(...Array(30).fill(2))).toContain('Stopped 30 tables deep, in the circle Loot → Loot');
    const levels = Array.from({ length: 9 }, (_level, at) => body(`L${at}`, [`[[L${at + 1}]]`.repeat(10)]));
    expect(await (await withTables(...levels)).roll()).toContain('Stopped after 500 rolls');
  });
});

it('a link to a prepared encounter, or to a cell by its number, is no cause for a warning', async () => {
  const gm = await withTables(body('Omens', ['[[Ambush]] at [[0101]], near [[Yard#0101]] and [[0909]]']));
  await gm.run('prepared.add', { name: 'Ambush' });
  const blank = { grid: { shape: 'square', shift: null }, columns: 1, rows: 1, terrain: 'plains' };
  await gm.run('map.create', { name: 'Yard', blank });
  expect((await gm.view()).warnings).toEqual(['No table, column or creature is called “0909”.']);
});

it('a row for one watch follows it to its new name', async () => {
  const gm = await withTables(body('Birds', [{ text: 'lark', parts: ['Early', '(night)'] }]));
  await gm.run('ruleset.use', { id: 'freeform' });
  const setDay = (name) =>
    gm.run('clock.setDay', {
      watches: [
        { name, at: 21_600 },
        { name: 'late', at: 64_800 },
      ],
    });
  await setDay('early');
  await setDay('prime');
  expect(await gm.view()).toMatchObject({ warnings: [], rows: [{ parts: ['prime', '(night)'] }] });
});

describe('a column’s heading', () => {
  const town = (columns) => body('Town', [{ text: 'Ely', more: ['Maud', 'tar'] }], { columns });

  it('cannot become that of another column', async () => {
    const gm = await withTables(town(['', 'Boss', 'Smell']));
    const rename = (name) => gm.refusal('table.edit', { id: gm.id, ...town(['', name, 'Smell']) });
    expect(await rename('Smell')).toBe('There is already a column called “Smell”.');
    expect(await rename('column 1')).toBe('There is already a column called “Column 1”.');
  });

  it('may stay shared, and takes its links along when it is told apart', async () => {
    const gm = await withTables(town(['Name', 'Smell', 'Smell']), body('Road', ['[[Town#Smell]]']));
    await gm.run('table.edit', { id: gm.id, ...town(['Place', 'Smell', 'Smell']) });
    await gm.run('table.edit', { id: gm.id, ...town(['Place', 'Boss', 'Smell']) });
    expect((await gm.view(0, gm.ids[1])).rows[0].entry.text).toBe('[[Town#Boss]]');
  });
});
