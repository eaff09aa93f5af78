import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Trail } from '../../main/campaign/trail.ts';
import { exportCampaign } from '../../main/commands/scripting.ts';
import { aTable } from '../support/table.ts';

const STEP = ['clock.advance', { parts: 1 }] as const;

const exported = (path) => JSON.stringify(exportCampaign(path));

/** As a synced folder does that keeps the file and changes what it holds. */
function writeOver(path, bytes) {
  fs.writeFileSync(path, bytes);
  fs.utimesSync(path, 1, 1);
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
