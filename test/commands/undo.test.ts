import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

const MAP = { name: 'isle.txt', base64: btoa('0101 forest "Ash"\n0102 hills\n0201 water\n0101-0102 road\n') };

/** Each makes a call that suits the campaign as it stands, from a number. */
const MOVES = [
  async (gm, n) => {
    const { neighbours } = await gm.run('travel.here');
    const { col = 1, row = 1 } = neighbours[n % neighbours.length] ?? {};
    return ['travel.move', { to: `${row}${String.fromCharCode(64 + col)}` }];
  },
  (_gm, n) => ['table.roll', { name: 'Páramo encounters', faces: [(n % 6) + 1] }],
  (_gm, n) => ['clock.advance', { parts: (n % 9) + 1 }],
  (_gm, n) => ['timer.add', { label: 'Torch \u0000 "out" 🔥', seconds: n * 60 + 1 }],
  (_gm, n) => ['fight.bringIn', { joining: [{ creatureId: null, name: 'Wraith', count: (n % 3) + 1 }] }],
  () => ['fight.start'],
  () => ['fight.act', { action: 'attack' }],
  () => ['fight.act', { action: 'pass' }],
  () => ['fight.end'],
  () => ['session.start'],
  () => ['history.rollAgain'],
  (_gm, n) => ['history.overrule', { key: 'damage', answer: { kind: 'value', value: n % 9 } }],
  () => ['map.import', { file: MAP }],
  async (gm) => ['map.delete', { mapId: (await gm.run('map.list'))[0]?.id }],
  async (gm) => ['table.delete', { id: (await gm.run('table.list'))[0]?.id }],
  (_gm, n) => ['character.create', { role: 'pc', name: `Recruit ${n}`, from: 'random' }],
  (_gm, n) => ['character.edit', { id: (n % 20) + 1, tracks: { hp: n % 4 } }],
  (_gm, n) => ['character.delete', { id: (n % 20) + 1 }],
];

describe('undo', () => {
  it('takes any run of commands back step by step, byte for byte, and redo brings it all again', async () => {
    const runs = fc.array(fc.tuple(fc.nat(MOVES.length - 1), fc.nat(1000)), { minLength: 25, maxLength: 25 });
    const property = fc.asyncProperty(runs, async (picks) => {
      const gm = await aTable();
      const states = [gm.exported()];
      for (const [move, n] of picks) {
        const reply = await gm.call(...(await MOVES[move](gm, n)));
        expect(reply.failure?.code).not.toBe('internal');
        const now = gm.exported();
        if (reply.kind !== 'done') expect(now).toBe(states.at(-1));
        else if (now !== states.at(-1)) states.push(now);
      }
      await gm.restart();
      const visited = async (way) => {
        const seen = [gm.exported()];
        while ((await gm.call(`history.${way}`)).kind === 'done') {
          const now = gm.exported();
          if (now !== seen.at(-1)) seen.push(now);
        }
        return seen;
      };
      expect(await visited('undo')).toEqual(states.toReversed());
      expect(await visited('redo')).toEqual(states);
    });
    await fc.assert(property, { seed: 6, numRuns: 5 });
  });

  it('names its step, and a new step drops what could be redone', async () => {
    const gm = await aTable();
    await gm.run('travel.move', { to: '8H' });
    expect(await gm.run('history.undo')).toEqual({ label: 'Move to 8H' });
    expect(await gm.run('history.view')).toEqual({ undo: null, redo: 'Move to 8H' });
    await gm.run('clock.advance', { parts: 1 });
    expect(await gm.refusal('history.redo')).toBe('There is nothing to redo.');
  });

  it('has no step for a command that changed nothing', async () => {
    const gm = await aTable();
    await gm.run('character.edit', { id: (await gm.named('Tito')).id, name: 'Tito' });
    expect(await gm.refusal('history.undo')).toBe('There is nothing to undo.');
  });

  it('tells the window to load the map again only when the map changed', async () => {
    const gm = await aTable();
    const heard = [];
    gm.listen(({ stale }) => heard.push(stale.includes('map.block')));
    await gm.run('clock.advance', { parts: 1 });
    // A move lifts fog.
    await gm.run('travel.move', { to: '8H' });
    await gm.run('map.editCell', { ...(await gm.run('party.where')), label: 'Camp' });
    await gm.run('history.undo');
    expect(heard).toEqual([false, true, true, true]);
  });
});
