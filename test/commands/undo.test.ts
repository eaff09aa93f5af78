import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

describe('undo', () => {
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
