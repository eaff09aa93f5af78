import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { CampaignFile } from '../../main/campaign/file.ts';
import { createApp } from '../../main/commands/app.ts';
import { exportCampaign } from '../../main/commands/scripting.ts';
import { aTable, tempFolder } from '../support/table.ts';

const STEP = ['clock.advance', { parts: 1 }] as const;
const LONG_NOTE = ['note.add', { name: 'Long', text: 'word '.repeat(15_000) }] as const;
const onWindows = process.platform === 'win32';

const exported = (path) => JSON.stringify(exportCampaign(path));
const troubleOf = async (gm, name, input) => (await gm.call(name, input)).failure?.trouble;

/** Gives the check that the file is still as it is now. */
function watched(path) {
  const bytes = fs.readFileSync(path);
  return (now = path) => expect(fs.readFileSync(now).equals(bytes), 'the file is unchanged').toBe(true);
}

/** The app's own connection, on which SQLite can be made to fail for real. */
async function connectionOf(gm) {
  const spy = vi.spyOn(Sqlite.prototype, 'prepare');
  // A picture is looked for with a statement of its own.
  await gm.call('picture.image', { imageId: 1 });
  const [db] = spy.mock.contexts;
  spy.mockRestore();
  return db;
}

/** Root may write to anything, so it stands down for the while. */
async function asOrdinaryUser(work) {
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid(65534);
  try {
    return await work();
  } finally {
    if (isRoot) process.seteuid(0);
  }
}

describe('a full disk', () => {
  it('refuses the step, and play goes on in a copy elsewhere with its history', async () => {
    const gm = await aTable();
    await gm.run(...STEP);
    const db = await connectionOf(gm);
    db.pragma('max_page_count = 1');
    const [unchanged, before] = [watched(gm.path), gm.exported()];
    const { failure } = await gm.call(...LONG_NOTE);
    expect(failure).toMatchObject({ message: `Cannot save ${gm.path}: the disk is full.`, trouble: { kind: 'full' } });
    unchanged();

    const folder = join(tempFolder(), 'stick');
    const { path } = await gm.run('app.saveCopy', { path: gm.path, folder });
    expect(path).toBe(join(folder, 'El Páramo de la Cobra (copy).sixwatch'));
    expect([(await gm.run('app.state')).open.path, exported(path)]).toEqual([path, before]);
    await gm.run('history.undo');
    await gm.run(...LONG_NOTE);
    unchanged();
  });

  it.skipIf(onWindows)(
    'is rolled back to the byte when the system stops a write half way, and leaves no half copy',
    async () => {
      const gm = await aTable();
      await gm.run('app.close');
      const [unchanged, { size }] = [watched(gm.path), fs.statSync(gm.path)];
      const source = (name) => new URL(`../../main/campaign/${name}.ts`, import.meta.url).href;
      const script = `const [path, home, work] = process.argv.slice(1);
      const file = (await import('${source('file')}')).CampaignFile.open(path, home);
      const { updateCampaign } = await import('${source('records')}');
      try {
        if (work === 'copy') file.copyTo(path + '.copy');
        else file.write(() => updateCampaign(file.records, { name: 'x'.repeat(${size * 3}) }));
      } catch (error) { console.log(error.message); }
      file.close();`;
      const limitedTo = (blocks, work) => {
        const node = [process.execPath, '--input-type=module', '-e', script, gm.path, gm.home, work];
        return spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...node], { encoding: 'utf8' }).stdout;
      };
      expect(limitedTo(size / 512 + 16, 'write')).toContain('the disk is full or failing');
      expect(limitedTo(16, 'copy')).toContain('the disk takes no file that large');
      unchanged();
      expect(fs.readdirSync(dirname(gm.path))).toEqual([basename(gm.path)]);
    },
  );

  it('takes the step once there is room', async () => {
    const gm = await aTable();
    const db = await connectionOf(gm);
    db.pragma('max_page_count = 1');
    expect(await gm.refusal(...LONG_NOTE)).toContain('the disk is full');
    db.pragma('max_page_count = 1000000');
    await gm.run(...LONG_NOTE);
    expect(gm.exported().match(/"Long"/g)).toHaveLength(1);
  });
});

describe('a copy', () => {
  it('overwrites nothing, and leaves the campaign open if it cannot be made', async () => {
    const gm = await aTable();
    const folder = tempFolder();
    const taken = join(folder, 'El Páramo de la Cobra (copy).sixwatch');
    fs.writeFileSync(taken, 'mine');
    expect(await gm.refusal('app.saveCopy', { path: gm.path, folder: 'here' })).toContain('whole path');
    expect(await gm.refusal('app.saveCopy', { path: gm.path, folder: taken })).toContain('Cannot create');
    expect((await gm.run('app.state')).open.path).toBe(gm.path);
    expect((await gm.run('app.saveCopy', { path: gm.path, folder })).path).toContain('(copy) 2.sixwatch');
    expect(fs.readFileSync(taken, 'utf8')).toBe('mine');
  });
});

describe('a read-only file', () => {
  it('is not opened for play, but can be looked at, and played in a copy', async () => {
    const gm = await aTable();
    await gm.run('app.close');
    for (const folder of [gm.home, dirname(gm.path)]) fs.chmodSync(folder, 0o777);
    fs.chmodSync(gm.path, 0o444);
    const unchanged = watched(gm.path);
    await asOrdinaryUser(async () => {
      expect(await troubleOf(gm, 'app.open', { path: gm.path })).toEqual({ kind: 'read-only', path: gm.path });
      await gm.run('app.open', { path: gm.path, readOnly: true });
      expect((await gm.run('app.state')).readOnly).toBe(true);
      expect((await gm.run('campaign.view')).name).toContain('Páramo');
      expect(await gm.refusal(...STEP)).toContain('open for reading only');
    });
    await gm.run('app.saveCopy', { path: gm.path, folder: tempFolder() });
    await gm.run(...STEP);
    expect((await gm.run('app.state')).readOnly).toBe(false);
    unchanged();
  });

  it('refuses the step if it becomes so while open', async () => {
    const gm = await aTable();
    (await connectionOf(gm)).pragma('query_only = ON');
    const unchanged = watched(gm.path);
    expect(await troubleOf(gm, ...STEP)).toEqual({ kind: 'read-only', path: gm.path });
    unchanged();
  });
});

// Windows lets no other program move or replace a file that SQLite has open.
describe.skipIf(onWindows)('a file that another program handles while it is open', () => {
  it('takes no step once moved, and goes on when put back or found', async () => {
    const gm = await aTable();
    const [unchanged, away] = [watched(gm.path), join(gm.home, 'away.sixwatch')];
    fs.renameSync(gm.path, away);
    expect(await troubleOf(gm, ...STEP)).toEqual({ kind: 'moved', path: gm.path });
    expect(await troubleOf(gm, 'app.open', { path: gm.path })).toEqual({ kind: 'moved', path: gm.path });
    unchanged(away);
    fs.renameSync(away, gm.path);
    await gm.run(...STEP);
    fs.renameSync(gm.path, away);
    await gm.run('app.open', { path: away });
    await gm.run(...STEP);
    expect(fs.readdirSync(dirname(gm.path))).toEqual([]);
    expect(await troubleOf(gm, 'app.open', { path: gm.path })).toEqual({ kind: 'missing', path: gm.path });
    expect(await troubleOf(gm, 'app.open', { path: `${gm.path}.mistyped` })).toBeUndefined();
  });

  it.each(['app.saveCopy', 'app.close'])('outlives its deletion, through %s', async (name) => {
    const gm = await aTable();
    await gm.run(...STEP);
    const before = gm.exported();
    fs.rmSync(gm.path);
    expect(await gm.refusal(...STEP)).toContain('was deleted');
    await gm.run(name, name === 'app.close' ? {} : { path: gm.path, folder: dirname(gm.path) });
    const [{ path }] = (await gm.run('app.state')).recent;
    expect([fs.readdirSync(dirname(gm.path)), exported(path)]).toEqual([[basename(path)], before]);
  });

  it.each([
    ['replaced', () => undefined],
    ['damaged', (path) => fs.truncateSync(path, 9000)],
  ])('keeps the evening when an older file takes its place: %s', async (kind, spoil) => {
    const gm = await aTable();
    const older = join(gm.home, 'older');
    fs.copyFileSync(gm.path, older);
    spoil(older);
    await gm.run(...STEP);
    const [evening, unchanged] = [gm.exported(), watched(older)];
    fs.renameSync(older, gm.path);
    const trouble = await troubleOf(gm, ...STEP);
    expect([trouble.kind, exported(trouble.kept)]).toEqual([kind, evening]);
    await gm.run('app.open', { path: trouble.kept });
    unchanged(gm.path);
  });

  it('is read again when written over in place', async () => {
    const gm = await aTable();
    const [older, before, unchanged] = [fs.readFileSync(gm.path), gm.exported(), watched(gm.path)];
    await gm.run(...STEP);
    fs.writeFileSync(gm.path, older);
    fs.utimesSync(gm.path, 1, 1);
    expect(await troubleOf(gm, ...STEP)).toEqual({ kind: 'replaced', path: gm.path });
    unchanged();
    await gm.run(...STEP);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('plays on without a word when swapped for its twin', async () => {
    const gm = await aTable();
    fs.copyFileSync(gm.path, join(gm.home, 'twin'));
    fs.renameSync(join(gm.home, 'twin'), gm.path);
    const before = gm.exported();
    await gm.run(...STEP);
    expect(gm.exported()).not.toBe(before);
    expect(fs.readdirSync(dirname(gm.path))).toHaveLength(1);
  });
});

describe('the lock', () => {
  it('lets a second instance look, and play once the first has closed', async () => {
    const gm = await aTable();
    const second = createApp({ home: gm.home });
    onTestFinished(() => second.close());
    const call = (name, input) => second.call({ name, input });
    const unchanged = watched(gm.path);
    expect((await call('app.open', { path: gm.path })).failure.trouble).toEqual({ kind: 'in-use', path: gm.path });
    expect((await call('app.open', { path: gm.path, readOnly: true })).kind).toBe('done');
    expect((await call(...STEP)).failure.trouble.kind).toBe('read-only');
    unchanged();
    await gm.run('app.close');
    await call('app.open', { path: gm.path });
    expect((await call(...STEP)).kind).toBe('done');
  });

  it('clears itself when its holder is killed, even if rubbish is left in it', async () => {
    const gm = await aTable();
    await gm.run('app.close');
    const lock = new URL('../../main/campaign/lock.ts', import.meta.url).href;
    const script = `globalThis.held = (await import('${lock}')).lockCampaign(...process.argv.slice(1));
      console.log('held'); process.stdin.resume();`;
    const holder = spawn(process.execPath, ['--input-type=module', '-e', script, gm.home, gm.path]);
    onTestFinished(() => void holder.kill('SIGKILL'));
    await once(holder.stdout, 'data');
    expect(() => CampaignFile.open(gm.path, gm.home)).toThrow('open in another Sixwatch');
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    expect(() => CampaignFile.open(gm.path, gm.home).close()).not.toThrow();

    const locks = join(gm.home, 'locks');
    for (const name of fs.readdirSync(locks)) fs.writeFileSync(join(locks, name), 'rubbish'.repeat(200));
    expect(() => CampaignFile.open(gm.path, gm.home).close()).not.toThrow();
  });
});

describe('a file that cannot be trusted', () => {
  function overwrite(path, at, bytes) {
    const whole = fs.readFileSync(path);
    bytes.copy(whole, at);
    fs.writeFileSync(path, whole);
  }

  it.each([
    ['newer', (path) => overwrite(path, 60, Buffer.from([0, 0, 0, 99]))],
    ['damaged', (path) => fs.truncateSync(path, 0)],
    ['damaged', (path) => fs.truncateSync(path, 9000)],
    ['damaged', (path) => overwrite(path, 100, Buffer.alloc(3000, 0xff))],
  ])('is refused as %s, untouched, and its backup can be played (%#)', async (kind, spoil) => {
    const gm = await aTable();
    await gm.run(...STEP);
    const before = gm.exported();
    await gm.run('app.close');
    spoil(gm.path);
    const unchanged = watched(gm.path);
    expect(await troubleOf(gm, 'app.open', { path: gm.path })).toEqual({ kind, path: gm.path });
    const [{ id }] = (await gm.run('backup.list', { path: gm.path })).backups;
    await gm.run('backup.restore', { path: gm.path, id });
    expect(exported((await gm.run('app.state')).open.path)).toBe(before);
    unchanged();
  });

  it('takes no more steps once damage has been met, and the window is told once', async () => {
    const gm = await aTable();
    const db = await connectionOf(gm);
    const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'log'").pluck().get();
    const size = db.pragma('page_size', { simple: true });
    await gm.run('app.close');
    overwrite(gm.path, (page - 1) * size, Buffer.alloc(size, 0xff));
    const unchanged = watched(gm.path);
    await gm.run('app.open', { path: gm.path });
    const told = [];
    gm.listen((event) => event.kind === 'failed' && told.push(event.failure.trouble?.kind));
    const query = { name: 'log.view', input: { lines: 5 } };
    await gm.run('app.readAll', { queries: [query, query] });
    expect(told).toEqual(['damaged']);
    expect(await gm.refusal('app.open', { path: gm.path })).toContain('still damaged');
    expect(await troubleOf(gm, ...STEP)).toEqual({ kind: 'damaged', path: gm.path });
    unchanged();
  });
});
