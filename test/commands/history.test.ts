import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

const EVENING = [
  ['dice.roll', { dice: '2d6' }],
  ['table.roll', { name: 'Páramo encounters' }],
  ['timer.add', { label: 'Torch', seconds: 60 }],
  ['fight.bringIn', { joining: [{ creatureId: null, name: 'Wraith', count: 2 }] }],
  ['fight.act', { action: 'attack' }],
  ['history.rollAgain', {}],
  ['fight.end', {}],
  ['clock.advance', { parts: 3 }],
];

async function played() {
  const gm = await aTable();
  const states = new Map([[null, gm.exported()]]);
  for (const [name, input] of EVENING) {
    await gm.byDefaults(name, input);
    states.set((await gm.run('history.steps'))[0].id, gm.exported());
  }
  return { gm, states, ids: [...states.keys()] };
}

describe('the history', () => {
  it('goes back or forward to any step, byte for byte, and tells the window once', async () => {
    const { gm, states, ids } = await played();
    let told = 0;
    gm.listen(({ kind }) => (told += Number(kind === 'changed')));
    let at = EVENING.length;
    const visits = [2, 7, 0, 8, 5, 5, 6, 1];
    for (const to of visits) {
      const moved = await gm.run('history.goTo', { id: ids[to] });
      expect(moved).toEqual({ undone: Math.max(0, at - to), redone: Math.max(0, to - at) });
      expect(gm.exported()).toBe(states.get(ids[to]));
      at = to;
    }
    expect(told).toBe(visits.length);
  });

  it('lists steps newest first, keeps the undone over a restart, and drops them at a new step', async () => {
    const { gm, ids } = await played();
    await gm.run('history.goTo', { id: ids[1] });
    await gm.restart();
    const steps = await gm.run('history.steps');
    expect(steps.map(({ undone }) => undone)).toEqual([...Array(7).fill(true), false]);
    expect(await gm.run('history.view')).toEqual({ undo: 'Roll 2d6', redo: steps[6].label });

    await gm.run('dice.roll', { dice: 'd4' });
    expect((await gm.run('history.steps')).map(({ label }) => label)).toEqual(['Roll d4', 'Roll 2d6']);
    const before = gm.exported();
    expect(await gm.refusal('history.goTo', { id: ids[8] })).toBe('That step is no longer in the history.');
    expect(gm.exported()).toBe(before);
  });
});
