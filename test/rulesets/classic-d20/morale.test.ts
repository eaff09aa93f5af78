import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { classicRules } from './support.ts';

describe.each(['classic-d20', 'drudgeons'])('the morale of a changing side in %s', (game) => {
  /** At morale 12 nobody flees. */
  async function aFight(count) {
    const gm = await aTable(game);
    const standing = async (side = 'foes') =>
      (await gm.run('fight.view')).fighters.filter((one) => one.side === side && !one.out).map(({ id }) => id);
    async function join(text) {
      await gm.byDefaults('roster.join', { text });
      for (const id of await standing()) await gm.run('character.edit', { id, sheet: { morale: 12 } });
    }
    const tests = async () => (await gm.log(500)).filter((line) => line.includes('tests its morale')).length;
    /** Fells so many, one by one, and gives the places of those whose fall called for a test. */
    async function fell(losses, { side = 'foes', tidy = false } = {}) {
      const tested = [];
      for (let loss = 1; loss <= losses; loss++) {
        const [[id], before] = [await standing(side), await tests()];
        await gm.byDefaults('roster.hurt', { ids: [id], amount: 99 });
        if ((await tests()) > before) tested.push(loss);
        if (tidy) await gm.run('fight.remove', { id });
      }
      return tested;
    }
    await join(`${count} guards`);
    return { gm, standing, join, fell };
  }

  it('is tested again when half are down after reinforcements', async () => {
    const { join, fell } = await aFight(4);
    expect(await fell(3)).toEqual([1, 2]);
    await join('8 sentries');
    expect(await fell(7)).toEqual([3]);
  });

  it('is not tested again for a newcomer who leaves half still down', async () => {
    const { join, fell } = await aFight(6);
    await fell(4);
    await join('1 sentry');
    expect(await fell(2)).toEqual([]);
  });

  it('counts the fallen who were taken out of the fight', async () => {
    const { fell } = await aFight(6);
    expect(await fell(5, { tidy: true })).toEqual([1, 3]);
  });

  it('owes nothing to the tests that a turncoat had on another side', async () => {
    const { gm, standing, fell } = await aFight(6);
    await fell(3);
    await gm.run('fight.changeSide', { id: (await standing())[0], side: 'party' });
    const [pc] = (await gm.run('character.list')).filter(({ role }) => role === 'pc');
    await gm.byDefaults('roster.hurt', { ids: [pc.id], amount: 99 });
    expect((await gm.log()).at(-1)).toContain('At its first loss');
  });
});

it('harm that reaches several at once calls for one test, when all have had it', () => {
  const { aHero, aMonster, partyFirst, run } = classicRules('classic-d20');
  const foes = Array.from({ length: 6 }, () => aMonster({ full_hp: 1 }));
  const blast = (play) => {
    for (const { id } of foes.slice(0, 4)) {
      play.ask.line('action', 'A blast');
      play.ruleset.byHand.hurt(play, id, 5);
    }
  };
  const { now, log } = run(partyFirst([aHero(), ...foes]), (play) => play.ruleset.atOnce(play, () => blast(play)), {
    faces: [6, 6],
  });
  expect(log.filter((line) => line.includes('morale'))).toEqual([expect.stringContaining('With half down')]);
  expect(foes.map((foe) => now(foe).conditions.length)).toEqual([0, 0, 0, 0, 1, 1]);
});
