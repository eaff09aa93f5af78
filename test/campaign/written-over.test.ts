import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Trail } from '../../main/campaign/trail.ts';
import { exportCampaign } from '../../main/commands/scripting.ts';
import { aTable, tempFolder } from '../support/table.ts';

const STEP = ['clock.advance', { parts: 1 }] as const;

const exported = (path) => JSON.stringify(exportCampaign(path));

/** As a synced folder does that keeps the file and changes what it holds. */
function writeOver(path, bytes) {
  fs.writeFileSync(path, bytes);
  fs.utimesSync(path, 1, 1);
}

/** A campaign with a step since its backup, and its bytes from before that. */
async function anEvening() {
  const gm = await aTable();
  const theirs = fs.readFileSync(gm.path);
  await gm.run('backup.take');
  await gm.run('note.add', { name: 'Evening' });
  return { gm, theirs, evening: gm.exported() };
}

describe('a campaign that is written over while open', () => {
  it.each([
    ['replaced', (older) => older],
    ['damaged', (older) => older.subarray(0, 9000)],
    ['newer', (older) => Buffer.concat([older.subarray(0, 63), Buffer.from([99]), older.subarray(64)])],
  ])('is kept with its steps since the backup and its history, and the file is left: %s', async (kind, spoilt) => {
    const gm = await aTable();
    const theirs = spoilt(fs.readFileSync(gm.path));
    await gm.run(...STEP);
    await gm.run('backup.take');
    await gm.run('history.undo');
    await gm.run('note.add', { name: 'After the backup' });
    await gm.run(...STEP);
    await gm.run('history.undo');
    expect(await gm.refusal('note.add', { name: '' })).toBeDefined();
    const [evening, steps] = [gm.exported(), await gm.run('history.steps')];

    writeOver(gm.path, theirs);
    const { trouble, message } = (await gm.call(...STEP)).failure;
    expect([trouble.kind, exported(trouble.kept)]).toEqual([kind, evening]);
    expect(message).toContain(`What you had before is kept in ${trouble.kept}.`);
    await gm.run('app.open', { path: trouble.kept });
    expect(await gm.run('history.steps')).toEqual(steps);
    expect(fs.readFileSync(gm.path).equals(theirs)).toBe(true);
  });

  it('is kept on closing, from the backup of the evening before', async () => {
    const gm = await aTable();
    const theirs = fs.readFileSync(gm.path);
    await gm.restart();
    await gm.run(...STEP);
    const evening = gm.exported();
    writeOver(gm.path, theirs);
    await gm.run('app.close');
    const [{ path, name }] = (await gm.run('app.state')).recent;
    expect([name, exported(path)]).toEqual(['El Páramo de la Cobra (rescued)', evening]);
  });

  it.each([7, 8])('is kept from the first step after its migration from format %i', async (format) => {
    const gm = await aTable();
    const theirs = gunzipSync(fs.readFileSync(`test/fixtures/campaign-${format}.sixwatch.gz`));
    const path = join(tempFolder(), 'Older.sixwatch');
    fs.writeFileSync(path, theirs);
    await gm.run('app.open', { path });
    await gm.run('note.add', { name: 'Evening' });
    const evening = exported(path);
    writeOver(path, theirs);
    expect(exported((await gm.call(...STEP)).failure.trouble.kept)).toBe(evening);
  });

  it('has each step once that was taken while the backup was being made', async () => {
    const gm = await aTable();
    const theirs = fs.readFileSync(gm.path);
    let isBackedUp = false;
    const backingUp = gm.run('backup.take').finally(() => (isBackedUp = true));
    while (!isBackedUp) {
      await gm.run('dice.roll', { dice: 'd6' });
      await new Promise(setImmediate);
    }
    await backingUp;
    const evening = gm.exported();
    writeOver(gm.path, theirs);
    expect(exported((await gm.call(...STEP)).failure.trouble.kept)).toBe(evening);
  });

  it.each([
    ['replaced', (path, theirs) => (fs.writeFileSync(`${path}.new`, theirs), fs.renameSync(`${path}.new`, path))],
    ['deleted', (path) => fs.rmSync(path)],
    ['moved', (path) => fs.renameSync(path, `${path}.away`)],
  ])('is kept though the file is then %s', async (_how, befall) => {
    const { gm, theirs, evening } = await anEvening();
    writeOver(gm.path, theirs);
    befall(gm.path, theirs);
    expect(await gm.refusal('backup.take')).toContain('Another program changed');
    expect(exported((await gm.call(...STEP)).failure.trouble.kept)).toBe(evening);
  });

  it.each([
    ['only given another time', (path) => fs.utimesSync(path, 5, 5)],
    ['swapped for its twin', (path) => (fs.copyFileSync(path, `${path}.twin`), fs.renameSync(`${path}.twin`, path))],
  ])('plays on with no word and no copy when %s, and can still be kept afterwards', async (_how, befall) => {
    const { gm, theirs } = await anEvening();
    for (let times = 0; times < 2; times++) {
      befall(gm.path);
      await gm.run(...STEP);
    }
    expect(fs.readdirSync(dirname(gm.path))).toHaveLength(1);
    const evening = gm.exported();
    writeOver(gm.path, theirs);
    expect(exported((await gm.call(...STEP)).failure.trouble.kept)).toBe(evening);
  });

  it('stays open while there is nowhere to keep it, and goes on in a copy elsewhere', async () => {
    const gm = await aTable();
    const { path } = await gm.run('app.saveCopy', { path: gm.path, folder: tempFolder() });
    const theirs = fs.readFileSync(path);
    fs.rmSync(dirname(gm.path), { recursive: true });
    fs.writeFileSync(dirname(gm.path), 'No folder.');
    await gm.run('backup.take');
    await gm.run(...STEP);
    const evening = exported(path);
    writeOver(path, theirs);
    expect(await gm.refusal(...STEP)).toContain('was written over, and what you had could not be kept.');
    expect(exported((await gm.run('app.saveCopy', { path, folder: tempFolder() })).path)).toBe(evening);
  });

  it.each([
    ['gone', (path) => fs.rmSync(path)],
    ['damaged', (path) => fs.truncateSync(path, 9000)],
  ])('points to the backups, and leaves no half of a copy, if the latest is %s', async (_how, spoil) => {
    const gm = await aTable();
    const theirs = fs.readFileSync(gm.path);
    await gm.run('backup.take');
    await gm.run(...STEP);
    const { folder, backups } = await gm.run('backup.list', { path: gm.path });
    spoil(`${folder}/${backups[0].id}`);
    writeOver(gm.path, theirs);
    const { trouble, message } = (await gm.call(...STEP)).failure;
    expect([trouble.kept, message]).toEqual([undefined, expect.stringContaining('are missing, restore a backup.')]);
    expect(fs.readdirSync(dirname(gm.path))).toHaveLength(1);
  });
});

describe('the trail', () => {
  const [first, second] = [() => 1, () => 2];

  it('forgets what a failed transaction noted', () => {
    const trail = new Trail();
    trail.startFrom('backup');
    trail.following(() => trail.note(first));
    const fail = () => {
      trail.note(second);
      throw new Error('Refused.');
    };
    expect(() => trail.following(fail)).toThrow('Refused.');
    expect(trail.way).toEqual({ backup: 'backup', deeds: [first] });
  });

  it('is given up when it outgrows memory, until a backup from after that', () => {
    const trail = new Trail();
    trail.startFrom('old');
    const { mark } = trail;
    trail.following(() => trail.note(first, 1e9));
    trail.startFrom('begun before', mark);
    expect(trail.way).toBeNull();
    trail.startFrom('new');
    trail.note(second);
    expect(trail.way).toEqual({ backup: 'new', deeds: [second] });
  });
});
