import { crc32, deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

/** A black PNG. */
function picture(width, height) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(crc32(body))]);
  };
  const bytes = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([number(width), number(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return { name: 'face.png', base64: bytes.toString('base64') };
}

async function partsOf(gm, id) {
  const { name, look } = (await gm.run('character.view', { id })).character;
  const { want, secret } = await gm.run('npc.dossier', { id });
  return { name, look, want, secret };
}

const makeBandit = async (gm) => (await gm.run('npc.create', { templateId: (await gm.named('Bandit')).id })).id;
const npcTableNames = async (gm) =>
  (await gm.run('table.list')).map(({ name }) => name).filter((name) => name.startsWith('NPC'));

async function rollNamesOn(gm, texts, more = {}) {
  const rows = texts.map((text, at) => ({ min: at + 1, max: at + 1, entry: { text, creatures: [] } }));
  const { ids } = await gm.run('table.add', { tables: [{ name: 'Dwarves', dice: `d${rows.length}`, rows, ...more }] });
  await gm.run('npc.setTable', { part: 'name', tableId: ids[0] });
  return ids[0];
}

describe('a named NPC', () => {
  it('is made from a template in one step, which one undo takes back, starter tables and all', async () => {
    const gm = await aTable();
    const before = gm.exported();
    const template = await gm.named('Bandit');
    const id = await makeBandit(gm);

    const { character } = await gm.run('character.view', { id });
    expect(character).toMatchObject({ role: 'npc', sheet: template.sheet, items: template.items });
    expect(character.name).toMatch(/^\p{Lu}\S+ \S/u);
    expect((await gm.run('npc.dossier', { id })).template).toBe('Bandit');
    expect(await gm.named('Bandit')).toEqual(template);
    expect((await npcTableNames(gm)).sort()).toEqual(['NPC looks', 'NPC names', 'NPC secrets', 'NPC wants']);

    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('comes out in plain words every time, under a name of their own, from the same four tables', async () => {
    const gm = await aTable();
    const made = [];
    for (let count = 0; count < 25; count += 1) made.push(await partsOf(gm, await makeBandit(gm)));
    for (const text of made.flatMap(Object.values)) expect(text).toMatch(/^(?!.*\dd\d)[^{}|[\]\\]{5,}$/);
    expect(new Set(made.map(({ name }) => name)).size).toBe(25);
    expect(await npcTableNames(gm)).toHaveLength(4);
    for (const { tableId: id } of await gm.run('npc.tables')) {
      expect((await gm.run('table.view', { id })).warnings).toEqual([]);
    }
  });

  it.each(['name', 'look', 'want', 'secret'])('has only the %s rolled again', async (part) => {
    const gm = await aTable();
    const id = await makeBandit(gm);
    const before = await partsOf(gm, id);
    await gm.run('npc.roll', { id, part });
    const after = await partsOf(gm, id);
    expect(after[part]).not.toBe(before[part]);
    expect({ ...after, [part]: before[part] }).toEqual(before);
    await gm.run('history.undo');
    expect(await partsOf(gm, id)).toEqual(before);
  });

  it('is rolled on the GM’s own table, and on the starter again once that is deleted', async () => {
    const gm = await aTable();
    const tableId = await rollNamesOn(gm, ['Durin', 'Durin']);
    expect((await partsOf(gm, await makeBandit(gm))).name).toBe('Durin');
    expect((await partsOf(gm, await makeBandit(gm))).name).toBe('Durin 2');
    expect(await npcTableNames(gm)).not.toContain('NPC names');
    await gm.run('table.delete', { id: tableId });
    expect((await partsOf(gm, await makeBandit(gm))).name).not.toContain('Durin');
  });

  it('is refused, with the cause, once a table is used up', async () => {
    const gm = await aTable();
    await rollNamesOn(gm, ['Durin', 'Nori'], { replacement: false });
    await makeBandit(gm);
    await makeBandit(gm);
    expect(await gm.refusal('npc.create')).toMatch(/“Dwarves” gave no name.*reset/);
  });

  it('asks for no real dice, keeps its rolls secret, and does not become the encounter table', async () => {
    const gm = await aTable('minimal-d6', { kit: false });
    const { id } = await gm.answering('npc.create', {}, []);
    const { secret } = await partsOf(gm, id);
    const { entries } = await gm.run('log.view', { lines: 50 });
    expect(entries.filter(({ text }) => text.includes(secret))).toMatchObject([{ secret: true }]);
    expect(await gm.run('travel.here')).toMatchObject({ table: null, encounter: null });
  });

  it('keeps what was typed through a duplicate, a deletion and its undo', async () => {
    const gm = await aTable();
    const id = await makeBandit(gm);
    await gm.run('npc.edit', { id, want: '<b>Gold</b>' });
    const dossier = await gm.run('npc.dossier', { id });
    expect(dossier.want).toBe('<b>Gold</b>');
    const copy = await gm.run('character.create', { role: 'npc', name: 'Twin', from: { copy: id } });
    expect(await gm.run('npc.dossier', copy)).toEqual(dossier);
    await gm.run('character.delete', { id });
    await gm.run('history.undo');
    expect(await gm.run('npc.dossier', { id })).toEqual(dossier);
  });
});

describe('a portrait', () => {
  it('is worn by a creature’s copies in a fight, and outlasts a sweep, an undo and a restart', async () => {
    const gm = await aTable();
    const { id } = await gm.named('Bandit');
    const image = picture(40, 50);
    await gm.run('npc.setPortrait', { id, image });
    const { portraitId } = await gm.run('npc.dossier', { id });
    await gm.run('fight.bringIn', { joining: [{ creatureId: id, name: 'Bandit', count: 2 }] });
    expect((await gm.named('Bandit 2')).portraitId).toBe(portraitId);
    await gm.run('fight.end');

    await gm.run('npc.setPortrait', { id, image: null });
    await gm.run('map.rename', { mapId: (await gm.run('map.list'))[0].id, name: 'Swept' });
    await gm.run('history.undo');
    await gm.run('history.undo');
    await gm.restart();
    expect((await gm.run('npc.dossier', { id })).portraitId).toBe(portraitId);
    expect(await gm.run('picture.image', { imageId: portraitId })).toEqual({ type: 'image/png', base64: image.base64 });
  });

  it('is refused where it is no picture, or was not scaled down', async () => {
    const gm = await aTable();
    const { id } = await gm.named('La Locutora');
    const text = { name: 'face.png', base64: btoa('Dear diary') };
    expect(await gm.refusal('npc.setPortrait', { id, image: text })).toMatch(/face.png is not a PNG/);
    expect(await gm.refusal('npc.setPortrait', { id, image: picture(2000, 2) })).toMatch(/2000 × 2 pixels/);
  });
});
