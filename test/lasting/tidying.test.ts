import { describe, expect, it } from 'vitest';
import { aFight } from '../roster/support.ts';

async function aFightUnder(game, rules?) {
  const gm = await aFight(game);
  if (rules) {
    const { fileId } = await gm.run('ruleset.add', { from: 'extension', of: game, name: 'Ours' });
    await gm.byDefaults('fight.end', {});
    await gm.run('ruleset.save', { fileId, text: `format: 1\nid: ours\nname: Ours\nextends: ${game}\n${rules}` });
    await gm.run('ruleset.use', { id: 'ours' });
    await gm.byDefaults('roster.join', { text: '3 guards' });
  }
  const { id } = await gm.named('Ada');
  return {
    ...gm,
    id,
    give: (condition, lasts?) => gm.byDefaults('condition.give', { ids: [id], condition, lasts }),
    hp: async () => (await gm.named('Ada')).tracks[0].value,
    held: async () => (await gm.named('Ada')).conditions.map((held) => held.id),
  };
}

describe.each([
  ['its rounds run out', (gm) => gm.playRound()],
  ['the fight ends', (gm) => gm.byDefaults('fight.end', {})],
])('a condition that ends as %s', (_when, end) => {
  it('gives a bird back the HP that it could not hold', async () => {
    const gm = await aFightUnder('minimal-d6');
    await gm.run('character.edit', { id: gm.id, sheet: { hp: 9 } });
    await gm.give('bird', { kind: 'rounds', rounds: 1 });
    expect(await gm.hp()).toBe(6);
    await end(gm);
    expect([await gm.held(), await gm.hp()]).toEqual([[], 9]);
  });

  it.each(['minimal-d6', 'classic-d20'])('leaves no track above its maximum, in %s', async (game) => {
    const gm = await aFightUnder(game, 'conditions: { giant_sized: { lasts: 1 round, changes: { hp.max: 5 } } }');
    const usual = await gm.hp();
    await gm.give('giant_sized');
    await gm.run('character.edit', { id: gm.id, tracks: { hp: usual + 5 } });
    await end(gm);
    expect([await gm.held(), await gm.hp()]).toEqual([[], usual]);
  });
});

describe.each(['start', 'end'])('a condition that waits for the %s of a turn that is lost', (edge) => {
  /** The last in the order, whose turn is still to come. */
  async function lastIn(game) {
    const gm = await aFight(game);
    const id = (await gm.order()).at(-1);
    return {
      ...gm,
      id,
      give: (condition) => gm.run('condition.give', { ids: [id], condition, lasts: { kind: 'turn', edge, who: id } }),
      held: async () => (await gm.view()).fighters.find((fighter) => fighter.id === id).conditions,
    };
  }

  it('ends with the round in which a Warped fighter gave up the attack', async () => {
    const gm = await lastIn('warped');
    await gm.give('noParry');
    await gm.byDefaults('fight.act', { actor: gm.id, action: 'scramble' });
    while ((await gm.view()).round === 1) await gm.next();
    expect(await gm.held()).toEqual([]);
  });

  it('ends with the round that a Three Lines fighter spent helpless', async () => {
    const gm = await lastIn('three-lines');
    await gm.give('helpless');
    await gm.playRound();
    expect(await gm.held()).toEqual([]);
  });
});

it('runs a house rule once for each turn, taken or lost', async () => {
  const gm = await aFightUnder('three-lines', 'on: { turn_start: [gain: stamina] }');
  const stamina = async () => (await gm.named('Ada')).tracks.find(({ id }) => id === 'stamina').value;
  await gm.give('helpless');
  await gm.playRound();
  expect(await stamina()).toBe(1);
  await gm.playRound();
  expect(await stamina()).toBe(2);
});
