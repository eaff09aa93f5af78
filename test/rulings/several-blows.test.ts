import { expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

/** A claw hits Ada for 2, and a bite for 15, with real dice. */
async function mauled() {
  const gm = await aTable('classic-d20', { kit: false });
  const make = async (role, name, sheet) => {
    const { id } = await gm.byDefaults('character.create', { role, name, from: 'plain' });
    await gm.run('character.edit', { id, sheet });
    return id;
  };
  const attacks = [
    { name: 'Claw', count: 1, damage: 'd4', instead: false },
    { name: 'Bite', count: 1, damage: '2d8', instead: false },
  ];
  const target = await make('pc', 'Ada', { full_hp: 50 });
  const actor = await make('npc', 'Thing', { levelled: false, full_hp: 9, attacks });
  await gm.answering('roster.join', { text: 'Thing' }, [1, 6]);
  await gm.answering('fight.act', { actor, action: 'monster_attack', target }, [19, 2, 19, [8, 7]]);
  const { steps } = (await gm.run('log.view', { lines: 9 })).entries.find(({ text }) => text.includes('Claw'));
  const overrule = (step, value) => gm.run('history.overrule', { key: step.key, answer: { kind: 'value', value } });
  return {
    hit: (holds) =>
      overrule(
        steps.find(({ kind }) => kind === 'compared'),
        Number(holds),
      ),
    damage: (value) =>
      overrule(
        steps.findLast(({ kind }) => kind === 'roll'),
        value,
      ),
    lost: async () => 50 - (await gm.named('Ada')).tracks[0].value,
  };
}

it('overruling one blow leaves the next with its own dice, and its own damage', async () => {
  const claw = await mauled();
  await claw.damage(20);
  expect(await claw.lost()).toBe(35);
  await claw.hit(false);
  expect(await claw.lost()).toBe(15);
});

it('a hit that is put back has the dice that it had', async () => {
  const claw = await mauled();
  await claw.hit(false);
  await claw.hit(true);
  expect(await claw.lost()).toBe(17);
});

it('overruling one of several who act together leaves the others’ lines as they were', async () => {
  const gm = await aTable('fifth');
  const { id: target } = (await gm.run('character.list')).find(({ role }) => role === 'pc');
  await gm.run('character.edit', { id: target, sheet: { max_hp: 90 } });
  await gm.byDefaults('roster.join', { text: '2 goblins' });
  const ids = [(await gm.named('Goblin 1')).id, (await gm.named('Goblin 2')).id];
  await gm.answering('roster.act', { ids, action: 'attack', target }, [19, 1, 19, 6]);
  const blows = async () =>
    (await gm.run('log.view', { lines: 9 })).entries.filter(({ text }) => / attacks /.test(text));
  const [first, second] = await blows();
  const { key } = first.steps.find(({ kind }) => kind === 'compared');
  await gm.run('history.overrule', { key, answer: { kind: 'value', value: 0 } });
  expect((await blows()).map(({ text }) => text)).toEqual([expect.stringContaining('miss'), second.text]);
});
