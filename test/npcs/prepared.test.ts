import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

const find = async (gm, name) => (await gm.run('prepared.list')).find((one) => one.name === name);
const lairOf = (gm) => find(gm, 'The bandits’ lair');
const placeOf = ({ mapId, col, row }) => ({ mapId, col, row });
const foesIn = async (gm) =>
  (await gm.run('fight.view')).fighters.filter(({ side }) => side === 'foes').map(({ name }) => name);

async function prepare(gm, name, foes) {
  const { id } = await gm.run('prepared.add', { name });
  for (const [foe, count] of Object.entries(foes)) {
    await gm.run('prepared.addFoe', { id, creatureId: (await gm.named(foe))?.id ?? null, name: foe, count });
  }
  return id;
}

describe('a prepared encounter', () => {
  it('is offered in its cell, and becomes a fight in one step, which one undo takes back', async () => {
    const gm = await aTable();
    const lair = await lairOf(gm);
    expect(lair).toMatchObject({ here: false, met: false, cells: [{ name: '3E' }] });
    await gm.run('party.put', placeOf(lair.cells[0]));
    expect((await lairOf(gm)).here).toBe(true);

    const before = gm.exported();
    await gm.run('prepared.start', { id: lair.id, as: 'fight' });
    expect((await gm.run('fight.view')).title).toBe(lair.name);
    expect(await foesIn(gm)).toEqual(expect.arrayContaining(['La Locutora', 'Bandit 3']));
    expect((await lairOf(gm)).met).toBe(true);
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('can wait as a meeting, with its counts rolled on real dice', async () => {
    const gm = await aTable();
    const { id, text } = await lairOf(gm);
    await gm.answering('prepared.start', { id, as: 'meeting' }, [4]);
    const foes = [
      { name: 'La Locutora', count: 1 },
      { name: 'Bandit', count: 6 },
    ];
    expect((await gm.run('travel.here')).encounter).toMatchObject({ text, foes, status: 'open' });
    await gm.run('fight.start');
    expect(await foesIn(gm)).toHaveLength(7);
  });

  it('joins a running fight, without whoever is in it already', async () => {
    const gm = await aTable();
    const first = await prepare(gm, 'Lookouts', { 'La Locutora': '1', Bandit: '2' });
    const second = await prepare(gm, 'Help', { 'La Locutora': '1', Bandit: '1', Mule: '1' });
    await gm.run('prepared.start', { id: first, as: 'fight' });
    const { acting, round } = await gm.run('fight.view');
    await gm.run('prepared.start', { id: second, as: 'fight' });
    expect((await foesIn(gm)).sort()).toEqual(['Bandit 1', 'Bandit 2', 'Bandit 3', 'La Locutora', 'Mule']);
    expect(await gm.run('fight.view')).toMatchObject({ title: 'Lookouts', acting, round });
    expect((await find(gm, 'Help')).met).toBe(true);
    expect(await gm.refusal('prepared.start', { id: second, as: 'meeting' })).toMatch(/A fight is running/);
  });

  it('is prepared, edited and deleted without disturbing a running fight, even its own', async () => {
    const gm = await aTable();
    const lair = await lairOf(gm);
    await gm.run('prepared.start', { id: lair.id, as: 'fight' });
    await gm.byDefaults('fight.act', { action: 'attack' });
    const play = async () => [await gm.run('fight.view'), await gm.run('travel.here'), await gm.log()];
    const before = await play();

    const id = await prepare(gm, 'Later', { Zombie: '2d6', 'La Locutora': '1' });
    const steps = [
      ['prepared.tie', { id, cell: placeOf(lair.cells[0]) }],
      ['prepared.edit', { id: lair.id, name: 'Renamed', text: 'New words', notes: 'More', met: false }],
      ['prepared.countFoe', { foeId: lair.foes[1].id, count: '20' }],
      ['prepared.removeFoe', { foeId: lair.foes[0].id }],
      ['prepared.duplicate', { id: lair.id }],
      ['prepared.tie', { id: lair.id, cell: placeOf(lair.cells[0]), tied: false }],
      ['prepared.delete', { id }],
    ];
    for (const [name, input] of steps) {
      const whole = gm.exported();
      await gm.run(name, input);
      expect(await play()).toEqual(before);
      await gm.run('history.undo');
      expect(gm.exported()).toBe(whole);
      await gm.run('history.redo');
    }
    await gm.run('prepared.delete', { id: lair.id });
    expect(await play()).toEqual(before);

    // Nor were the dice touched: the next blow falls as it would have.
    await gm.byDefaults('fight.act', { action: 'attack' });
    const withPrep = await play();
    for (let step = 0; step < steps.length + 5; step += 1) await gm.run('history.undo');
    expect(await lairOf(gm)).toEqual({ ...lair, met: true });
    await gm.byDefaults('fight.act', { action: 'attack' });
    expect(await play()).toEqual(withPrep);
  });

  it('follows its foes and cells through renaming and deletion', async () => {
    const gm = await aTable();
    const lair = await lairOf(gm);
    await gm.run('character.edit', { id: lair.foes[1].creatureId, name: 'Brigand' });
    await gm.run('character.delete', { id: lair.foes[0].creatureId });
    await gm.run('map.removeCell', placeOf(lair.cells[0]));
    const foes = [
      { name: 'La Locutora', creatureId: null },
      { name: 'Brigand', count: '1d4+2' },
    ];
    expect(await lairOf(gm)).toMatchObject({ foes, cells: [] });
    for (let step = 0; step < 3; step += 1) await gm.run('history.undo');
    expect(await lairOf(gm)).toEqual(lair);
  });

  it('refuses a count that cannot be played, and a fight with nobody', async () => {
    const gm = await aTable();
    const lair = await lairOf(gm);
    const refusal = (count) => gm.refusal('prepared.countFoe', { foeId: lair.foes[1].id, count });
    expect(await refusal(' ')).toMatch(/Give a number/);
    expect(await refusal('0')).toMatch(/never bring anyone/);
    expect(await refusal('9000')).toMatch(/at most 500/);
    expect(await refusal('2d')).toBeDefined();
    expect(await lairOf(gm)).toEqual(lair);
    const id = await prepare(gm, 'Empty shrine', {});
    expect(await gm.refusal('prepared.start', { id, as: 'fight' })).toBe('Empty shrine has no foes to fight.');
  });

  it('finds a cell to be tied to by number or name', async () => {
    const gm = await aTable();
    expect(await gm.run('prepared.findCells', { text: '3e' })).toMatchObject([{ label: 'Bandit lair' }]);
    expect(await gm.run('prepared.findCells', { text: 'LAIR' })).toMatchObject([{ name: '3E' }]);
  });
});
