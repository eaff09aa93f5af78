import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFileOrFolder } from '../../main/commands/files-on-disk.ts';
import { readScenario } from '../../main/commands/scenarios/reading.ts';
import { exportCampaign } from '../../main/commands/scripting.ts';
import { read as readRules } from '../engine/file/support.ts';
import { aTable, tempFolder } from '../support/table.ts';

/** A copy of the sample that another program has been at. */
async function aGift(sql) {
  const gm = await aTable();
  const path = join(tempFolder(), 'gift.sixwatch');
  copyFileSync(gm.path, path);
  const db = new Sqlite(path).unsafeMode();
  db.exec(sql);
  db.close();
  return { gm, path };
}

async function opened(sql) {
  const { gm, path } = await aGift(sql);
  await gm.run('app.open', { path });
  return gm;
}

const TRIGGER = 'CREATE TRIGGER extra AFTER UPDATE ON campaign BEGIN DELETE FROM notes; END;';

describe('a campaign from a stranger', () => {
  it.each([
    ['a trigger', TRIGGER],
    ['a trigger, in an older format', `${TRIGGER} PRAGMA user_version = 2`],
    [
      'a trigger listed in other letters',
      `${TRIGGER} PRAGMA writable_schema = ON; UPDATE sqlite_schema SET type = 'TRIGGER' WHERE name = 'extra'`,
    ],
    ['a view in place of a table', 'ALTER TABLE notes RENAME TO kept; CREATE VIEW notes AS SELECT * FROM kept'],
    ['a virtual table', 'CREATE VIRTUAL TABLE extra USING fts5(words)'],
    ['a column that is worked out', 'ALTER TABLE notes ADD COLUMN extra TEXT AS (text || text)'],
    ['a function in a check', 'CREATE TABLE extra (id INTEGER CHECK (/* ( */ "hex" -- (\n (id)))'],
    ['a function in a default', 'CREATE TABLE extra (id BLOB DEFAULT (zeroblob(9)))'],
    ['a function in an index', 'CREATE INDEX extra ON notes (id) WHERE hex(text)'],
  ])('with %s is refused untouched, by the window and by scripts', async (_, sql) => {
    const { gm, path } = await aGift(sql);
    const bytes = readFileSync(path);
    expect(await gm.refusal('app.open', { path })).toContain('has added database code');
    expect(() => exportCampaign(path)).toThrow('has added database code');
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('opens after a database tool has only tidied it', async () => {
    const gm = await opened('ANALYZE; VACUUM; CREATE INDEX "my (own)" ON notes (name)');
    expect(await gm.run('clock.advance', { parts: 1 })).toMatchObject({ day: 1 });
  });

  it('has the names of its columns taken as names', async () => {
    const name = `x'"" = 1); DELETE FROM notes; --`;
    const gm = await opened(`ALTER TABLE campaign ADD COLUMN "${name}" TEXT`);
    const { path } = (await gm.run('app.state')).open;
    const before = exportCampaign(path);
    await gm.run('clock.advance', { parts: 1 });
    await gm.run('history.undo');
    expect(exportCampaign(path)).toEqual(before);
    expect(before.notes.length).toBeGreaterThan(0);
  });

  const step = (changes, replay = null) =>
    `INSERT INTO history (undone, label, changes, replay, aside)
     VALUES (0, 'Gift', '${JSON.stringify(changes)}', ${replay && `'${JSON.stringify(replay)}'`}, 0)`;

  it.each(['sqlite_schema', 'notes; DELETE FROM cells'])('cannot have undo write to “%s”', async (table) => {
    const gm = await opened(step([[table, [1], null]]));
    const { path } = (await gm.run('app.state')).open;
    const before = exportCampaign(path);
    expect(await gm.refusal('history.undo')).toContain('history');
    expect(exportCampaign(path)).toEqual(before);
  });

  it('cannot have “roll again” replay a command that makes a file', async () => {
    const folder = tempFolder();
    const input = { name: 'Planted', ruleset: 'freeform', path: join(folder, 'planted.sixwatch') };
    const replay = { name: 'app.new', input, answers: {}, overruled: {}, logAfter: 0, logThrough: 0, ownFrom: 0 };
    const gm = await opened(step([], replay));
    expect(await gm.refusal('history.rollAgain')).toContain('is not a command of a campaign');
    expect(readdirSync(folder)).toEqual([]);
  });

  it.each(['a\n/../../../outside.md', 'application/exe', 'image/svg+xml'])(
    'exports nothing outside its folder, and no picture of the type %j',
    async (type) => {
      const named = ['campaign', 'notes', 'maps', 'rollTables', 'characters'];
      const gm = await opened(`
        ${named.map((table) => `UPDATE ${table} SET name = '../..\\' || name;`).join('')}
        INSERT INTO images VALUES (7, 'seven', '${type}', x'00');
        UPDATE dossiers SET portraitId = 7;
      `);
      const { base64 } = await gm.run('export.file', { what: 'vault' });
      const names = Object.keys(unzipSync(Buffer.from(base64, 'base64')));
      expect(names.length).toBeGreaterThan(10);
      expect(names.filter((name) => /^\/|(^|\/)\.\.|\\/.test(name) || !name.endsWith('.md'))).toEqual([]);
      expect(await gm.refusal('picture.image', { imageId: 7 })).toContain('no longer in the campaign');
    },
  );
});

describe('a ruleset or a scenario from a stranger', () => {
  it('cannot name a file to extend or to play by', () => {
    const path = join(tempFolder(), 'base.yaml');
    writeFileSync(path, 'format: 1\nid: base\nname: Base');
    expect(readRules(`extends: '${path}'`).problems[0].message).toContain('There is no ruleset');
    const scenario = `format: 1\nscenario: Duel\nrules: '${path}'\nsides: []`;
    expect(() => readScenario('duel.yaml', Buffer.from(scenario))).toThrow('There is no ruleset');
  });

  it.each(['!!js/function "function () {}"', '!include base.yaml'])('has no use of the tag in %s', (value) => {
    const { ruleset, problems } = readRules(`summary: ${value}`);
    expect(ruleset).toBeNull();
    expect(problems[0].message).toContain('tag');
  });
});

// Making a link takes a privilege on Windows.
it.skipIf(process.platform === 'win32')('a folder to import has no file read through a link that leaves it', () => {
  const at = tempFolder();
  const vault = join(at, 'vault');
  mkdirSync(vault);
  writeFileSync(join(at, 'diary.md'), 'Private');
  writeFileSync(join(vault, 'inn.md'), 'Ale');
  symlinkSync(join(at, 'diary.md'), join(vault, 'away.md'));
  symlinkSync(at, join(vault, 'up'));
  symlinkSync('circle.md', join(vault, 'circle.md'));
  symlinkSync('inn.md', join(vault, 'tavern.md'));
  expect(readFileOrFolder(vault).map(({ name }) => name)).toEqual(['inn.md', 'tavern.md']);
});
