import { describe, expect, it } from 'vitest';
import { body, withTables } from './support.ts';

const upload = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });
const HEAD = '1d3,Result,(first time),(when),(once)';
const SETTINGS = [
  { min: 1, max: 1, first: 'Tracks', parts: ['noon'], once: true },
  { min: 2, max: 3, first: '', parts: [], once: false },
];

async function inns() {
  const rows = [{ text: 'Boar', first: 'Tracks', parts: ['noon'], once: true }, 'Cat'];
  const gm = await withTables(body('Inns', rows, { replacement: false }));
  return {
    ...gm,
    read: async (text) => (await gm.run('table.read', { files: [upload('Inns.csv', text)] })).tables[0],
    replace: (text) => gm.run('table.import', { files: [upload('Inns.csv', text)] }),
  };
}

describe('an exported table that was edited in a spreadsheet', () => {
  it.each([
    ['a column at the right', `${HEAD},Page\n1,Boar,Tracks,noon,yes,12\n2–3,Cat,,,,`, ['Result', 'Page']],
    ['a column at the left', `Page,${HEAD}\n12,1,Boar,Tracks,noon,yes\n,2–3,Cat,,,`, ['Page', 'Result']],
    ['a cell with no heading', `${HEAD}\n1,Boar,Tracks,noon,yes,12\n2–3,Cat,,,`, ['Result', '']],
    ['empty columns', `${HEAD},,\n1,Boar,Tracks,noon,yes,,\n2–3,Cat,,,,,`, []],
    ['its columns moved', '1d3;(when);Result;(once);(first time)\n1;noon;Boar;yes;Tracks\n2–3;;Cat;;', []],
    ['a line with no range', `${HEAD}\n1,Boar,Tracks,noon,yes\n2–3,Cat,,,\n,Dog,,,`, []],
    ['no die', `${HEAD.replace('1d3', 'Roll')}\n1,Boar,Tracks,noon,yes\n2–3,Cat,,,`, []],
    ['dice that cannot be rolled', `${HEAD.replace('1d3', '6/0')}\n1,Boar,Tracks,noon,yes\n2–3,Cat,,,`, []],
    ...['2 - 3', '2 to 3', '02-03', '3-2', '2-Mar'].map((range) => [
      `the range ${range}`,
      `${HEAD}\n1,Boar,Tracks,noon,yes\n${range},Cat,,,`,
      [],
    ]),
  ])('keeps its settings with %s', async (_edit, text, columns) => {
    expect(await (await inns()).read(text)).toMatchObject({ dice: '1d3', columns, rows: SETTINGS });
  });

  it.each([',', '\t'])('keeps its settings when its cells are pasted, cut by %j', async (delimiter) => {
    const { run } = await inns();
    const cells = `${HEAD}\r\n1,Boar,Tracks,noon,yes\r\n2–3,Cat,,,`.replaceAll(',', delimiter);
    const read = async (text) => (await run('table.read', { text })).tables;
    expect(await read(cells)).toMatchObject([{ name: '', dice: '1d3', columns: [], rows: SETTINGS }]);
    expect(await read(`Inns\r\n${cells}`)).toMatchObject([{ name: 'Inns', columns: [], rows: SETTINGS }]);
  });

  it('does not swallow another table that is pasted with it', async () => {
    const { run } = await inns();
    const pasted = [`Inns\n${HEAD}\n1,Boar,Tracks,noon,yes\n2–3,Cat,,,`, 'Weather\n1. Rain\n2. Sun'];
    for (const text of [pasted.join('\n\n'), pasted.toReversed().join('\n\n')]) {
      const { tables } = await run('table.read', { text });
      expect(tables.map(({ name, rows }) => `${name} to ${rows[1].max}`).sort()).toEqual(['Inns to 3', 'Weather to 2']);
    }
  });

  it('keeps a line with no range in the description, and says so', async () => {
    expect(await (await inns()).read(`${HEAD}\n1–3,Boar,,,\n,Dog,,,`)).toMatchObject({
      description: 'Dog',
      warnings: ['A row has no range, so it is kept in the description: “Dog”.'],
    });
  });

  it('is numbered in order once its rolls are taken out', async () => {
    expect(await (await inns()).read('Result,(when),(once)\nBoar,,yes\nCat,,')).toMatchObject({
      dice: '1d2',
      inferred: true,
      rows: [
        { min: 1, cells: ['Boar'], once: true },
        { min: 2, cells: ['Cat'], once: false },
      ],
    });
  });

  it.each([
    `Roll,Result,(when),(once)\n1–999999999,Boar,,`,
    `${HEAD}\n1–9999999999,Boar,,,`,
    `${HEAD}\n1,Boar,,${'noon'.repeat(60)},`,
  ])('is left out by name if it cannot be used, and holds up no other file', async (text) => {
    const gm = await inns();
    const files = [upload('Bad.csv', text), upload('Good.csv', 'd2,Result\n1,x\n2,y')];
    for (const command of ['table.read', 'table.import']) {
      const { tables, warnings } = await gm.run(command, { files });
      expect(tables.map(({ name }) => name)).toEqual(['Good']);
      expect(warnings[0]).toMatch(/^“Bad.csv” was left out\./);
    }
  });

  it('clears the settings whose cells are empty', async () => {
    const gm = await inns();
    await gm.replace(`${HEAD}\n1,Boar,,,\n2,Cat,,,`);
    expect(await gm.view()).toMatchObject({ replacement: true, rows: [{ first: null, parts: [], once: false }, {}] });
  });

  it.each([
    ['d2,Result\n1,Boar\n2,Cat', ['noon']],
    ['d2,Result,(when)\n1,Boar,\n2,Cat,', []],
  ])('leaves the settings that it has no column for', async (text, parts) => {
    const gm = await inns();
    await gm.replace(text);
    expect(await gm.view()).toMatchObject({
      columns: [],
      replacement: false,
      rows: [{ first: { text: 'Tracks' }, parts, once: true }, {}],
    });
  });
});

describe('a sheet with an export’s headings', () => {
  async function read(text) {
    const { tables } = await (await inns()).run('table.read', { files: [upload('Mine.csv', text)] });
    return tables.map(({ rows }) =>
      rows.map(({ min, max, cells }) => `${min}-${max} ${cells.filter(Boolean).join('/')}`),
    );
  }

  it.each(['(when)', '(once)', '(brings)', '(when),(once)'])('keeps prose under %s as a result', async (headings) => {
    expect(await read(`d2,Event,${headings}\n1,Wolves,after the first kill\n2,Rain,at night`)).toEqual([
      ['1-1 Wolves/after the first kill', '2-2 Rain/at night'],
    ]);
  });

  describe.each(['(when),(once)', '(first time),(when),(once)'])('%s', (settings) => {
    const blanks = settings.replace(/[^,]/g, '');
    const sheet = (head, ...rows) => [`${head},${settings}`, ...rows.map((row) => `${row},${blanks}`)].join('\n');

    it.each([
      ['Weight,Result', '3,a', '1,b'],
      ['Result,Weight', 'a,3', 'b,1'],
      ['Min,Max,Result', '1,3,a', '4,4,b'],
    ])('is laid out by %s', async (head, ...rows) => {
      expect(await read(sheet(head, ...rows))).toEqual([['1-3 a', '4-4 b']]);
    });

    it('may hold two tables, one under the other', async () => {
      const [day, night] = [sheet('d2,Result', '1,a', '2,b'), sheet('d2,Result', '1,c', '2,d')];
      const both = [
        ['1-1 a', '2-2 b'],
        ['1-1 c', '2-2 d'],
      ];
      expect(await read(`Day\n${day}\n\nNight\n${night}`)).toEqual(both);
      expect(await read(`Day\nd2,Result\n1,a\n2,b\n\nNight\n${night}`)).toEqual(both);
    });
  });

  it('is still an export with a campaign’s own watches, or with a title between its rows', async () => {
    const { read: one, run } = await inns();
    const text = '1d2,Result,(when),(once)\n1,Wolves,Vespers; The Long Dark,yes\n2,Rain,,';
    expect((await one(text)).columns).toContain('(when)');
    const watches = ['Vespers', 'The Long Dark'].map((name, at) => ({ name, at: (6 + 12 * at) * 3600 }));
    await run('clock.setDay', { watches });
    const { rows } = await one(text);
    expect(rows[0]).toMatchObject({ cells: ['Wolves'], parts: ['Vespers', 'The Long Dark'], once: true });
    const titled = await one(`${HEAD}\n1–3,Boar,Tracks,day,yes\nAt night,,,,\n1–3,Cat,,night,`);
    expect(titled.rows).toMatchObject([{ first: 'Tracks', parts: ['day'] }, { parts: ['night'] }]);
    expect(await read(`${HEAD}\n1–2,Ghost,,,\n3,Rain,,,\nSwamp,,,,\n1–2,Frog,,,\n3,Mist,,,`)).toHaveLength(2);
  });

  it.each(['Weight', 'Max'])('is still an export with a result headed %s', async (heading) => {
    const text = `${HEAD.replace('Result', `${heading},Result`)}\n1,1,Boar,Tracks,noon,yes\n2–3,3,Cat,,,`;
    expect(await (await inns()).read(text)).toMatchObject({ columns: [heading, 'Result'], rows: SETTINGS });
  });
});
