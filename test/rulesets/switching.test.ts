import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { CODED } from './coded.ts';

async function adopt(gm, of, rules) {
  const { fileId } = await gm.run('ruleset.add', { from: 'extension', of, name: 'Ours' });
  await gm.run('ruleset.save', { fileId, text: `format: 1\nid: ours\nname: Ours\nextends: ${of}\n${rules}` });
  await gm.run('ruleset.use', { id: 'ours' });
}

const bringIn = (gm, name, count = 1) => gm.run('fight.bringIn', { joining: [{ creatureId: null, name, count }] });
const trackOf = ({ tracks }, id) => tracks.find((track) => track.id === id);

async function untilTurnOf(gm, id) {
  while ((await gm.run('fight.view')).acting[0] !== id) await gm.run('fight.act', { action: 'pass' });
}

describe('house rules in mid-campaign', () => {
  it('add a weapon and a spell to Minimal d6, for the next fight', async () => {
    const gm = await aTable('minimal-d6');
    const { id, items, sheet } = await gm.named('Ysolde Quill');
    await gm.run('character.edit', { id, tracks: { hp: 1, sp: 2 } });
    await adopt(
      gm,
      'minimal-d6',
      `gear:
  Whip: { kind: weapon, reach: spear, build: light }
actions:
  spark: { learned: spells, spend: { sp: 1 }, target: foe, do: [{ hurt: d4 }] }`,
    );
    expect(trackOf(await gm.named('Ysolde Quill'), 'hp').value).toBe(1);

    const whip = (await gm.run('campaign.view')).ruleset.gear.find(({ name }) => name === 'Whip');
    await gm.run('character.edit', {
      id,
      sheet: { spells: [...sheet.spells, 'spark'] },
      items: [...items.filter(({ kind }) => kind !== 'weapon'), { ...whip, equipped: true }],
    });
    await bringIn(gm, 'Straw man');
    const foe = (await gm.named('Straw man')).id;
    const left = async () => trackOf(await gm.named('Straw man'), 'hp').value;

    await untilTurnOf(gm, id);
    await gm.run('fight.act', { action: 'attack', target: foe, faces: [1] });
    expect(await left()).toBe(3);
    expect((await gm.log()).join()).toContain('Ysolde Quill hits Straw man for 1 (Whip)');

    await untilTurnOf(gm, id);
    await gm.run('fight.act', { action: 'spark', target: foe, faces: [2] });
    expect(await left()).toBe(1);
    expect(trackOf(await gm.named('Ysolde Quill'), 'sp').value).toBe(1);
  });

  it('add one rule to Zombie Run, in the middle of a fight, and undo takes it back', async () => {
    const gm = await aTable('zombie-run');
    await bringIn(gm, 'Walker', 3);
    const survivor = async () => (await gm.run('fight.view')).fighters.find(({ role }) => role === 'pc');
    const before = await survivor();
    await adopt(gm, 'zombie-run', 'constants: { base_wounds: 4 }');
    expect(trackOf(await survivor(), 'wounds').max).toBe(trackOf(before, 'wounds').max - 6);
    expect(trackOf(await gm.named('The horde'), 'zombies').value).toBe(3);
    await gm.run('history.undo');
    expect(await survivor()).toEqual(before);
  });
});

describe.each(Object.keys(CODED))('the cast of %s', (first) => {
  it('fights on under each of the other coded games', async () => {
    const gm = await aTable(first);
    const { name } = (await gm.run('character.list')).find(({ role }) => role === 'template');
    const { conditions } = (await gm.run('campaign.view')).ruleset;
    const { id: marked } = (await gm.run('character.list')).find(({ role }) => role === 'pc');
    await gm.run('character.edit', { id: marked, conditions: [{ id: conditions[0].id, rounds: null }] });

    for (const id of Object.keys(CODED).filter((other) => other !== first)) {
      await gm.run('ruleset.use', { id });
      await bringIn(gm, name, 2);
      let taken = 0;
      for (let view = await gm.run('fight.view'); taken < 6 && !view.decided; view = await gm.run('fight.view')) {
        const { offers } = view.fighters.find((fighter) => fighter.id === view.acting[0]);
        await gm.byDefaults('fight.act', { action: offers[0].id });
        taken++;
      }
      expect(taken).toBeGreaterThan(0);
      await gm.run('fight.end');
      const shown = (await gm.run('character.list')).flatMap(({ stats }) => stats.map(({ value }) => value));
      expect([...shown, ...(await gm.log())].filter((text) => /NaN|undefined|\[object/.test(text))).toEqual([]);
    }
  });
});
