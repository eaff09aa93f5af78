import { describe, expect, it } from 'vitest';
import { aFight, GAMES } from '../roster/support.ts';

const give = (gm, ids, condition, lasts) => gm.byDefaults('condition.give', { ids, condition, lasts });

describe('a side that is all held in Attribute Scores', () => {
  it.each(['foes', 'party'])('loses three rounds, and then the %s act again', async (held) => {
    const gm = await aFight('attribute-scores');
    const ids = (await gm.view()).fighters.filter(({ side }) => side === held).map(({ id }) => id);
    await give(gm, ids, 'held', { kind: 'usual' });
    const acted = [];
    while ((await gm.view()).round <= 4) {
      const { round, acting } = await gm.view();
      if (ids.includes(acting[0])) acted.push(round);
      await gm.next();
    }
    expect(acted).toEqual(ids.map(() => 4));
  });

  it('is beaten once it is down as well', async () => {
    const gm = await aFight('attribute-scores');
    await give(gm, await gm.guards(), 'held', { kind: 'usual' });
    await gm.byDefaults('roster.hurt', { ids: await gm.guards(), amount: 99 });
    expect((await gm.run('fight.status')).decided).toBe(true);
  });
});

it('a hold of ten minutes decides a fight in Classic d20', async () => {
  const gm = await aFight('classic-d20');
  await give(gm, await gm.guards(), 'held', { kind: 'usual' });
  expect((await gm.run('fight.status')).decided).toBe(true);
});

it.each(GAMES)('in %s, foes who are given any condition for two rounds outlast it', async (game) => {
  const gm = await aFight(game);
  const guards = await gm.guards();
  for (const { id } of (await gm.run('campaign.view')).ruleset.conditions) {
    await give(gm, guards, id, { kind: 'rounds', rounds: 2 });
  }
  while ((await gm.view()).round < 3) await gm.next();
  expect((await gm.run('fight.status')).decided).toBe(false);
});
