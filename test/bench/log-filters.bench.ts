import { expect, test } from '@playwright/test';
import Database from 'better-sqlite3';
import { MIGRATIONS } from '../../main/campaign/migrations.ts';
import { recordsOf } from '../../main/campaign/records.ts';
import { FIRST_SCHEMA } from '../../main/campaign/schema.ts';
import { linesPassing } from '../../main/commands/log/filtering.ts';
import { loggedFights } from '../../main/commands/log/rounds.ts';
import type { Step } from '../../shared/log/steps.ts';
import { medianTimes } from './timing.ts';

const LINES = 200_000;
const PAGE = 101;
const MOST_RATIO = 15;

function aLongLog() {
  const db = new Database(':memory:');
  db.pragma('foreign_keys = OFF');
  db.exec([FIRST_SCHEMA, ...MIGRATIONS].join('\n'));
  const records = recordsOf(db);
  const steps: Step[] = [
    { kind: 'roll', key: 'hit', label: 'To hit', dice: 'd20', shown: [], total: 9, by: 'app', totalIsEnough: true },
    { kind: 'modifier', key: 'Strength', label: 'Strength', by: 2, sources: [] },
    { kind: 'changed', label: 'HP', from: 7, to: 4 },
  ];
  db.transaction(() => {
    for (let at = 0; at < LINES; at++) {
      const heading = at % 100 === 0 ? 'Fight: 9 goblins' : at % 20 === 1 && `Round ${Math.ceil((at % 100) / 20)}`;
      const line = heading
        ? { kind: 'heading' as const, text: heading, steps: [] }
        : { kind: 'action' as const, text: `Wren hits Goblin ${(at % 9) + 1} for 3`, steps };
      records.log.insert({ sceneId: 1, time: at, secret: false, ...line });
    }
  })();
  return records;
}

test('filtering 200,000 lines of log', () => {
  const records = aLongLog();
  const round = loggedFights(records).at(-2)!.rounds[0]!.id;
  const times = medianTimes({
    plain: () => linesPassing(records, {}, PAGE),
    fighter: () => linesPassing(records, { fighter: 'Goblin 3' }, PAGE),
    round: () => linesPassing(records, { round }, PAGE),
    kind: () => linesPassing(records, { kinds: ['travel', 'action'] }, PAGE),
    event: () => linesPassing(records, { kinds: ['event'] }, PAGE),
    stranger: () => linesPassing(records, { fighter: 'Ogre' }, PAGE),
  });
  for (const [name, ms] of Object.entries(times))
    console.log(`${name}: ${ms.toFixed(2)} ms, ${(ms / times.plain).toFixed(1)} times the plain log`);
  // A name, or any other kind, with less than a page of lines has the whole log read, and so is held to no ratio.
  for (const ms of [times.fighter, times.round, times.kind, times.event])
    expect(ms / times.plain).toBeLessThan(MOST_RATIO);
});
