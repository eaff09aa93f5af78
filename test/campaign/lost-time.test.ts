import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { CASE_STEP, caseRecords } from '../../main/campaign/between/cases.ts';
import { afterParts, partsBetween, SIX_PART_DAY } from '../../main/world/clock.ts';

it('makes a case of the lost time in an older Drudgeons campaign, with its count and its next event', () => {
  const now = SIX_PART_DAY.startsAt;
  const db = new Database(':memory:');
  db.exec('CREATE TABLE campaign (ruleset, options, day, lastId); CREATE TABLE timers (id, due, tag)');
  const options = JSON.stringify({ parts_per_event: 5, next_event: 3 });
  db.prepare(`INSERT INTO campaign VALUES ('drudgeons', ?, ?, CAST(20 AS INTEGER))`).run(
    options,
    JSON.stringify(SIX_PART_DAY),
  );
  db.prepare(`INSERT INTO timers VALUES (1, ?, 'timed event lost_time')`).run(afterParts(SIX_PART_DAY, now, 2));
  db.exec(CASE_STEP);

  const { cases, caseEvents } = caseRecords(db);
  const [row] = cases.all();
  expect(row).toMatchObject({ id: 21, state: 'open', every: 5, order: 'listed' });
  expect(row.parts + partsBetween(SIX_PART_DAY, row.since, now)).toBe(3);
  expect(caseEvents.first({ position: row.turn }).text).toBe('A prize is taken out of reach');
  expect(db.prepare('SELECT tag, lastId FROM timers, campaign').get()).toEqual({ tag: 'case 21', lastId: 27 });
  db.close();
});
