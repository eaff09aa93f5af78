import { expect, it } from 'vitest';
import { outfit } from '../../../main/rulesets/infinity/gear.ts';
import { aTable } from '../../support/table.ts';
import { DUELLIST, roll } from './support.ts';

const attack = (rolled, injury) => ['attack', rolled, injury];
const seize = (rolled, injury) => ['seize', rolled, injury];

/** Alain's action, Bayard's, then the Wounds of each and Alain's Advantage once both have acted. */
const ROUNDS = [
  [attack(-3), seize(1), [1, 0], null],
  [seize(6, 'Pierced shoulder'), attack(-5), [1, 6], '+0'],
  [['unnerve', 1], attack(9, 'Cut thigh'), [6, 6], '+0'],
  [attack(0), seize(5, 'Slit belly'), [11, 6], '+1'],
  [attack(6, 'Bleeding ear'), attack(0), [12, 12], '+2'],
  [attack(-5), attack(-5), [13, 13], '+1'],
  [attack(-5), attack(3, 'Pierced lung'), [16, 14], '+0'],
  [attack(-3), ['challenge', -5, undefined, { skill: 'Persuade' }], [18, 15], '+0'],
  [attack(-1), ['hold'], [20, 15], '+0'],
];

it('replays the ten-round duel roll for roll', async () => {
  const table = await aTable('infinity', { kit: false });
  await table.run('campaign.setOption', { id: 'edition', value: 'playtest' });
  const ids = [];
  for (const [name, role] of [
    ['Alain', 'pc'],
    ['Bayard', 'npc'],
  ]) {
    const { id } = await table.run('character.create', { name, role, from: 'plain' });
    await table.run('character.edit', { id, sheet: { ...DUELLIST, lead: true }, items: outfit(['Rapier', 'Padding']) });
    ids.push(id);
  }
  const started = (await table.run('clock.view')).timeOfDay;
  await table.run('fight.bringIn', { joining: [{ creatureId: ids[1], name: 'Bayard', count: 1 }] });

  for (const [at, [first, second, wounds, advantage]] of ROUNDS.entries()) {
    let log;
    for (const [who, [action, rolled, injury, inputs]] of [first, second].entries()) {
      expect(await table.run('fight.status')).toMatchObject({ round: at + 1, acting: ids.slice(who) });
      const script = [...(rolled === undefined ? [] : [roll(rolled)]), ...(injury ? [{ name: injury }] : [])];
      ({ log } = await table.answering('fight.act', { action, inputs }, script));
    }
    // The second action also begins the next round, whose Wound for dying belongs to that round.
    const bled = log.filter((line) => line.startsWith('Alain is dying, and weakens')).length;
    const { fighters, displays } = await table.run('fight.view');
    const [a, b] = ids.map((id) => fighters.find((fighter) => fighter.id === id).tracks[0].value);
    const [{ steps, rows }] = displays;
    expect([[a - bled, b], rows.map((row) => steps[row.at] ?? null)], `round ${at + 1}`).toEqual([
      wounds,
      [advantage, null],
    ]);
  }

  const { round, decided, fighters } = await table.run('fight.status');
  expect([round, decided, fighters.map(({ tracks, out }) => [tracks.wounds, out])]).toEqual([
    10,
    true,
    [
      [21, true],
      [15, false],
    ],
  ]);
  const log = await table.log(200);
  expect(log.find((line) => line.includes('intimidates'))).toContain('= Result 3');
  expect(log.find((line) => line.includes('Persuade'))).toContain('Failure');
  expect((await table.named('Alain')).sheet.injuries.map(({ severity }) => severity)).toEqual([
    'moderate',
    'severe',
    'critical',
  ]);
  expect((await table.run('clock.view')).timeOfDay - started).toBe(90);
});
