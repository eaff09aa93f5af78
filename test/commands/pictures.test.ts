import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { DIGITS } from '../../shared/cell-names.ts';
import { neighboursOf } from '../../shared/grid.ts';
import { aTable } from '../support/table.ts';
import { pictureLay, png } from '../support/uploads.ts';

const image = (bytes) => ({ name: 'scan.png', base64: bytes.toString('base64'), width: 1, height: 1 });
const upTo = (col, row) => ({ from: { col: 1, row: 1 }, to: { col, row } });
const LAY = pictureLay('Fen', 5, 5);

async function aPictureMap() {
  const table = await aTable();
  const before = table.exported();
  const { mapId } = await table.run('picture.import', { ...LAY, image: image(png(1)) });
  function stored(sql) {
    const db = new Sqlite(table.path, { readonly: true });
    const values = db.prepare(sql).pluck().all();
    db.close();
    return values;
  }
  return {
    ...table,
    before,
    mapId,
    stored,
    images: () => stored('SELECT bytes FROM images'),
    cells: () => JSON.parse(table.exported()).cells.filter((cell) => cell.mapId === mapId),
    refit: (change) => table.run('picture.refit', { ...LAY, mapId, ...change }),
  };
}

describe('a picture', () => {
  it('outlasts an undo and a restart, and is in no step of the history', async () => {
    const { run, restart, exported, before, mapId, stored } = await aPictureMap();
    await run('history.undo');
    expect(exported()).toBe(before);
    await restart();
    await run('history.redo');
    const { imageId } = (await run('picture.lay', { mapId })).picture;
    expect(await run('picture.image', { imageId })).toEqual({ type: 'image/png', base64: png(1).toString('base64') });
    expect(stored("SELECT changes || ifnull(replay, '') FROM history").join()).not.toContain(image(png(1)).base64);
  });

  it('is kept once, and for as long as undo or redo could want it', async () => {
    const { run, refit, images, mapId } = await aPictureMap();
    await refit({ image: image(png(1)), tint: 0.5 });
    expect(images()).toHaveLength(1);
    await refit({ image: image(png(2)) });
    await run('history.undo');
    expect(images()).toHaveLength(2);
    await run('map.editCell', { mapId, col: 1, row: 1, label: 'Eel Market' });
    expect(images()).toEqual([png(1)]);
    await run('map.delete', { mapId });
    expect(images()).toEqual([png(1)]);
  });

  it('is refused by its cause, and changes nothing', async () => {
    const { refusal, exported, images } = await aPictureMap();
    const before = exported();
    const refused = (bytes, more = {}) => refusal('picture.import', { ...LAY, image: image(bytes), ...more });
    // The thumbnail inside this JPEG has an end, and the picture has none.
    const jpeg = Buffer.from('ffd8ffe10006ffd8ffd9ffda00021234ff0056', 'hex');
    const webp = Buffer.from('RIFF\xff\0\0\0WEBPVP8 ', 'latin1');
    for (const bytes of [png(2).subarray(0, -5), jpeg, webp]) expect(await refused(bytes)).toContain('is cut short');
    expect(await refused(Buffer.from('0101 swamp'))).toBe('scan.png is not a PNG, JPEG or WebP picture.');
    expect(await refused(png(2, [20_000, 10]))).toContain('is 20000 × 10 pixels, and a picture may have 16,384');
    expect(await refused(png(2, [11_000, 11_000]))).toContain('100 million in all');
    expect(await refused(png(2), { extent: upTo(600, 600) })).toContain('600 × 600 cells');
    expect(exported()).toBe(before);
    expect(images()).toHaveLength(1);
  });
});

describe('a refit', () => {
  it('keeps notes, fog and paint under a revised picture, and is undone whole', async () => {
    const { run, refit, cells, exported, mapId } = await aPictureMap();
    await run('map.editCell', { mapId, col: 2, row: 2, terrain: 'forest', notes: 'Owls' });
    await run('party.put', { mapId, col: 3, row: 3 });
    const [before, old] = [exported(), cells()];
    await refit({ image: image(png(2)), extent: upTo(6, 5), ground: 'swamp' });
    expect(old.map(({ fog }) => fog)).toContain('visited');
    expect(cells().slice(0, 25)).toEqual(old.map((cell) => (cell.notes ? cell : { ...cell, terrain: 'swamp' })));
    expect(cells()).toHaveLength(30);
    await run('history.undo');
    expect(exported()).toBe(before);
  });

  it('trims no cell that is written in or stood on', async () => {
    const { run, refit, cells, mapId } = await aPictureMap();
    await run('map.editCell', { mapId, col: 5, row: 5, secret: 'A barrow' });
    await run('party.put', { mapId, col: 4, row: 1 });
    await refit({ extent: upTo(2, 1) });
    expect(cells().map(({ col, row }) => `${col}.${row}`)).toEqual(['1.1', '2.1', '4.1', '5.5']);
  });

  it('says how many cells it removed', async () => {
    const { refit } = await aPictureMap();
    expect(await refit({ tint: 0.5 })).toEqual({ remark: null });
    expect(await refit({ extent: upTo(4, 4) })).toEqual({ remark: 'Removed 9 cells. Undo brings them back.' });
  });

  it('to the edges that the dialog starts from changes no cell, though a spared one lies beyond', async () => {
    const { run, refit, cells, mapId } = await aPictureMap();
    await run('map.editCell', { mapId, col: 5, row: 2, label: 'Cape' });
    await refit({ extent: upTo(3, 5) });
    await run('map.removeCell', { mapId, col: 1, row: 1 });
    const [old, { extent }] = [cells(), await run('picture.lay', { mapId })];
    expect(extent).toEqual(upTo(3, 5));
    await refit({ extent });
    expect(cells()).toEqual(old);
  });

  it.for<[string, (cell) => boolean]>([
    ['the last column', ({ col }) => col === 5],
    ['every cell but one', ({ col, row }) => col !== 3 || row !== 4],
  ])('starts from the whole map though %s is written in', async ([, isWritten]) => {
    const { run, refit, cells, mapId } = await aPictureMap();
    for (const { col, row } of cells().filter(isWritten)) await run('map.editCell', { mapId, col, row, notes: 'Mud' });
    const [old, { extent }] = [cells(), await run('picture.lay', { mapId })];
    expect(extent).toEqual(upTo(5, 5));
    await refit({ extent });
    expect(cells()).toEqual(old);
    await refit({ extent: upTo(6, 5) });
    expect(cells()).toHaveLength(30);
  });

  it('keeps in its edges a column that is written in but for one cell, which stays rubbed out', async () => {
    const { run, refit, cells, mapId } = await aPictureMap();
    for (const row of [1, 2, 4, 5]) await run('map.editCell', { mapId, col: 5, row, notes: 'Mud' });
    await run('map.removeCell', { mapId, col: 5, row: 3 });
    expect((await run('picture.lay', { mapId })).extent).toEqual(upTo(5, 5));
    await refit({ extent: upTo(5, 5) });
    expect(cells()).toHaveLength(24);
  });

  it('leaves out of its edges a spared cell that adjoins them', async () => {
    const { run, refit, mapId } = await aPictureMap();
    await run('map.editCell', { mapId, col: 5, row: 2, label: 'Cape' });
    await refit({ extent: upTo(4, 5) });
    expect((await run('picture.lay', { mapId })).extent).toEqual(upTo(4, 5));
  });

  it('trims no cell that holds a stash', async () => {
    const { run, refit, cells, mapId } = await aPictureMap();
    await run('party.put', { mapId, col: 1, row: 1 });
    await run('things.give', { to: '0404', items: [{ name: 'Rope' }] });
    await refit({ extent: upTo(1, 1) });
    expect(cells().map(({ col, row }) => `${col}.${row}`)).toEqual(['1.1', '4.4']);
  });
});

it('a road stays unbroken when its picture is fitted to another grid', async () => {
  const { run, refit, mapId } = await aPictureMap();
  const ends = [
    { col: 1, row: 2 },
    { col: 2, row: 1 },
  ];
  await run('map.drawPath', { mapId, kind: 'road', label: '', cells: ends });
  const grid = { shape: 'hex-flat', shift: 'odd' };
  await refit({ grid });
  const [{ cells }] = (await run('map.view', { mapId })).paths;
  expect([cells[0], cells.at(-1)]).toEqual(ends);
  cells.slice(1).forEach((cell, at) => expect(neighboursOf(grid, cells[at])).toContainEqual(cell));
});

it('a map that was trimmed around a written cell is filled again when widened', async () => {
  const { run, refit, cells, mapId } = await aPictureMap();
  await run('map.editCell', { mapId, col: 5, row: 5, notes: 'A hut.' });
  await refit({ extent: upTo(3, 3) });
  expect(cells()).toHaveLength(10);
  await refit({ extent: upTo(5, 5) });
  expect(cells()).toHaveLength(25);
});

describe('a party partway into a cell that goes', () => {
  async function underWay() {
    const gm = await aPictureMap();
    await gm.run('going.set', { mapId: gm.mapId, cellSeconds: 10 * 3600 });
    await gm.run('party.put', { mapId: gm.mapId, col: 3, row: 1 });
    expect(await gm.run('travel.journey', { to: '0501' })).toMatchObject({ arrived: false });
    const [{ march }] = JSON.parse(gm.exported()).parties;
    expect(march.leg.to).toEqual({ col: 5, row: 1 });
    return gm;
  }
  const idle = { leg: null, destination: null };

  it.for<[string, (gm) => Promise<unknown>]>([
    ['a trim', ({ refit }) => refit({ extent: upTo(4, 5) })],
    ['the bin', ({ run, mapId }) => run('map.removeCell', { mapId, col: 5, row: 1 })],
    ['the brush', ({ run, mapId }) => run('map.removeCells', { mapId, cells: [{ col: 5, row: 1 }] })],
  ])('by %s gives up its leg and its destination', async ([, remove]) => {
    const gm = await underWay();
    const before = await gm.run('travel.march');
    await gm.run('map.removeCell', { mapId: gm.mapId, col: 1, row: 5 });
    expect(await gm.run('travel.march')).toEqual(before);
    await remove(gm);
    expect(await gm.run('travel.march')).toMatchObject(idle);
  });

  it('does not take the journey up on coming out of an inner map', async () => {
    const { run, refit, exported, mapId } = await underWay();
    const { col, row } = await run('party.where');
    const cave = await run('map.create', { name: 'Cave', inside: { mapId, col, row } });
    await run('map.addRooms', { mapId: cave.mapId, text: 'Mouth' });
    await run('party.enter', { mapId: cave.mapId });
    await refit({ extent: upTo(4, 5) });
    await run('party.leave');
    expect(JSON.parse(exported()).parties[0].march).toMatchObject(idle);
  });
});

describe('links by number', () => {
  it('are kept up in rumours, handouts, marks and cases', async () => {
    const { run, refit, exported, mapId } = await aPictureMap();
    const [text, secret] = ['[[Fen#0102]]', 'Under [[Fen#0102]]'];
    await run('rumour.create', { text, secret });
    await run('handout.create', { title: 'Letter', text });
    await run('mark.create', { cell: { mapId, col: 2, row: 2 }, label: 'Gold', secret });
    const { id } = await run('case.open', { name: 'The eel' });
    await run('case.edit', { id, text, secret, reward: text });
    await run('clue.add', { caseId: id, name: 'Slime', text });
    await run('caseEvent.add', { caseId: id, text });
    await refit({ naming: { ...DIGITS, swapped: true } });
    const { log: _told, ...kept } = JSON.parse(exported());
    expect(JSON.stringify(kept).match(/Fen#\d+/g)).toEqual(Array(9).fill('Fen#0201'));
    const to = { kind: 'cell', mapId, col: 1, row: 2 };
    const kinds = (await run('markup.backlinks', { to })).map(({ thing }) => thing.kind);
    expect(kinds).toEqual(['rumour', 'handout', 'mark', 'case']);
  });

  it('follow a refit that numbers the cells anew, and never lead to another cell', async () => {
    const { run, refit } = await aPictureMap();
    await refit({ naming: DIGITS });
    const { id } = await run('note.add', { name: 'Plan', text: '[[Fen#0102]] [[Fen#0205]]' });
    await refit({ naming: { ...DIGITS, swapped: true }, extent: upTo(5, 4) });
    expect((await run('note.view', { id })).text).toBe('[[Fen#0201]] [[Fen#0205 (removed)]]');
  });
});
