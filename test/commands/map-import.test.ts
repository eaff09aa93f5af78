import { describe, expect, it } from 'vitest';
import { mergedNotes } from '../../main/commands/map-import/notes.ts';
import { neighboursOf } from '../../shared/grid.ts';
import { FEATURES, TERRAINS } from '../../shared/terrain.ts';
import { aTable } from '../support/table.ts';
import { upload } from '../support/uploads.ts';

const VALE = `0101 forest
0102 forest village "Ash"
0103 gloop
0201 swamp
0202 hill tower "Spire"
0203 gloop
0301 water
0302 desert
0303 mountain
0101-0303 road "Old Way"
`;

async function withMap(text = VALE, choices = {}) {
  const gm = await aTable('freeform', { kit: false });
  const { mapId } = await gm.run('map.import', { file: upload('vale.txt', text), ...choices });
  const all = () => JSON.parse(gm.exported());
  return {
    ...gm,
    mapId,
    all,
    cell: (col, row) => all().cells.find((cell) => cell.mapId === mapId && cell.col === col && cell.row === row),
    edit: (col, row, change) => gm.run('map.editCell', { mapId, col, row, ...change }),
    rule: (target, of) => gm.run('map.setRule', { mapId, scope: { kind: 'cell', target }, chance: { in: 1, of } }),
    onto: (content, more = {}) => ({ file: upload('new', content), mapId, ...more }),
  };
}

describe('importing', () => {
  it('takes the GM’s grid, numbering and terrains, and keeps roads joined up', async () => {
    const [grid, naming] = [{ shape: 'hex-flat', shift: 'odd' }, { style: 'letter-number' }];
    const gm = await withMap(VALE, { grid, naming, terrains: [['gloop', 'swamp']] });
    expect(gm.all().maps[0]).toMatchObject({ grid, naming });
    expect(gm.cell(1, 3)).toMatchObject({ terrain: 'swamp', source: 'gloop' });
    const { cells } = gm.all().paths[0];
    cells.slice(1).forEach((cell, at) => expect(neighboursOf(grid, cells[at])).toContainEqual(cell));
  });

  it('works from a file that was sent once, until it is let go', async () => {
    const gm = await withMap();
    const file = await gm.run('map.hold', { file: upload('isle.txt', '0101 sand\ninclude parts/East.txt\n') });
    expect((await gm.run('map.preview', { file })).missing).toEqual(['parts/East.txt']);
    const beside = [upload('east.txt', '0201 water\n')];
    expect(await gm.run('map.import', { file, beside })).toMatchObject({ name: 'isle', cells: 2 });
    await gm.run('map.letGo', { keys: [file.key] });
    expect(await gm.refusal('map.import', { file })).toMatch(/isle\.txt.*Choose it again/);
  });
});

describe('merging notes', () => {
  it.each([
    ['', 'Wolves', 'Wolves'],
    ['Wolves', 'Wolves', 'Wolves'],
    ['No wolves here', 'wolves', 'No wolves here\n\nwolves'],
    ['Room 12', 'Room 1', 'Room 12\n\nRoom 1'],
    ['Wolves den here. Two are dead.', 'Wolves den here.', 'Wolves den here. Two are dead.'],
    ['Mine\n\nA well.', 'A well. It is dry.', 'Mine\n\nA well. It is dry.'],
    ['A well.\nA hut.', 'A hut.\n\nA dog.', 'A well.\nA hut.\n\nA dog.'],
  ])('%j with %j', (present, incoming, merged) => {
    expect(mergedNotes(present, incoming)).toBe(merged);
    expect(mergedNotes(merged, incoming)).toBe(merged);
  });
});

describe('merging a key', () => {
  const KEY =
    'Hex,Terrain,Name,Description\n0102,,Ashford,A mill.\n0102,,,A ferry.\n0201,Hills,Mire,Frogs.\n0909,Forest,Far,Lost.\n';

  it('adds to what is written, lists the rest, and doubles nothing', async () => {
    const gm = await withMap();
    await gm.edit(1, 2, { notes: 'Mine.' });
    const before = gm.exported();
    expect(await gm.run('map.mergePlan', gm.onto(KEY))).toMatchObject({
      matched: 2,
      disputed: 2,
      unmatched: { count: 1, first: [{ name: '0909', text: expect.stringContaining('Lost.') }] },
    });
    expect((await gm.run('map.mergeKey', gm.onto(KEY))).warnings.at(-1)).toContain('0909');
    expect(gm.cell(1, 2)).toMatchObject({ label: 'Ash', terrain: 'forest' });
    expect(gm.cell(1, 2).notes.split(/\n+/)).toEqual(['Mine.', 'A mill.', 'A ferry.', 'Also called Ashford.']);
    expect(gm.cell(2, 1)).toMatchObject({ label: 'Mire', terrain: 'swamp', notes: 'Frogs.' });

    const merged = gm.exported();
    await gm.run('map.mergeKey', gm.onto(KEY));
    expect(gm.exported()).toBe(merged);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('takes the key’s side and adds its cells, if told to, and leaves a secret secret', async () => {
    const gm = await withMap();
    await gm.edit(2, 1, { secret: 'Frogs.' });
    await gm.run('map.mergeKey', gm.onto(KEY, { prefer: 'file', addCells: true }));
    expect(gm.cell(1, 2)).toMatchObject({ label: 'Ashford', terrain: 'forest' });
    expect(gm.cell(2, 1)).toMatchObject({ terrain: 'hills', notes: '', secret: 'Frogs.' });
    expect(gm.cell(9, 9)).toMatchObject({ label: 'Far', notes: 'Lost.' });
  });

  it.each([
    [{ style: 'digits', origin: { col: 10, row: 20 } }, '1223', false],
    [{ style: 'digits', swapped: true }, '0302', false],
    [{ style: 'digits' }, '0302', true],
    [{ style: 'letter-number' }, 'B3', false],
    [{ style: 'number-letter' }, '3B', false],
    [{ style: 'letter-number', swapped: true }, 'C2', false],
  ])('goes by the printed name under %j', async (naming, name, turned) => {
    const gm = await withMap(VALE, { naming });
    await gm.run('map.mergeKey', gm.onto(`Hex,Description\n${name},Here.\n`, { turned }));
    expect(gm.cell(2, 3).notes).toBe('Here.');
  });
});

describe('revising', () => {
  it('changes nothing when the file is the same', async () => {
    const gm = await withMap(VALE, { naming: { style: 'letter-number' }, terrains: [['gloop', 'swamp']] });
    await gm.edit(1, 1, { terrain: 'snow', label: 'Mine' });
    const before = gm.exported();
    await gm.run('map.revise', gm.onto(VALE));
    expect(gm.exported()).toBe(before);
  });

  it('takes the file’s changes, and keeps the GM’s work', async () => {
    const gm = await withMap(VALE, { terrains: [['gloop', 'swamp']] });
    await gm.edit(2, 1, { notes: 'Frogs.', secret: 'A hag.' });
    await gm.edit(3, 1, { notes: 'A wreck.' });
    await gm.rule('0302', 2);
    const rows = [{ min: 1, max: 6, first: null, entry: { text: 'Mist', creatures: [] } }];
    const { ids } = await gm.run('table.add', { tables: [{ name: 'Fen', dice: 'd6', rows }] });
    await gm.edit(2, 1, { fog: 'seen', links: [{ kind: 'table', id: ids[0] }] });
    const [before, was] = [gm.exported(), gm.cell(2, 1)];
    const next = gm.onto(
      '0101 forest "Ash"\n0102 forest\n0103 gloop\n0201 desert\n0202 hill tower "Spire"\n0203 gloop\n0401 gloop\n',
    );
    const plan = await gm.run('map.revisionPlan', next);
    const names = (kind) => plan[kind].first.map(({ name }) => name);
    expect([names('changed'), names('added'), names('removed'), names('spared')]).toEqual([
      ['0101', '0102', '0201'],
      ['0401'],
      ['0303'],
      ['0301', '0302'],
    ]);
    expect(plan.paths).toEqual({ redrawn: 0, lacking: 1 });

    await gm.run('map.revise', { ...next, keepPaths: true });
    expect(gm.cell(2, 1)).toEqual({ ...was, terrain: 'desert', source: 'desert' });
    expect([gm.cell(1, 1).label, gm.cell(1, 2).label, gm.cell(4, 1).terrain]).toEqual(['Ash', '', 'swamp']);
    expect([gm.cell(3, 1).notes, gm.cell(3, 3), gm.all().paths.length]).toEqual(['A wreck.', undefined, 1]);
    expect(gm.all().parties).toEqual(JSON.parse(before).parties);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('spares a cell that the file has lost, if it holds a stash', async () => {
    const gm = await withMap();
    await gm.run('things.give', { to: '0303', items: [{ name: 'Rope' }] });
    const next = gm.onto(VALE.replace('0303 mountain\n', ''));
    expect((await gm.run('map.revisionPlan', next)).spared.first).toEqual([
      { name: '0303', text: 'things stashed there' },
    ]);
    await gm.run('map.revise', next);
    expect((await gm.run('things.held', { holder: '0303' })).items).toMatchObject([{ name: 'Rope' }]);
  });

  it('follows a map that has grown at its left and top', async () => {
    const gm = await withMap();
    await gm.edit(2, 2, { notes: 'Bats.' });
    await gm.run('map.create', { name: 'Belfry', inside: { mapId: gm.mapId, col: 2, row: 2 } });
    await gm.rule('0101', 2);
    await gm.rule('0302', 3);
    const before = gm.exported();
    const grown = VALE.replace(/0(\d)0(\d)/g, (_, col, row) => `0${+col + 2}0${+row + 1}`);
    await gm.run('map.revise', gm.onto(`0101 water\n0201 water\n${grown}`));
    expect(gm.cell(4, 3)).toMatchObject({ label: 'Spire', notes: 'Bats.' });
    expect(gm.all().maps[1].parentCellId).toBe(gm.cell(4, 3).id);
    expect(await gm.run('party.where')).toMatchObject({ col: 3, row: 3 });
    expect(gm.all().encounterRules.map(({ target, chance }) => [target, chance.of])).toEqual([
      ['0302', 2],
      ['0503', 3],
    ]);
    expect(gm.all().cells.filter(({ mapId }) => mapId === gm.mapId)).toHaveLength(11);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it.each([
    ['another cell', VALE.replace('"Ash"', '"Old Mill"').replace('0301 water', '0301 water "Ash"'), '[[Ash]]'],
    ['a new cell', `${VALE.replace('"Ash"', '"Old Mill"')}0401 water "Ash"\n`, '[[Ash]]'],
    ['no cell', VALE.replace('"Ash"', '"Old Mill"'), '[[Old Mill]]'],
  ])('keeps a link with a name that passes to %s', async (_to, next, link) => {
    const gm = await withMap();
    const { id } = await gm.run('note.add', { name: 'Plan', text: '[[Ash]]' });
    await gm.run('map.revise', gm.onto(next));
    expect((await gm.run('note.view', { id })).text).toBe(link);
  });

  it('takes links by number along, and leads none to a cell that has taken a lost one’s number', async () => {
    const gm = await withMap();
    const { id } = await gm.run('note.add', { name: 'Plan', text: '[[0202]] [[0303]]' });
    const grown = VALE.replace('0303 mountain\n', '').replace(
      /0(\d)0(\d)/g,
      (_, col, row) => `0${+col + 1}0${+row + 1}`,
    );
    await gm.run('map.revise', gm.onto(`0101 water\n${grown}`));
    expect(gm.cell(3, 3).label).toBe('Spire');
    expect((await gm.run('note.view', { id })).text).toBe('[[0303]] [[0303 (removed)]]');
  });
});

describe('Text Mapper text', () => {
  const drawn = (gm) => ({
    grid: gm.all().maps[0].grid,
    cells: gm
      .all()
      .cells.map(({ col, row, terrain, features, label }) => JSON.stringify({ col, row, terrain, features, label }))
      .sort(),
    paths: gm.all().paths.map(({ kind, label, cells }) => ({ kind, label, cells })),
  });

  it.each([
    ['hex-flat', 'even'],
    ['hex-flat', 'odd'],
    ['hex-pointy', 'even'],
    ['hex-pointy', 'odd'],
  ])('reads back as the same map on %s, %s', async (shape, shift) => {
    const hexes = TERRAINS.map((_, at) => `05${10 + at} forest`).join('\n');
    const gm = await withMap(`${VALE}${hexes}\n-01-02 water\n100.07 water\n-01-02-0101 river\n`, {
      grid: { shape, shift },
    });
    for (const [at, terrain] of TERRAINS.entries())
      await gm.edit(5, 10 + at, { terrain, features: FEATURES.slice(at, at + 1) });
    await gm.edit(1, 1, { label: 'The "Bell" & <Book> “Inn” #2' });
    const again = await withMap((await gm.run('map.asTextMapper', { mapId: gm.mapId })).text);
    expect(drawn(again)).toEqual(drawn(gm));
  });

  it('keeps the printed numbers, and says what it leaves out', async () => {
    const gm = await withMap(VALE, { naming: { style: 'digits', origin: { col: 1, row: 10 } } });
    await gm.edit(1, 1, { secret: 'A hag.' });
    const { text, warnings } = await gm.run('map.asTextMapper', { mapId: gm.mapId });
    expect(text).toMatch(/option swap-even-odd\n[^]*0212 green forest village "Ash"/);
    expect(text).not.toContain('hag');
    expect(warnings.join()).toContain('1 cell are left out');
  });
});
