import { describe, expect, test } from 'vitest';
import { cellName, DIGITS } from '../../shared/cell-names.ts';
import { aTable } from '../support/table.ts';

const upload = (name, text, encoding = 'utf8') => ({ name, base64: Buffer.from(text, encoding).toString('base64') });

async function aGm(ruleset?: string) {
  const gm = await aTable(ruleset);
  return {
    ...gm,
    add: async (name, text = '') => (await gm.run('note.add', { name, text })).id,
    textOf: async (id) => (await gm.run('note.view', { id })).text,
    leadsTo: async (target) => (await gm.run('markup.marks', { links: [target], runs: [] })).links[0][1],
    linkedFrom: async (to) => (await gm.run('markup.backlinks', { to })).map(({ name }) => name),
  };
}

describe('links', () => {
  test.for([
    ['running the paramo', 'note', 'Running the Páramo'],
    ['Running the Páramo#Where they may go', 'note', 'Running the Páramo'],
    ['PARAMO ENCOUNTERS', 'table', 'Páramo encounters'],
    ['wraith', 'creature', 'Wraith'],
    ['La Locutora', 'npc', 'La Locutora'],
    ['ines', 'character', 'Inés'],
    ['El Páramo', 'map', 'El Páramo'],
    ['Santa Brigida', 'cell', 'Santa Brígida'],
    ['3b', 'cell', '3B Santa Brígida'],
    ['Temple of the Cobra#3', 'cell', '3 Cistern'],
  ])('[[%s]] leads to a %s', async ([target, kind, name]) => {
    expect(await (await aGm()).leadsTo(target)).toMatchObject({ thing: { kind }, name });
  });

  test('follow a note’s new name wherever they stand, in one undo step', async () => {
    const gm = await aGm();
    const id = await gm.add('Mill');
    const text = '[[mill]], [[Mill#Loft|upstairs]], [[Mill\\|there]], `[[Mill]]`, \\[[Mill]], [[Millpond]]';
    const other = await gm.add('Rumours', text);
    const { mapId, col, row } = (await gm.leadsTo('3B')).thing;
    await gm.run('map.editCell', { mapId, col, row, secret: 'Owns the [[Mill]].' });
    await gm.run('character.edit', { id: (await gm.named('Tito')).id, notes: 'Born at the [[Mill]].' });
    const before = gm.exported();

    await gm.run('note.rename', { id, name: 'Mill [burnt]' });
    const name = 'Mill \\[burnt\\]';
    expect(await gm.textOf(other)).toBe(
      `[[${name}]], [[${name}#Loft|upstairs]], [[${name}\\|there]], \`[[Mill]]\`, \\[[Mill]], [[Millpond]]`,
    );
    expect(await gm.linkedFrom({ kind: 'note', id })).toEqual(['Rumours', '3B Santa Brígida', 'Tito']);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  test('keep their words through a rename in what the players are told, and follow it in secrets', async () => {
    const { run, exported, leadsTo } = await aGm();
    const { id } = await run('character.create', { role: 'npc', name: 'The Stranger', from: 'plain' });
    const [text, secret] = ['Told of [[the stranger]]', 'Hidden by [[The Stranger]]'];
    await run('rumour.create', { text, secret });
    await run('handout.create', { title: 'Letter', text });
    const { id: caseId } = await run('case.open', { name: 'The gold' });
    await run('case.edit', { id: caseId, text, secret, reward: text });
    await run('clue.add', { caseId, name: 'Coin', text });
    await run('caseEvent.add', { caseId, text });
    const { mapId, col, row } = (await leadsTo('3B')).thing;
    await run('map.editCell', { mapId, col, row, notes: text, secret });
    await run('prepared.edit', { ...(await run('prepared.add')), text, notes: secret });
    await run('session.edit', { id: 1, recap: text });
    await run('character.edit', { id, look: text });
    const texts = (pattern) => JSON.stringify({ ...JSON.parse(exported()), log: null }).match(pattern);

    await run('character.edit', { id, name: 'Count Orlok' });
    expect(texts(/Told of [^"]*/g)).toEqual(Array(10).fill('Told of [[Count Orlok|the stranger]]'));
    expect(texts(/Hidden by [^"]*/g)).toEqual(Array(4).fill('Hidden by [[Count Orlok]]'));
    await run('character.edit', { id, name: 'The Stranger' });
    expect(texts(/Told of [^"]*/g)).toEqual(Array(10).fill(text));
  });

  test('in a handout follow a renamed map and a moved room, in a table too', async () => {
    const { run, leadsTo } = await aGm();
    const text = (link) => `| Where |\n| --- |\n| ${link} |`;
    await run('handout.create', { title: 'Letter', text: text('[[Temple of the Cobra#3]]') });
    const written = async () => (await run('hearsay.view')).items.at(-1).text;
    const { mapId } = (await leadsTo('Temple of the Cobra#3')).thing;
    await run('map.rename', { mapId, name: 'Lair' });
    await run('map.rename', { mapId, name: 'Temple of the Cobra' });
    expect(await written()).toBe(text('[[Temple of the Cobra#3]]'));
    await run('map.rename', { mapId, name: 'Lair' });
    await run('map.moveRoom', { mapId, row: 3, to: 1 });
    expect(await written()).toBe(text('[[Lair#1\\|Temple of the Cobra › 3]]'));
  });

  test('follow a creature, a map and a cell, but not a namesake that they never led to', async () => {
    const gm = await aGm();
    await gm.add('Bandit');
    const id = await gm.add('Plan', '[[Wraith]] [[Bandit]] [[Temple of the Cobra#3]] [[Santa Brígida]] [[3B]]');
    await gm.run('character.edit', { id: (await gm.named('Wraith')).id, name: 'Shade' });
    await gm.run('character.edit', { id: (await gm.named('Bandit')).id, name: 'Outlaw' });
    await gm.run('map.rename', { mapId: (await gm.leadsTo('Temple of the Cobra')).thing.id, name: 'Shrine' });
    const { mapId, col, row } = (await gm.leadsTo('3B')).thing;
    await gm.run('map.editCell', { mapId, col, row, label: 'Ashes' });
    expect(await gm.textOf(id)).toBe('[[Shade]] [[Bandit]] [[Shrine#3]] [[Ashes]] [[3B]]');
  });

  test('by number follow a room that is moved, and never lead to the heir of one that is removed', async () => {
    const gm = await aGm();
    const temple = 'Temple of the Cobra';
    const id = await gm.add('Plan', `[[${temple}#1]] [[${temple}#3|the well]] [[${temple}#4]] [[Cistern]]`);
    const { mapId } = (await gm.leadsTo(`${temple}#3`)).thing;
    const before = gm.exported();
    await gm.run('map.moveRoom', { mapId, row: 3, to: 1 });
    expect(await gm.textOf(id)).toBe(`[[${temple}#2]] [[${temple}#1|the well]] [[${temple}#4]] [[Cistern]]`);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);

    await gm.run('map.removeCell', { mapId, col: 0, row: 3 });
    expect(await gm.textOf(id)).toBe(`[[${temple}#1]] [[${temple}#3 (removed)|the well]] [[${temple}#3]] [[Cistern]]`);
    expect((await gm.leadsTo(`${temple}#3 (removed)`)).thing.kind).toBe('map');
  });

  test('by number follow a cell when its map is numbered anew', async () => {
    const gm = await aGm();
    const id = await gm.add('Plan', '[[3B]] [[El Páramo#3B]] [[Santa Brígida]] [[99Z]]');
    const { mapId, col, row } = (await gm.leadsTo('3B')).thing;
    await gm.run('map.configure', { mapId, naming: DIGITS });
    const number = cellName(DIGITS, { col, row });
    expect(number).toMatch(/^\d{4}$/);
    expect(await gm.textOf(id)).toBe(`[[${number}]] [[El Páramo#${number}]] [[Santa Brígida]] [[99Z]]`);
  });

  test.for(['map.removeCell', 'map.removeCells', 'map.delete'])(
    'by number lead to no other map after %s',
    async (name) => {
      const gm = await aGm('freeform');
      const blank = { grid: { shape: 'square', shift: null }, columns: 3, rows: 3, terrain: 'plains' };
      const { mapId } = await gm.run('map.create', { name: 'Fen', blank });
      await gm.run('map.create', { name: 'Moor', blank });
      const id = await gm.add('Plan', '[[0202]] [[Moor#0202]]');
      const cell = { col: 2, row: 2 };
      await gm.run(name, { mapId, ...{ 'map.removeCell': cell, 'map.removeCells': { cells: [cell] } }[name] });
      expect(await gm.textOf(id)).toBe('[[0202 (removed)]] [[Moor#0202]]');
    },
  );

  test('make a rename ask before it takes a name that they could not tell apart', async () => {
    const gm = await aGm();
    const lore = await gm.add('Lore');
    const id = await gm.add('Plan', '[[Lore]] and [[La Locutora]]');
    const rename = { id: lore, name: 'La Locutora' };
    expect((await gm.call('note.rename', rename)).question.label).toContain(
      '“La Locutora” is already the name of an NPC.',
    );
    expect(await gm.textOf(id)).toBe('[[Lore]] and [[La Locutora]]');
    await gm.byDefaults('note.rename', rename);
    expect(await gm.textOf(id)).toBe('[[La Locutora]] and [[La Locutora]]');
  });

  test('leave a rename unasked where none uses the shared name', async () => {
    const gm = await aGm('freeform');
    await gm.run('character.create', { role: 'npc', name: 'Aldric', from: 'plain' });
    expect((await gm.call('note.rename', { id: await gm.add('Lore'), name: 'Aldric' })).kind).toBe('done');
  });

  test('in a table’s row mean the table, though a note has its name', async () => {
    const gm = await aGm();
    const table = (name, text) =>
      gm.run('table.add', {
        tables: [{ name, dice: 'd1', rows: [{ min: 1, max: 1, entry: { text, creatures: [] } }] }],
      });
    const gems = await table('Gems', 'Opal');
    await table('Hoard', '[[Gems]]');
    const id = await gm.add('Gems');
    expect(await gm.linkedFrom({ kind: 'note', id })).toEqual([]);
    await gm.run('note.rename', { id, name: 'On gems' });
    expect(await gm.linkedFrom({ kind: 'table', id: gems.ids[0] })).toEqual(['Hoard']);
  });

  test('are offered in a form that leads to the very thing', async () => {
    const gm = await aGm();
    await gm.add('Cistern');
    const offers = await gm.run('markup.offers', { typed: 'cist' });
    expect(offers.map(({ target }) => target)).toEqual(['Cistern', 'Temple of the Cobra#3']);
  });
});

test('a name that no link could tell apart is refused', async () => {
  const gm = await aGm();
  expect(await gm.refusal('note.add', { name: 'running the paramo' })).toMatch(/already a note/);
  expect(await gm.refusal('note.add', { name: 'This|that' })).toMatch(/cannot hold/);
});

describe('importing', () => {
  const vault = [
    upload(
      'Vault/Towns/Índice.md',
      'See [the inn](../Places/The%20Inn.md) and [[Places/Índice|places]].\r\n',
      'latin1',
    ),
    upload('Vault/Places/Índice.md', '\ufeff[[The Inn.md#Cellar]]', 'utf16le'),
    upload('Vault/Places/The Inn.md', 'Ale.'),
    upload('Vault/.trash/Old.md', 'Gone.'),
    upload('Vault/map.png', ''),
    upload('Vault/Broken.md', '\0\x01\x02\x03\0\0\x04\x05'),
  ];

  test('a folder keeps its links, and says what it left out', async () => {
    const gm = await aGm('minimal-d6');
    const { ids, warnings } = await gm.run('note.import', { files: vault });
    expect(await Promise.all(ids.map((id) => gm.run('note.view', { id })))).toMatchObject([
      { name: 'Índice (Towns)', text: 'See [[The Inn|the inn]] and [[Índice (Places)|places]].\n' },
      { name: 'Índice (Places)', text: '[[The Inn#Cellar]]' },
      { name: 'The Inn', text: 'Ale.' },
    ]);
    expect(warnings).toEqual([expect.stringContaining('map.png'), expect.stringMatching(/Broken.md.*not text/)]);
  });

  test('again doubles nothing and overwrites nothing', async () => {
    const gm = await aGm('minimal-d6');
    const { ids } = await gm.run('note.import', { files: vault });
    await gm.run('note.write', { id: ids[2], text: 'Burnt down.' });
    expect(await gm.run('note.import', { files: vault })).toMatchObject({ ids: [expect.any(Number)], unchanged: 2 });
    expect(await gm.run('note.import', { files: vault })).toMatchObject({ ids: [], unchanged: 3 });
    expect(await gm.textOf(ids[2])).toBe('Burnt down.');
  });
});
