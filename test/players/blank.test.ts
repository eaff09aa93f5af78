import { describe, expect, it } from 'vitest';
import { EMPTY_PLAYER_VIEW } from '../../shared/views/player.ts';
import { ALL_ON, watched } from './support.ts';

it('blanks at once, whatever is undone, and keeps back what was rolled meanwhile', async () => {
  const { run, sent, view } = await watched();
  await run('players.switch', ALL_ON);
  await view();
  await run('players.blank');
  expect(Object.assign({}, ...sent)).toEqual({ ...EMPTY_PLAYER_VIEW, blank: true });
  const { length } = sent;
  await run('dice.roll', { dice: 'd6' });
  await run('dice.roll', { dice: 'd6' });
  await run('history.undo');
  await view();
  expect(sent).toHaveLength(length);
  await run('players.blank');
  expect(await view()).toMatchObject({ blank: false, clock: { day: 1 }, rolls: [] });
  await run('dice.roll', { dice: 'd8' });
  expect((await view()).rolls).toMatchObject([{ who: 'GM', throws: [{ dice: [{ die: 8 }] }] }]);
});

describe('after a blank', () => {
  async function rolledBehind(count, meanwhile?) {
    const gm = await watched();
    await gm.run('players.switch', ALL_ON);
    await gm.run('players.blank');
    for (let rolled = 0; rolled < count; rolled++) await gm.run('dice.roll', { dice: 'd100' });
    await meanwhile?.(gm);
    await gm.run('players.blank');
    return { ...gm, rolls: async () => (await gm.view()).rolls };
  }

  it('an undo or a redo brings up no roll from behind it', async () => {
    const { run, rolls } = await rolledBehind(10);
    for (const way of ['undo', 'undo', 'redo']) {
      await run(`history.${way}`);
      expect(await rolls()).toEqual([]);
    }
  });

  it('nor does ticking the dice bar again', async () => {
    const { run, rolls } = await rolledBehind(1, (gm) => gm.run('players.switch', { diceBar: false }));
    await run('players.switch', { diceBar: true });
    expect(await rolls()).toEqual([]);
  });

  it('nor does rolling one again, though a later one is shown anew', async () => {
    const { run, rolls } = await rolledBehind(1);
    await run('history.rollAgain');
    expect(await rolls()).toEqual([]);
    await run('dice.roll', { dice: 'd8' });
    await run('history.rollAgain');
    expect(await rolls()).toMatchObject([{ throws: [{ dice: [{ die: 8 }] }] }]);
  });

  it('a new roll is shown, though it falls just as an undone one did', async () => {
    const { run, rolls } = await rolledBehind(1);
    await run('history.undo');
    await run('dice.roll', { dice: 'd100' });
    expect(await rolls()).toHaveLength(1);
  });
});
