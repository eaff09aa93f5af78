import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readFileOrFolder } from '../../main/commands/files-on-disk.ts';
import { readScenario } from '../../main/commands/scenarios/reading.ts';
import { checkCounts } from '../../main/commands/things/stacks.ts';
import { parseDice } from '../../main/dice/index.ts';
import { readRulesetFile } from '../../main/engine/file/index.ts';
import { faultIn } from '../../main/engine/values.ts';
import { readCreatures, readPastedCreatures } from '../../main/import/creatures.ts';
import { readNotes } from '../../main/import/notes.ts';
import { readPastedTables, readTables } from '../../main/import/tables.ts';
import { LARGEST_NUMBER } from '../../shared/commands/parts.ts';
import { PIECE_KINDS } from '../../shared/packet.ts';
import { measureRaster, refuseIfHeavy } from '../../shared/picture-files.ts';
import { leavesOf, parseMarkup } from '../../shared/markup/tree.ts';
import { wordEntry } from '../../shared/table-markup.ts';
import { upload } from '../commands/own-rules.ts';
import { aDuel, BASES, gameOf } from '../engine/file/support.ts';
import { layer, read as readMap, tmx } from '../import/maps/reading.ts';
import { body, withTables } from '../tables/support.ts';
import { aTable, tempFolder } from '../support/table.ts';
import { outcomeOf } from './damage.ts';

const MB = 2 ** 20;
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const file = (text, name = 'a.md') => ({ name, bytes: Buffer.from(text) });
const nested = (depth, inside = '') => '['.repeat(depth) + inside + ']'.repeat(depth);
const formula = (text) => gameOf(`values:\n  worth: '${text}'`);

const scarred = (steps) => aDuel(steps, { ann: { sheet: { scars: Array(1000).fill({ name: 'Cut', depth: 1 }) } } });

const SIDE = '  - { name: Red, fighters: [kit: Toll guard] }\n';
const scenario = (more, sides = SIDE.repeat(2)) =>
  readScenario('duel.yaml', Buffer.from(`format: 1\nscenario: Duel\nrules: three-lines\nsides:\n${sides}${more}`));

const exported = (rows, columns = 1) =>
  file(`---\nsixwatch: table\nname: Sky\n---\n|dice: 1d6${'|A'.repeat(columns)}|\n|-|-|\n${'|1|x|\n'.repeat(rows)}`);

const calendar = (more) => ({
  months: [],
  weekdays: [],
  moons: [],
  era: '',
  today: { year: 1, month: 0, day: 1, weekday: 0 },
  ...more,
});
const packet = (pieces, copies) => ({
  items: times(pieces, (id) => ({ kind: PIECE_KINDS[0], id, card: false, copies })),
  flowing: false,
  withNotes: false,
});

function pngOf(width, height) {
  const bytes = Buffer.from(`\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR${'\0'.repeat(21)}IEND\0\0\0\0`, 'latin1');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return measureRaster('a.png', bytes, 'PNG');
}

function hugeFile() {
  const path = join(tempFolder(), 'a.md');
  writeFileSync(path, '');
  truncateSync(path, 256 * MB + 1);
  return path;
}

/** By the heading in docs/limits.md. Those that are left out are tested beside their readers. */
const PAST_THE_LIMIT = {
  Dice: [
    ['10,000 dice', () => parseDice('10001d6')],
    ['1,000,000 sides', () => parseDice('d1000001')],
    ['250,000 rolls', () => parseDice('9000d1000!>1')],
    ['2,000 characters', () => parseDice(`${'1+'.repeat(1000)}1`)],
    ['50 deep', () => parseDice(`${'('.repeat(51)}1${')'.repeat(51)}`)],
    ['16 modifiers', () => parseDice(`9d6${'k9'.repeat(17)}`)],
  ],
  'Ruleset files': [
    ['500,000 characters', () => gameOf('#'.repeat(500_000))],
    ['50,000 values', () => gameOf(`summary: [${'1, '.repeat(50_000)}]`)],
    ['40 deep', () => gameOf(`summary: ${nested(41)}`)],
    ['2,000 characters', () => formula(`${'1+'.repeat(1000)}1`)],
    ['50 deep', () => formula(`${'('.repeat(51)}1${')'.repeat(51)}`)],
    ['40 deep', () => gameOf(`values:\n${times(42, (at) => `  v${at}: '@v${at + 1}'\n`).join('')}  v42: 1`)],
    ['100 times', () => aDuel('{ repeat: 101, do: [hurt: 1] }')],
    ['100 times', () => aDuel(`{ repeat: '@grit * 11', do: [hurt: 1] }`).go()],
    ['10,000 steps', () => aDuel('{ repeat: 100, do: [{ repeat: 100, do: [let: { a: 1 }] }] }').go()],
    ['50,000 dice', () => aDuel('{ repeat: 6, do: [roll: 9000d6] }').go({ faces: Array(54_000).fill(1) })],
    ['200 terms', () => aDuel(`{ let: { a: ${Array(101).fill('d4').join('+')} } }, { roll: '@a + @a' }`).go()],
    ['10,000 characters', () => aDuel(`{ let: { a: '"${'x'.repeat(1001)}"' } }, { say: '${'{@a}'.repeat(10)}' }`).go()],
    ['1,000,000 units', () => scarred(`{ hurt: 'sum(@scars, sum(@scars, 1))' }`).go()],
    ['100 creatures', () => aDuel('{ bring: Rat, amount: 101 }').go()],
    ['1,000 rows', () => scarred('{ add: scars }').go()],
    ['1,000 items', () => aDuel('{ take: Bow }', { ann: { kit: Array(1000).fill('Sword') } }).go()],
    ['1,000 apart', () => gameOf('kit: { tables: { Sky: { dice: d1002, rows: [Fog] } } }')],
    ['24 parts', () => gameOf(`day: { parts: [${times(25, (at) => `p${at}`)}] }`)],
  ],
  Scenarios: [
    ['8 MB', () => scenario('#'.repeat(8 * MB))],
    ['40 deep', () => scenario(`clock: ${nested(41)}`)],
    ['40 deep', () => scenario(`clock: ${nested(20_000)}`)],
    ['40 deep', () => scenario(`clock:\n${'- '.repeat(20_000)}a\nrounds: 1`)],
    ['8 entries', () => scenario('', SIDE.repeat(9))],
    ['500 fighters', () => scenario('  - { name: Blue, fighters: [{ kit: Toll guard, count: 499 }] }')],
    ['1,000', () => scenario('rounds: 1001')],
  ],
  Maps: [
    ['1,000,000 cells', () => readMap(tmx(layer([1]), { width: 1001, height: 1000 }))],
    ['100,000 different tiles', () => readMap(tmx(layer(times(100_001, (at) => at + 1)), { width: 400, height: 400 }))],
  ],
  Tables: [
    ['10,000 files', () => readTables(Array(10_001).fill(file('')))],
    ['64 megabytes', () => readTables([{ name: 'a.md', bytes: new Uint8Array(64 * MB + 1) }])],
    ['5,000 tables', () => readTables(Array(5001).fill(exported(1)))],
    ['200,000 rows', () => readTables(Array(21).fill(exported(9524)))],
    ['10,000 rows', () => readTables([exported(10_001)])],
    ['50 result columns', () => readTables([exported(1, 51)])],
    ['10,000 characters', () => readPastedTables(`1 Fog\n2 ${'x'.repeat(10_000)}`)],
    [
      '50,000 characters',
      () => readPastedTables(JSON.stringify({ name: 'A', results: [{ range: [1, 1], text: 'x '.repeat(25_002) }] })),
    ],
  ],
  Creatures: [
    ['5,000 files', () => readCreatures(Array(5001).fill(file('')))],
    ['32 MB', () => readCreatures([{ name: 'a.md', bytes: new Uint8Array(32_000_001) }])],
    ['10,000 creatures', () => readPastedCreatures(`name,ac\n${'Rat,12\n'.repeat(10_001)}`)],
    ['200,000 lines', () => readPastedCreatures('a\n'.repeat(200_001))],
    ['500 columns', () => readPastedCreatures(`name,ac,hp${',x'.repeat(498)}\nRat,12,2${',1'.repeat(498)}`)],
    ['100,000 characters', () => readPastedCreatures(`\`\`\`statblock\nname: ${'a'.repeat(100_000)}\n\`\`\``)],
  ],
  Pictures: [
    ['50 MB', () => refuseIfHeavy('a.png', 50 * MB + 1, 'PNG')],
    ['500 MB', () => refuseIfHeavy('a.pdf', 500 * MB + 1, 'PDF')],
    ['16,384 pixels', () => pngOf(16_385, 1)],
    ['100 million', () => pngOf(10_001, 10_000)],
  ],
  Imports: [['256 MB', () => readFileOrFolder(hugeFile())]],
};

const MANUAL = readFileSync('docs/limits.md', 'utf8').split(/^#+ /m);
const figuresIn = (text) => text.match(/\d[\d,]*\b/g);
const figuresUnder = (heading) => figuresIn(MANUAL.find((section) => section.startsWith(heading)));

describe.each(Object.entries(PAST_THE_LIMIT))('%s', (heading, cases) => {
  it.each(cases)('past %s are refused with the figure that the manual states', (limit, work) => {
    expect(work).toThrow(limit);
    expect(figuresUnder(heading)).toContain(limit.split(' ')[0]);
  });
});

describe('in play', () => {
  it('a note, a list of rooms and a fight are refused past their sizes, and nothing changes', async () => {
    const gm = await aTable();
    const { mapId } = await gm.run('map.create', { name: 'Keep' });
    const before = gm.exported();
    const joining = times(6, () => ({ creatureId: null, name: 'Rat', count: 100 }));
    expect(await gm.refusal('note.add', { text: 'x'.repeat(1_000_001) })).toContain('1,000,000 characters');
    expect(await gm.refusal('map.addRooms', { mapId, text: 'Hall\n'.repeat(2001) })).toContain('2,000 rooms');
    expect(await gm.refusal('fight.bringIn', { joining })).toContain('500 fighters');
    expect(gm.exported()).toBe(before);
  });

  it.each([
    ['20', 'map.editCell', { mapId: 1, col: 0, row: 0, features: times(21, (at) => `f${at}`) }],
    ['200', 'map.create', { name: 'x'.repeat(201) }],
    ['100,000', 'timer.save', { label: 'Drip', note: 'x'.repeat(100_001) }],
    ['24', 'progress.save', { name: 'Doom', segments: 25 }],
    ['48', 'clock.setDay', { watches: times(49, (at) => ({ name: `w${at}`, at })) }],
    ['100', 'calendar.set', calendar({ months: Array(101).fill({ name: 'Thaw', days: 1 }) })],
    ['400', 'calendar.set', calendar({ months: [{ name: 'Thaw', days: 401 }] })],
    ['20', 'calendar.set', calendar({ weekdays: Array(21).fill('Rest') })],
    ['8', 'calendar.set', calendar({ moons: Array(9).fill({ name: 'Pale', period: 28, fullOn: 0 }) })],
    ['20', 'packet.set', packet(1, 21)],
    ['20,000', 'packet.set', packet(20_001, 1)],
  ])('past %s, %s is refused with the figure that the manual states', async (figure, command, input) => {
    const gm = await aTable('freeform', { kit: false });
    expect(figuresIn(await gm.refusal(command, input))).toContain(figure);
    expect(figuresUnder('In play')).toContain(figure);
  });

  it('one stroke of a path is refused past 20,000 cells', async () => {
    const gm = await aTable('freeform', { kit: false });
    const blank = { grid: { shape: 'square', shift: null }, columns: 2, rows: 2, terrain: 'sea' };
    const { mapId } = await gm.run('map.create', { name: 'Coast', blank });
    const cells = [0, 20_001].map((col) => ({ col, row: 0 }));
    expect(await gm.refusal('map.drawPath', { mapId, kind: 'road', label: '', cells })).toContain('20,000 cells');
  });

  it('a field holds no more than 1,000,000, and a purse no more than 1,000,000,000 of a coin', () => {
    expect(faultIn({ kind: 'number', label: 'Grit' }, 1_000_001)).toMatch(/at most 1,?000,?000\./);
    expect(() => checkCounts({ coins: { gold: LARGEST_NUMBER + 1 }, items: [] }, LARGEST_NUMBER)).toThrow(
      '1,000,000,000',
    );
  });

  it('one jump of the clock sets off no more than 10,000 things', async () => {
    const gm = await aTable('freeform', { kit: false });
    await gm.run('timer.save', { label: 'Drip', when: { kind: 'every', seconds: 1 } });
    const before = gm.exported();
    expect(await gm.refusal('clock.spend', { seconds: 10_001 })).toContain('“Drip” falls due too often');
    expect(gm.exported()).toBe(before);
  });

  it('a playtest is refused past 10,000,000 fights', async () => {
    const gm = await aTable();
    const { setup } = await gm.run('scenario.start', { from: 'party' });
    expect(await gm.refusal('lab.run', { setup, fights: 10_000_001 })).toContain('at most 10,000,000');
  });

  it('a roll on a table stops once its result is too long', async () => {
    const gm = await withTables(body('Tome', ['[[Page]]'.repeat(100)]), body('Page', ['word '.repeat(900)]));
    expect(await gm.roll()).toContain('as the result is too long');
  });

  it('picks more than 24 deep are text', () => {
    const picks = (depth) => wordEntry(`${'{a|'.repeat(depth)}b${'}'.repeat(depth)}`);
    expect(picks(24)).not.toContain('{');
    expect(picks(25)).toContain('{');
  });

  it('emphasis more than 20 deep does nothing, and its words stay', () => {
    const stars = '*'.repeat(20_000);
    const parts = parseMarkup(`${stars}Boo${stars} there`);
    expect(JSON.stringify(parts).match(/"strong"/g)).toHaveLength(20);
    expect(leavesOf(parts).map(({ text }) => text)).toEqual(['Boo', ' there']);
  });
});

it('leaves a note of over 1,000,000 characters out of an import', () => {
  const { notes, warnings } = readNotes([file('x'.repeat(1_000_000)), file('x'.repeat(1_000_001), 'b.md')]);
  expect(notes.map(({ name }) => name)).toEqual(['a']);
  expect(warnings).toEqual(['b.md was left out: it is over 1,000,000 characters long.']);
});

it('reads 5 includes of a map, and names the rest', () => {
  const beside = Object.fromEntries(times(6, (at) => [`${at}.txt`, `020${at + 1} sea`]));
  const { cells, warnings } = readMap(`0101 sea\n${times(6, (at) => `include ${at}.txt\n`).join('')}`, beside);
  expect(cells).toHaveLength(6);
  expect(warnings).toContain('A map may include 5 files. Left out: “5.txt”.');
});

it('lets a ruleset have an id of 60 characters and a name of 100, and no more', () => {
  const problems = (id, name) =>
    readRulesetFile(`format: 1\nid: ${'a'.repeat(id)}\nname: ${'A'.repeat(name)}`, BASES).problems.map(
      ({ message }) => message,
    );
  expect(problems(60, 100)).toEqual([]);
  expect(problems(61, 101)).toEqual([
    expect.stringContaining('60 characters'),
    expect.stringContaining('100 characters'),
  ]);
});

it('lets 12 rulesets lie beneath one, and no more', async () => {
  const gm = await aTable('freeform', { kit: false });
  const textOf = (at) => `format: 1\nid: r${at}\nname: R${at}\n${at > 0 ? `extends: r${at - 1}` : ''}`;
  const problems = [];
  for (let at = 0; at <= 13; at++) {
    const { fileId } = await gm.run('ruleset.add', { from: 'file', file: upload(textOf(at)) });
    problems.push(
      ...(await gm.run('ruleset.check', { fileId, text: textOf(at) })).problems.map((p) => [at, p.message]),
    );
  }
  expect(problems).toEqual([[13, 'At most 12 rulesets can lie beneath one.']]);
});

it('finds a repeated key in a scenario, among any number', () => {
  const keys = times(100_000, (at) => `k${at}: 1\n`).join('');
  expect(outcomeOf(() => scenario(`${keys}k7: 2`)).refusal).toBe(
    'duel.yaml, line 100007: “k7” stands twice here. Remove one.',
  );
});
