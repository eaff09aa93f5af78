import { describe, expect, it } from 'vitest';
import { aFight } from '../lasting/fights.ts';
import { aTable } from '../support/table.ts';

describe('a condition that is given by hand, to last as the rules say', () => {
  it.each([
    ['zombie-run', 'painkillers', 4 * 3600],
    ['three-lines', 'hazy', 600],
    ['three-lines', 'enervated', 3600],
    ['three-lines', 'effulgent', 3600],
    ['warped', 'painless', 600],
  ])('ends in %s: %s after %i seconds', async (game, condition, seconds) => {
    const gm = await aFight(game);
    await gm.byDefaults('fight.end', {});
    await gm.give(gm.hero.id, condition);
    await gm.run('clock.spend', { seconds: seconds - 1 });
    expect(await gm.has(gm.hero.id, condition)).toBe(true);
    await gm.run('clock.spend', { seconds: 1 });
    expect(await gm.has(gm.hero.id, condition)).toBe(false);
  });

  it('ends with the round, for someone knocked down in Zombie Run', async () => {
    const gm = await aFight('zombie-run');
    await gm.give(gm.hero.id, 'down');
    const { before, after } = await gm.outlast(gm.hero.id, 'down');
    expect([before.round, after.round]).toEqual([1, 2]);
  });

  it.each([
    [1, false],
    [3, true],
  ])('is rolled for, for someone numbed in Minimal d6: a %i', async (face, takes) => {
    const gm = await aFight('minimal-d6');
    await gm.answering('condition.give', { ids: [gm.hero.id], condition: 'numbed' }, [face]);
    expect(await gm.has(gm.hero.id, 'numbed')).toBe(takes);
    await gm.byDefaults('clock.spend', { seconds: 600 });
    expect(await gm.has(gm.hero.id, 'numbed')).toBe(false);
  });
});

it('a length that the GM gives stands in place of the rules’', async () => {
  const gm = await aFight('three-lines');
  await gm.give(gm.hero.id, 'hazy', { kind: 'time', seconds: 7200 });
  await gm.byDefaults('clock.spend', { seconds: 3600 });
  expect(await gm.has(gm.hero.id, 'hazy')).toBe(true);
});

it.each([
  ['zombie-run', 'painkillers'],
  ['warped', 'painless'],
  ['three-lines', 'hazy'],
])('in %s, the timer of %s does not end a longer one that is given later', async (game, condition) => {
  const gm = await aTable(game, { kit: false });
  const { id } = await gm.byDefaults('character.create', { role: 'pc', name: 'Ada', from: 'plain' });
  await gm.run('condition.give', { ids: [id], condition });
  await gm.run('condition.end', { ids: [id], condition });
  await gm.run('condition.give', { ids: [id], condition, lasts: { kind: 'time', seconds: 86_400 } });
  await gm.byDefaults('clock.spend', { seconds: 43_200 });
  expect((await gm.named('Ada')).conditions).toMatchObject([{ id: condition }]);
});
