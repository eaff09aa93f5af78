import {
  closeSync,
  copyFileSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { exportCampaign, importTables, newCampaign, runPublic } from '../../main/commands/scripting.ts';
import { aTable } from '../support/table.ts';

const MINUTE = 60_000;

async function aTimedTable() {
  vi.useFakeTimers({ now: new Date(2026, 2, 14, 19), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const gm = await aTable();
  const warnings = [];
  gm.listen((event) => event.kind === 'failed' && warnings.push(event.failure.message));
  const list = () => gm.run('backup.list', { path: gm.path });
  const { folder } = await list();
  return {
    ...gm,
    warnings,
    folder,
    list,
    backups: async () => (await list()).backups,
    roll: (dice = '1d6') => gm.run('dice.roll', { dice }),
    restore: async (id) => (await gm.run('backup.restore', { path: gm.path, id })).path,
    /** Lets time pass, and gives whether the backup by the clock had left anything to do. */
    async wait(minutes) {
      await vi.advanceTimersByTimeAsync(minutes * MINUTE);
      return (await gm.call('backup.take')).result?.taken;
    },
  };
}

/** Scribbles on the first page of a table that opening a campaign does not read. */
function damage(path) {
  const db = new Sqlite(path, { readonly: true });
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'notes'").pluck().get();
  const size = db.pragma('page_size', { simple: true });
  db.close();
  const descriptor = openSync(path, 'r+');
  writeSync(descriptor, Buffer.alloc(size, 0xff), 0, size, (page - 1) * size);
  closeSync(descriptor);
}

const altered = (sql) => (path) => new Sqlite(path).exec(sql).close();

describe('a backup', () => {
  it('is made soon after opening, every ten minutes of play, and on closing, but never twice of the same', async () => {
    const gm = await aTimedTable();
    expect([await gm.wait(1), (await gm.backups()).length]).toEqual([false, 1]);
    await gm.roll('2d6');
    expect([await gm.wait(10), (await gm.backups()).length]).toEqual([false, 2]);
    await gm.wait(60);
    await gm.restart();
    await gm.wait(1);
    expect(await gm.backups()).toHaveLength(2);

    await gm.run('campaign.rename', { name: 'The long night' });
    await gm.run('app.close');
    const [last, , first] = await gm.backups();
    expect(last.held).toEqual({
      session: 'Session 1',
      gameTime: expect.stringContaining('Day 1'),
      lastStep: 'Rename the campaign to The long night',
    });
    expect(first.held.lastStep).toBeNull();
    expect(JSON.stringify(exportCampaign(join(gm.folder, last.id)))).toBe(gm.exported());
    expect(gm.warnings).toEqual([]);
  });

  it('lets commands run while it is made, and holds a whole state', async () => {
    const gm = await aTimedTable();
    await gm.run('note.add', { text: 'Mist. '.repeat(10_000) });
    const states = [gm.exported()];
    let done = false;
    const taking = gm.run('backup.take').then(() => (done = true));
    for (; !done; await nextTurn()) {
      if (states.length > 8) continue;
      await gm.roll();
      states.push(gm.exported());
    }
    await taking;
    expect(states.length).toBeGreaterThan(8);
    expect(states).toContain(JSON.stringify(exportCampaign(join(gm.folder, (await gm.backups())[0].id))));
    expect(await gm.run('backup.take')).toEqual({ taken: true });
  });

  it('that closing cuts short gives way to the one that closing makes', async () => {
    const gm = await aTimedTable();
    const taking = gm.run('backup.take');
    await nextTurn();
    await gm.run('app.close');
    await taking;
    expect(readdirSync(gm.folder).sort()).toEqual([(await gm.backups())[0].id, 'campaign.json']);
    expect(gm.warnings).toEqual([]);
  });

  it('is pruned by generation, and what else is in its folder is left alone', async () => {
    const gm = await aTimedTable();
    await gm.wait(1);
    writeFileSync(join(gm.folder, 'mine.sixwatch'), '');
    writeFileSync(join(gm.folder, `${crypto.randomUUID()}.partial`), 'left by a crash');
    await gm.wait(24 * 60);
    for (let round = 0; round < 12; round++) await gm.roll().then(() => gm.wait(10));
    const backups = await gm.backups();
    expect(backups.map(({ generation }) => generation)).toEqual([...Array(10).fill('recent'), 'daily']);
    expect(readdirSync(gm.folder).sort()).toEqual(
      [...backups.map(({ id }) => id), 'campaign.json', 'mine.sixwatch'].sort(),
    );
  });

  it('is kept though the clock has been set back', async () => {
    const gm = await aTimedTable();
    for (let round = 0; round < 10; round++) await gm.roll().then(() => gm.wait(10));
    vi.setSystemTime(new Date(2026, 2, 14, 12));
    for (let round = 0; round < 2; round++) await gm.roll().then(() => gm.wait(10));
    expect(await gm.backups()).toHaveLength(12);
  });

  it('that fails is told of once, stops no command, and is tried again', async () => {
    const gm = await aTimedTable();
    writeFileSync(join(gm.home, 'backups'), '');
    for (let round = 0; round < 3; round++) await gm.roll().then(() => gm.wait(11));
    expect(gm.warnings).toEqual([
      expect.stringMatching(/^Cannot back up the campaign to .*: part of its path is a file/),
    ]);
    expect((await gm.list()).trouble).toBe(gm.warnings[0]);
    rmSync(join(gm.home, 'backups'));
    await gm.wait(10);
    expect(await gm.list()).toMatchObject({ trouble: null, backups: [{ generation: 'recent' }] });
  });

  it.each([
    ['a page', damage],
    ['a sheet', altered(`UPDATE characters SET sheet = '{"hp":' WHERE id = (SELECT max(id) FROM characters)`)],
    ['a line of the log', altered(`UPDATE log SET steps = '[}' WHERE id = 1`)],
    ['an undo step', altered(`UPDATE history SET changes = '[['`)],
  ])('of a campaign with damage to %s is not kept, and the damage is told', async (_where, spoil) => {
    const gm = await aTimedTable();
    await gm.roll();
    await gm.run('app.close');
    const good = await gm.backups();
    spoil(gm.path);
    await gm.run('app.open', { path: gm.path });
    const troubles = [];
    gm.listen((event) => event.kind === 'failed' && troubles.push(event.failure.trouble));
    await gm.wait(1);
    expect(troubles).toEqual([{ kind: 'damaged', path: gm.path }]);
    expect(gm.warnings).toEqual([expect.stringContaining('the file is damaged')]);
    expect(await gm.refusal('dice.roll', { dice: '1d6' })).toContain('damaged');
    await gm.run('app.close');
    expect(await gm.backups()).toEqual(good);
  });

  it('is made before a script’s change, at most every ten minutes', async () => {
    const gm = await aTimedTable();
    await gm.run('app.close');
    vi.stubEnv('SIXWATCH_HOME', gm.home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const advance = () => runPublic(gm.path, 'clock.advance', { parts: 1 });
    advance();
    advance();
    expect(await gm.backups()).toHaveLength(1);
    const before = gm.exported();
    vi.advanceTimersByTime(11 * MINUTE);
    advance();
    const backups = await gm.backups();
    expect([backups.length, JSON.stringify(exportCampaign(join(gm.folder, backups[0].id)))]).toEqual([2, before]);
  });
});

describe('the folder of backups', () => {
  async function aShelf() {
    const gm = await aTimedTable();
    await gm.run('app.close');
    vi.stubEnv('SIXWATCH_HOME', gm.home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const contents = () => readdirSync(gm.folder).map((name) => [name, readFileSync(join(gm.folder, name), 'base64')]);
    return { ...gm, backup: join(gm.folder, (await gm.backups())[0].id), contents };
  }

  it('is read by a script, but never changed, even through a link', async () => {
    const { home, backup, contents, exported } = await aShelf();
    const [link, table] = [join(home, 'link'), join(home, 'omens.md')];
    symlinkSync(join(backup, '..'), link, 'junction');
    writeFileSync(table, '1. A crow\n2. A comet\n');
    const before = contents();
    const refusal = `${backup} is a backup, and a backup is never changed. Restore it in the app, or copy it to another folder.`;
    for (const path of [backup, join(link, basename(backup))]) {
      expect(() => runPublic(path, 'clock.advance', { parts: 1 })).toThrow(refusal);
      expect(() => importTables(path, table)).toThrow(refusal);
    }
    expect(() => newCampaign(join(link, 'New.sixwatch'), {})).toThrow('Choose another folder.');
    expect(runPublic(backup, 'party.status', {})).toHaveLength(1);
    expect(JSON.stringify(exportCampaign(backup))).toBe(exported());
    expect(contents()).toEqual(before);
  });

  it('has nothing played or copied in it by the app, which offers a copy elsewhere', async () => {
    const { home, folder, path, backup, contents, call, run, refusal, roll } = await aShelf();
    const renamed = join(folder, 'Before the dragon.sixwatch');
    copyFileSync(backup, renamed);
    const before = contents();
    expect((await call('app.open', { path: renamed })).failure).toMatchObject({
      message: expect.stringContaining('a backup is never changed'),
      trouble: { kind: 'read-only', path: renamed },
    });
    expect(await refusal('app.saveCopy', { path, folder: join(folder, 'mine') })).toContain('Choose another folder.');
    await run('app.saveCopy', { path: renamed, folder: join(home, 'backups of mine') });
    await roll();
    expect(contents()).toEqual(before);
  });
});

describe('restoring', () => {
  it('opens a new file each time, with its undo history, and changes neither the campaign nor the backup', async () => {
    const gm = await aTimedTable();
    await gm.roll();
    await gm.wait(1);
    const [[{ id }], then] = [await gm.backups(), gm.exported()];
    await gm.run('clock.advance', { parts: 2 });
    const bytes = () => [gm.path, join(gm.folder, id)].map((path) => readFileSync(path).toString('base64'));
    const before = bytes();

    const first = await gm.restore(id);
    expect([(await gm.run('app.state')).open.path, JSON.stringify(exportCampaign(first))]).toEqual([first, then]);
    await gm.run('history.undo');
    const second = await gm.restore(id);
    expect([first, second].map((path) => basename(path))).toEqual([
      'El Páramo de la Cobra (restored 2026-03-14).sixwatch',
      'El Páramo de la Cobra (restored 2026-03-14) 2.sixwatch',
    ]);
    expect(JSON.stringify(exportCampaign(first))).not.toBe(then);
    expect(bytes()).toEqual(before);
  });

  it('brings back a campaign whose file is gone, with none open', async () => {
    const gm = await aTimedTable();
    await gm.roll();
    const then = gm.exported();
    await gm.run('app.close');
    rmSync(gm.path);
    expect(await gm.run('backup.campaigns')).toMatchObject([
      { path: gm.path, name: 'El Páramo de la Cobra', missing: true },
    ]);
    expect(JSON.stringify(exportCampaign(await gm.restore((await gm.backups())[0].id)))).toBe(then);
  });

  it('is what opening a backup’s own file does', async () => {
    const gm = await aTimedTable();
    await gm.run('app.close');
    const backup = join(gm.folder, (await gm.backups())[0].id);
    const { mtimeMs } = statSync(backup);
    await gm.run('app.open', { path: backup });
    await gm.roll();
    expect((await gm.run('app.state')).open.path).toContain('(restored 2026-03-14)');
    expect(statSync(backup).mtimeMs).toBe(mtimeMs);
  });

  it.each([
    ['is damaged within', damage, 'That backup is damaged. Choose another.'],
    ['is emptied', (path) => writeFileSync(path, ''), 'That backup is damaged. Choose another.'],
    ['is gone', rmSync, 'That backup is no longer there. Choose another.'],
    ['is of a newer format', (path) => new Sqlite(path).exec('PRAGMA user_version = 999').close(), 'newer Sixwatch'],
  ])('refuses a backup that %s, and leaves no file', async (_, spoil, message) => {
    const gm = await aTimedTable();
    await gm.wait(1);
    const [{ id }] = await gm.backups();
    spoil(join(gm.folder, id));
    await gm.list();
    expect(await gm.refusal('backup.restore', { path: gm.path, id })).toContain(message);
    expect(readdirSync(join(gm.home, 'campaigns'))).toEqual([basename(gm.path)]);
    expect((await gm.run('app.state')).open.path).toBe(gm.path);
  });

  it('takes only what it lists', async () => {
    const gm = await aTimedTable();
    const id = join('..', '..', 'campaigns', basename(gm.path));
    expect(await gm.refusal('backup.restore', { path: gm.path, id })).toContain('no longer there');
  });
});

it('waits for a pause in play, but not for ever', async () => {
  const gm = await aTimedTable();
  async function playFor(seconds) {
    for (let played = 0; played < seconds; played += 3) {
      await gm.roll();
      await vi.advanceTimersByTimeAsync(3000);
    }
  }
  await playFor(120);
  expect(await gm.backups()).toEqual([]);
  await playFor(21);
  await vi.waitFor(async () => expect(await gm.backups()).toHaveLength(1), 10_000);
});

describe('the first backup of a file that was changed elsewhere', () => {
  async function playingFor(seconds) {
    const gm = await aTimedTable();
    await gm.run('app.close');
    const db = new Sqlite(gm.path);
    db.exec('UPDATE campaign SET time = time + 60');
    db.close();
    await gm.run('app.open', { path: gm.path });
    const before = (await gm.backups()).length;
    for (let played = 0; played < seconds; played++) {
      await gm.roll();
      await vi.advanceTimersByTimeAsync(1000);
    }
    return async () => (await gm.backups()).length - before;
  }

  it('lets a run of keys go by, and takes the first short pause', async () => {
    const taken = await playingFor(50);
    expect(await taken()).toBe(0);
    await vi.advanceTimersByTimeAsync(4000);
    await vi.waitFor(async () => expect(await taken()).toBe(1), 10_000);
  });

  it('waits about a minute at most', async () => {
    const taken = await playingFor(64);
    await vi.waitFor(async () => expect(await taken()).toBe(1), 10_000);
  });
});

it('gives a new campaign no path under which a deleted one has its backups', async () => {
  const gm = await aTable('freeform');
  await gm.run('app.close');
  rmSync(gm.path);
  await gm.run('app.new', { name: 'Trial', ruleset: 'freeform', kit: false });
  expect((await gm.run('app.state')).open.path).toBe(gm.path.replace('Trial', 'Trial 2'));
});
