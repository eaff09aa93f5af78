import { expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';

it('keeps the damage dice that still count when a critical hit is overruled, and asks only for those that are added', async () => {
  const gm = await aTable('fifth');
  await gm.byDefaults('roster.join', { text: 'ogre' });
  const [ogre, hero] = [await gm.named('Ogre'), await gm.named('Brenna Holt')];
  await gm.byDefaults('character.edit', { id: hero.id, tracks: { hp: 200 } });
  const rolls = async () =>
    (await gm.run('log.view', { lines: 4 })).entries
      .flatMap(({ steps }) => steps)
      .filter(({ kind }) => kind === 'roll');
  const damage = async () => (await rolls()).at(-1).shown.map(({ face }) => face);
  async function overrule(face, script) {
    const { key, dice } = (await rolls()).at(-2);
    await gm.answering('history.overrule', { key, answer: { kind: 'faces', dice, faces: [face], by: 'hand' } }, script);
  }

  const move = { actor: ogre.id, action: 'attack', target: hero.id };
  const isHisTurn = (await gm.run('fight.view')).acting[0] === ogre.id;
  await gm.answering('fight.act', move, [...(isHisTurn ? [] : [true]), 20, [3, 2, 1, 2]]);
  await overrule(19, []);
  expect(await damage()).toEqual([3, 2]);
  await overrule(20, [[1, 1]]);
  expect(await damage()).toEqual([3, 2, 1, 1]);
});
