import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { CampaignFile, createCampaignFile } from '../../main/campaign/file.ts';
import { aTable, tempFolder } from '../support/table.ts';

function altered(path, sql) {
  const db = new Sqlite(path);
  db.exec(sql);
  db.close();
}

describe('a campaign file', () => {
  it('is one file at rest, and undo covers each of its tables', async () => {
    const gm = await aTable();
    await gm.run('clock.advance', { parts: 1 });
    expect(readdirSync(dirname(gm.path))).toEqual(['El Páramo de la Cobra.sixwatch']);
    const db = new Sqlite(gm.path);
    const tables = db
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('history', 'images')")
      .pluck()
      .all();
    db.close();
    expect(Object.keys(JSON.parse(gm.exported())).sort()).toEqual(['format', ...tables].sort());
  });

  it.each([
    ['text', (path) => writeFileSync(path, '0101 forest\n'), 'it is another kind of file'],
    ['nothing', (path) => writeFileSync(path, ''), 'the file is empty'],
    ['another database', (path) => altered(path, 'PRAGMA application_id = 7'), 'another program’s database'],
    ['a newer format', (path) => altered(path, 'PRAGMA user_version = 99'), 'saved by a newer Sixwatch (format 99'],
    ['half a campaign', (path) => truncateSync(path, 9000), 'damaged'],
    ['a missing table', (path) => altered(path, 'DROP TABLE timers'), 'damaged'],
    ['broken JSON', (path) => altered(path, "UPDATE campaign SET options = '{'"), 'damaged'],
    ['an unknown game', (path) => altered(path, "UPDATE campaign SET ruleset = 'chess'"), 'no ruleset “chess”'],
  ])('that holds %s is refused untouched, and the open one stays open', async (_what, spoil, message) => {
    const gm = await aTable();
    const path = join(gm.home, 'other.sixwatch');
    copyFileSync(gm.path, path);
    spoil(path);
    const bytes = readFileSync(path);
    expect(await gm.refusal('app.open', { path })).toContain(message);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect((await gm.run('app.state')).open.path).toBe(gm.path);
  });

  it('can undo a change that follows a first one that was refused', async () => {
    const gm = await aTable();
    await gm.run('app.close');
    await gm.run('app.open', { path: gm.path });
    const before = gm.exported();
    expect(await gm.refusal('ruling.remove', { id: 999 })).toContain('ruling');
    await gm.run('clock.advance', { parts: 1 });
    expect(gm.exported()).not.toBe(before);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('has one writer at a time, but can be read meanwhile', async () => {
    const gm = await aTable();
    expect(() => CampaignFile.open(gm.path, gm.home)).toThrow('is open in another Sixwatch');
    expect(gm.exported()).toContain('Páramo');
    await gm.run('app.close');
    expect(() => CampaignFile.open(gm.path, gm.home).close()).not.toThrow();
  });

  it('that was replaced is read again, and refuses the one change that was meant for the old one', async () => {
    const gm = await aTable();
    copyFileSync(gm.path, `${gm.path}.synced`);
    await gm.run('clock.advance', { parts: 3 });
    renameSync(`${gm.path}.synced`, gm.path);
    expect(await gm.refusal('clock.advance', { parts: 1 })).toContain('has been read again');
    expect(await gm.run('clock.advance', { parts: 1 })).toEqual({ day: 1, part: 'noon' });
  });

  it('that was moved away takes no change', async () => {
    const gm = await aTable();
    renameSync(gm.path, `${gm.path}.moved`);
    expect(await gm.refusal('clock.advance', { parts: 1 })).toContain('was moved or renamed');
  });

  it('is never overwritten, and never left half made', () => {
    const path = join(tempFolder(), 'new.sixwatch');
    const fail = () => {
      throw new Error('Cannot fill it');
    };
    expect(() => createCampaignFile(path, fail)).toThrow('Cannot fill it');
    expect(existsSync(path)).toBe(false);
    writeFileSync(path, 'mine');
    expect(() => createCampaignFile(path, () => undefined)).toThrow('never overwrites');
    expect(readFileSync(path, 'utf8')).toBe('mine');
  });

  it('is named for its campaign, inside the campaigns folder whatever the name', async () => {
    const gm = await aTable();
    const created = async (name) => {
      await gm.run('app.new', { name, ruleset: 'minimal-d6' });
      return (await gm.run('app.state')).open.path;
    };
    expect(await created('../../A: "tale"?')).toBe(join(gm.home, 'campaigns', 'A tale.sixwatch'));
    expect(await created('A tale')).toBe(join(gm.home, 'campaigns', 'A tale 2.sixwatch'));
    expect((await gm.run('app.state')).recent.map(({ name }) => name)).toEqual([
      'A tale',
      '../../A: "tale"?',
      'El Páramo de la Cobra',
    ]);
  });
});
