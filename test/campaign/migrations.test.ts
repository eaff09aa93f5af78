import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { FORMAT } from '../../main/campaign/migrations.ts';
import { APPLICATION_ID, FIRST_SCHEMA } from '../../main/campaign/schema.ts';
import { exportCampaign } from '../../main/commands/scripting.ts';
import { aTable } from '../support/table.ts';

/** `rows` are what the file holds, under the names and in the forms that an export has. */
async function anOldCampaign(then = '') {
  const gm = await aTable();
  const old = join(gm.home, 'old.sixwatch');
  const db = new Sqlite(old);
  db.exec(`PRAGMA foreign_keys = OFF; PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = 1;`);
  db.exec(`BEGIN; ${FIRST_SCHEMA} ${readFileSync('test/campaign/format-1.sql', 'utf8')} COMMIT`);
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'history'").pluck().all();
  const rows = Object.fromEntries(
    tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all().map(asExported)]),
  );
  db.exec(then);
  db.close();
  return { ...gm, old, rows, bytes: readFileSync(old), backups: join(gm.home, 'backups') };
}

function asExported(row) {
  const columns = Object.entries(row).map(([column, value]) => {
    if (column === 'feature') return ['features', value ? [value] : []];
    if (column === 'naming') return [column, { style: value }];
    if (typeof value === 'number' && ['secret', 'hidden', 'firstUsed'].includes(column)) return [column, value === 1];
    return [column, /^[[{]/.test(value) ? JSON.parse(value) : value];
  });
  return Object.fromEntries(columns);
}

describe('a campaign of format 1', () => {
  it('is backed up, then migrated with all that it holds but its history', async () => {
    const gm = await anOldCampaign();
    await gm.run('app.open', { path: gm.old });
    expect(exportCampaign(gm.old)).toMatchObject(gm.rows);
    expect(readFileSync(gm.old).readInt32BE(60)).toBe(FORMAT);
    expect(await gm.run('history.view')).toEqual({ undo: null, redo: null });
    const { folder, backups } = await gm.run('backup.list', { path: gm.old });
    expect(backups).toMatchObject([{ generation: 'migration', held: { session: 'Session 1' } }]);
    const copies = backups.map(({ id }) => readFileSync(join(folder, id)));
    expect(copies.map((copy) => copy.equals(gm.bytes))).toEqual([true]);

    expect((await gm.run('travel.here')).cell.check.table.name).toBe('Páramo encounters');
    await gm.run('fight.end');
    await gm.run('ruleset.add', { from: 'blank', name: 'Ours' });
    await gm.run('history.undo');
    await gm.run('map.delete', { mapId: (await gm.run('map.list'))[0].id });
    expect(exportCampaign(gm.old)).toMatchObject({ rulesetFiles: [], cells: [] });
  });

  it('is restored from that backup, and migrated again', async () => {
    const gm = await anOldCampaign();
    await gm.run('app.open', { path: gm.old });
    const [{ id }] = (await gm.run('backup.list', { path: gm.old })).backups;
    expect(exportCampaign((await gm.run('backup.restore', { path: gm.old, id })).path)).toMatchObject(gm.rows);
  });

  it('is read without being touched', async () => {
    const gm = await anOldCampaign();
    expect(exportCampaign(gm.old)).toMatchObject(gm.rows);
    expect([readFileSync(gm.old).equals(gm.bytes), existsSync(gm.backups)]).toEqual([true, false]);
  });

  it('stays as it is if it cannot be backed up', async () => {
    const gm = await anOldCampaign();
    writeFileSync(gm.backups, '');
    expect(await gm.refusal('app.open', { path: gm.old })).toContain('Cannot back up');
    expect(readFileSync(gm.old).equals(gm.bytes)).toBe(true);
  });

  it.each(['DROP TABLE main.timers', 'DELETE FROM main.sessions'])(
    'stays as it is if damaged by %s',
    async (damage) => {
      const gm = await anOldCampaign(damage);
      expect(await gm.refusal('app.open', { path: gm.old })).toContain('is damaged');
      expect(readFileSync(gm.old).equals(gm.bytes)).toBe(true);
    },
  );
});
