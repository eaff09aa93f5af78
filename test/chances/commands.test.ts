import { expect, it } from 'vitest';
import { underOwnRules } from '../commands/own-rules.ts';
import { playableIds } from '../playtest/four-a-side.ts';
import { aTable } from '../support/table.ts';

const GAME = `format: 1
id: darts
name: Darts
fields:
  aim: { default: 1 }
  padding: { default: 0 }
tracks:
  hp: { label: Hit points, short: HP, max: 4 }
actions:
  throw:
    target: foe
    do:
      - roll: d10 + @aim
        at_least: 7
        always: '@roll.natural = 10'
        words: [a hit, a miss]
        success:
          - hurt: max(0, 4 - @target.padding)
  jab:
    target: foe
    do:
      - { roll: d4, at_least: 3, success: [hurt: '@roll'] }
  boast:
    when: [outside]
    do:
      - { roll: 2d6, outcomes: { 6 or less: jeers, 7-9: shrugs, 10+: cheers } }
  nod:
    do:
      - say: '@name nods'
`;

const about = (value: number) => expect.closeTo(value, 9);
const ys = ({ curves }, label) => curves.find((curve) => curve.label === label).points.map(({ y }) => y);

it('tells the chances of a GM’s own actions, and leaves the campaign and its dice as they were', async () => {
  const gm = await underOwnRules(GAME);
  const { id: actor } = await gm.ada();
  expect((await gm.run('chances.now', { actor, action: 'boast' })).chances).toEqual([
    { label: 'jeers', p: about(15 / 36) },
    { label: 'shrugs', p: about(15 / 36) },
    { label: 'cheers', p: about(6 / 36) },
  ]);

  await gm.fight();
  const before = gm.exported();
  const now = (action, inputs = {}) => gm.run('chances.now', { actor, action, inputs });
  expect(await now('throw')).toMatchObject({ trials: null, averages: [{ label: 'damage', mean: about(2) }] });
  expect((await now('throw', { modifier: -20 })).chances[0]).toEqual({ label: 'hits', p: about(0.1) });
  // The steps go on to use the roll, so its passes are not alike.
  expect((await now('jab')).averages).toEqual([{ label: 'damage', mean: about(7 / 4) }]);
  expect(await now('nod')).toBeNull();
  expect(await now('boast')).toBeNull();
  expect(gm.exported()).toBe(before);
});

it('weighs an action as the actor’s or the target’s value varies', async () => {
  const gm = await underOwnRules(GAME);
  const { id: actor } = await gm.ada();
  const { actions } = await gm.run('chances.trial', { actor });
  expect(actions.map(({ id }) => id)).toEqual(['throw', 'jab', 'boast']);
  const varying = (variable, from, to) => gm.run('chances.varying', { actor, action: 'throw', variable, from, to });
  const idOf = (label, part) => actions[0].variables.find((one) => one.label === label && one.group.endsWith(part)).id;

  expect(ys(await varying(idOf('Aim', 'actor'), 0, 2), 'hits')).toEqual([0.4, 0.5, 0.6].map(about));
  expect(ys(await varying(idOf('Padding', 'target'), 3, 0), 'damage')).toEqual([2, 1.5, 1, 0.5].map(about));
  expect(ys(await varying(idOf('Modifier', 'Throw'), 0, 1000), 'hits')).toHaveLength(21);
  expect(await gm.refusal('chances.varying', { actor, action: 'throw', variable: 'gone', from: 0, to: 1 })).toBe(
    'That value is no longer there to vary.',
  );
});

it.each(playableIds())('%s: a creature’s attack on a hero is likelier with a better modifier', async (id) => {
  const gm = await aTable(id);
  const everyone = await gm.run('character.list');
  const [actor, target] = ['template', 'pc'].map((role) => everyone.find((one) => one.role === role).id);
  const [{ id: action }] = (await gm.run('chances.trial', { actor, target })).actions;
  const asked = { actor, target, action, variable: 'input modifier', from: -2, to: 2 };
  const { points } = (await gm.run('chances.varying', asked)).curves[0];
  expect(points.at(-1).y).toBeGreaterThan(points[0].y);
});

it('has nothing to weigh in a game that automates nothing', async () => {
  const gm = await aTable('freeform');
  const { id: actor } = await gm.run('character.create', { role: 'pc', name: 'Ada', from: 'plain' });
  expect(await gm.run('chances.trial', { actor })).toEqual({ actions: [] });
});
