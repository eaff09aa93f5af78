import { describe, expect, it } from 'vitest';
import { readPastedTables } from '../../main/import/tables.ts';
import { aTable } from '../support/table.ts';

const name = 'Páramo encounters';
const hpOf = async (gm, who) => (await gm.named(who)).tracks[0].value;

describe('the sample’s table', () => {
  it('remembers across restarts, and forgets on undo', async () => {
    const gm = await aTable();
    const texts = [];
    for (const faces of [[5], [5, 3], [2], [5, 4]]) {
      texts.push((await gm.run('table.roll', { name, faces })).text);
      await gm.restart();
    }
    expect(texts).toEqual([
      expect.stringContaining('youths'),
      '3 zombies',
      expect.stringContaining('corpse'),
      '4 zombies',
    ]);
    for (let step = 0; step < 4; step++) await gm.run('history.undo');
    expect((await gm.run('table.roll', { name, faces: [5] })).text).toContain('youths');
  });

  it('is found whatever the case and accents, and refuses faces that are left over', async () => {
    const gm = await aTable();
    expect((await gm.run('table.roll', { name: 'paramo ENCOUNTERS', faces: [1] })).text).toContain('ghost light');
    expect(await gm.refusal('table.roll', { name, faces: [2, 2] })).toContain('2 left over');
    expect(await gm.refusal('table.roll', { name: 'Weather' })).toContain('no table “Weather”');
  });
});

describe('travel', () => {
  it('spends a part of the day, and checks 1 in 20 on the road and 1 in 2 off it', async () => {
    const gm = await aTable();
    expect(await gm.run('travel.move', { to: 'H8', faces: [2] })).toEqual({
      at: '8H',
      day: 1,
      part: 'noon',
      encounter: null,
    });
    expect((await gm.run('travel.here')).cell.check).toMatchObject({
      chance: { in: 1, of: 20, from: 'the road' },
      table: { name },
    });
    expect((await gm.run('travel.move', { to: '7H', faces: [1, 3] })).encounter).toContain('foreign thieves');
    expect((await gm.run('travel.here')).cell.check.chance).toMatchObject({ in: 1, of: 2 });
  });

  it('always meets the wolf on the stairs, and leaves the table’s memory alone', async () => {
    const gm = await aTable();
    await gm.run('party.put', { ...(await gm.run('party.where')), col: 4, row: 2 });
    await gm.run('travel.move', { to: '1D' });
    const { encounter, table } = await gm.run('travel.here');
    expect(encounter.foes).toMatchObject([{ name: 'Possessed wolf', count: 1 }]);
    expect(table.rows.some((row) => row.firstUsed)).toBe(false);
  });

  it('goes only to a neighbour, and says which those are', async () => {
    const gm = await aTable();
    expect(await gm.refusal('travel.move', { to: '3B' })).toMatch(
      /^From 8I the party can step to .*7I.*, but not to 3B\.$/,
    );
  });
});

describe('the clock', () => {
  it('is at noon on day 2 after seven parts', async () => {
    expect(await (await aTable()).run('clock.advance', { parts: 7 })).toEqual({ day: 2, part: 'noon' });
  });

  it('fires each timer once, in order, at its own time', async () => {
    const gm = await aTable();
    await gm.run('timer.add', { label: 'Moonrise', seconds: 15 * 3600 });
    await gm.run('timer.add', { label: 'Torch out', seconds: 3600 });
    await gm.run('timer.add', { label: 'Market', seconds: 9 * 86_400 });
    await gm.run('clock.advance', { parts: 12 });
    const { entries } = await gm.run('log.view', { lines: 2 });
    expect(entries.map(({ text, when }) => `${when} ${text}`)).toEqual([
      'Day 1, morning 07:00 Time is up: Torch out',
      'Day 1, evening 21:00 Time is up: Moonrise',
    ]);
    expect((await gm.run('clock.view')).timers).toMatchObject([{ label: 'Market', inSeconds: 7 * 86_400 }]);
  });

  it('brings back spell points with the new day, but heals no wound', async () => {
    const gm = await aTable();
    const { id } = await gm.named('Inés');
    await gm.run('character.edit', { id, tracks: { hp: 1, sp: 0 } });
    const tracks = async () => (await gm.named('Inés')).tracks.map(({ value }) => value);
    await gm.run('clock.advance', { parts: 5 });
    expect(await tracks()).toEqual([1, 0]);
    await gm.run('clock.advance', { parts: 1 });
    expect(await tracks()).toEqual([1, 2]);
  });

  it('counts scenes within a session', async () => {
    const gm = await aTable();
    await gm.run('scene.start');
    expect(await gm.run('clock.view')).toMatchObject({ session: 1, scene: 2 });
    await gm.run('session.start');
    expect(await gm.run('clock.view')).toMatchObject({ session: 2, scene: 1 });
  });
});

describe('a fight', () => {
  async function againstZombies(count) {
    const gm = await aTable();
    await gm.run('table.roll', { name, faces: [5] });
    await gm.run('table.roll', { name, faces: [5, count] });
    return { gm, status: await gm.run('fight.start') };
  }

  it('numbers the creatures that the table rolled, and numbers on from there', async () => {
    const { gm, status } = await againstZombies(3);
    expect(status.fighters.filter(({ side }) => side === 'foes').map((foe) => foe.name)).toEqual([
      'Zombie 1',
      'Zombie 2',
      'Zombie 3',
    ]);
    await gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'zombies', count: 1 }] });
    expect(await hpOf(gm, 'Zombie 4')).toBe(4);
  });

  it('leaves the bestiary as it was, and the party wounded', async () => {
    const { gm } = await againstZombies(2);
    await gm.run('fight.act', { action: 'attack', faces: [3] });
    await gm.run('character.edit', { id: (await gm.named('Amaya')).id, tracks: { hp: 4 } });
    expect((await gm.log()).at(-1)).toBe('Amaya, changed by hand: HP 9 → 4');
    await gm.run('fight.end');
    expect(await hpOf(gm, 'Zombie')).toBe(4);
    await gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Zombie', count: 2 }] });
    expect([await hpOf(gm, 'Amaya'), await hpOf(gm, 'Zombie 1')]).toEqual([4, 4]);
  });

  it('moves on when whoever was to act is felled by hand, and is decided when a side is down', async () => {
    const { gm, status } = await againstZombies(1);
    await gm.run('character.edit', { id: status.acting[0], tracks: { hp: 0 } });
    expect((await gm.run('fight.status')).acting).toEqual([(await gm.named('Bruno')).id]);
    expect(await gm.run('fight.act', { action: 'attack', faces: [6] })).toMatchObject({ decided: true, acting: [] });
  });

  it('keeps the party from travelling', async () => {
    const { gm } = await againstZombies(1);
    expect(await gm.refusal('travel.move', { to: '7I' })).toContain('A fight is running');
  });
});

describe('a sheet', () => {
  it('keeps its wounds when armour comes off and goes on', async () => {
    const gm = await aTable();
    const { id, items } = await gm.named('Amaya');
    await gm.run('character.edit', { id, tracks: { hp: 6 } });
    await gm.run('character.edit', { id, items: items.filter(({ kind }) => kind !== 'armour') });
    expect((await gm.log()).at(-1)).toBe('Amaya, changed by hand: Light armour 1 → 0; HP 6 → 4');
    await gm.run('character.edit', { id, items });
    expect(await hpOf(gm, 'Amaya')).toBe(6);
  });

  it('is neither felled by losing its armour, nor healed by putting it back on', async () => {
    const gm = await aTable();
    const { id, items } = await gm.named('Amaya');
    await gm.run('character.edit', { id, tracks: { hp: 2 } });
    await gm.run('character.edit', { id, items: [] });
    expect(await hpOf(gm, 'Amaya')).toBe(1);
    await gm.run('character.edit', { id, items });
    expect(await hpOf(gm, 'Amaya')).toBe(2);
  });

  it('has one weapon in hand: the one last taken up', async () => {
    const gm = await aTable();
    const { id, items } = await gm.named('Amaya');
    await gm.run('character.edit', { id, items: items.map((item) => ({ ...item, equipped: true })) });
    const held = (await gm.named('Amaya')).items.filter((item) => item.equipped);
    expect(held.map((item) => item.name)).toEqual(['Dagger', 'Shield', 'Light armour']);
  });

  it.each([
    [{ sheet: { hp: 0 } }, 'Own HP must be at least 1.'],
    [{ sheet: { hp: 'many' } }, 'Own HP must be a whole number.'],
    [{ sheet: { constructor: 1 } }, 'There is no field “constructor” here.'],
    [{ tracks: { luck: 1 } }, 'Minimal d6 has no track “luck”.'],
    [{ name: ' ' }, 'The name cannot be empty.'],
  ])('refuses %j', async (edit, message) => {
    const gm = await aTable();
    expect(await gm.refusal('character.edit', { id: (await gm.named('Tito')).id, ...edit })).toContain(message);
  });
});

describe('a pasted table', () => {
  async function pasted(text) {
    const gm = await aTable('minimal-d6', { kit: false });
    const [{ dice, rows }] = readPastedTables(text);
    const { ids } = await gm.run('table.add', {
      tables: [
        { name: 'Mine', dice, rows: rows.map(({ min, max, text }) => ({ min, max, entry: { text, creatures: [] } })) },
      ],
    });
    const links = async () => (await gm.run('table.view', { id: ids[0] })).rows.flatMap(({ entry }) => entry.creatures);
    return { gm, links };
  }

  it('links to a creature that joins the bestiary later, and follows its renaming', async () => {
    const { gm, links } = await pasted('1 A hungry gnarlbeast\n2 Rain');
    expect(await links()).toEqual([]);
    const { id } = await gm.run('character.create', { role: 'template', name: 'Gnarlbeast', from: 'plain' });
    expect(await links()).toEqual([{ creatureId: id, name: 'Gnarlbeast', count: '1' }]);
    await gm.run('character.edit', { id, name: 'Snarlbeast' });
    expect(await links()).toEqual([{ creatureId: id, name: 'Snarlbeast', count: '1' }]);
  });

  it('can be fought though the bestiary lacks its creatures', async () => {
    const { gm } = await pasted('1 1d4+1 gnarlbeasts\n2 Rain');
    await gm.run('character.create', { role: 'pc', name: 'Ana', from: 'random' });
    await gm.run('table.roll', { name: 'Mine', faces: [1, 1] });
    const { fighters } = await gm.run('fight.start');
    expect(fighters.map((fighter) => fighter.name).sort()).toEqual(['Ana', 'Gnarlbeast 1', 'Gnarlbeast 2']);
  });
});
