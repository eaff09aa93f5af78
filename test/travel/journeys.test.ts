import { describe, expect, it } from 'vitest';
import { parseCellName } from '../../shared/cell-names.ts';
import { aTable } from '../support/table.ts';

const HOUR = 3600;
const cell = (name) => parseCellName({ style: 'number-letter' }, name);

/** The sample, with the party at `start`. Unless it is `wild`, no check is rolled on the way. */
async function onTheMoor(start = '8I', { wild = false } = {}) {
  const gm = await aTable();
  const { mapId } = await gm.run('party.where');
  const place = (name) => gm.run('party.put', { mapId, ...cell(name) });
  if (start !== '8I') await place(start);
  const scopes = [
    { kind: 'map', target: '' },
    { kind: 'path', target: 'road' },
  ];
  for (const scope of wild ? [] : scopes) await gm.run('map.setRule', { mapId, scope, chance: { in: 0, of: 6 } });
  return {
    ...gm,
    mapId,
    place,
    set: (going) => gm.run('going.set', { mapId, ...going }),
    go: (to?, faces?) => gm.run('travel.journey', { to, faces }),
    march: () => gm.run('travel.march'),
    route: (from, to) => gm.run('travel.route', { mapId, from: cell(from), to: cell(to) }),
    fog: async (name) => (await gm.run('map.cell', { mapId, ...cell(name) })).fog,
    told: async () => (await gm.log()).join('\n'),
  };
}

describe('a journey stops', () => {
  it('on arriving, and is one undo step', async () => {
    const gm = await onTheMoor();
    const before = gm.exported();
    const result = await gm.go('8G');
    expect(result).toEqual({ at: '8G', day: 1, part: 'afternoon', encounter: null, stop: 'arrived', arrived: true });
    expect((await gm.march()).destination).toBeNull();
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('at an encounter, and carries on after the fight and a restart', async () => {
    const gm = await onTheMoor('8I', { wild: true });
    expect(await gm.go('8F', [9, 1, 5])).toMatchObject({ at: '8G', stop: 'encounter', arrived: false });
    await gm.run('fight.start');
    expect(await gm.refusal('travel.journey')).toContain('A fight is running');
    await gm.run('fight.end');
    await gm.restart();
    expect(await gm.go(undefined, [9])).toMatchObject({ at: '8F', arrived: true, encounter: null });
  });

  it('and no longer says so once the encounter is over', async () => {
    const gm = await onTheMoor('8I', { wild: true });
    await gm.go('8F', [9, 1, 5]);
    expect((await gm.march()).stops).toEqual([{ kind: 'encounter', text: 'An encounter.' }]);
    await gm.run('encounter.pass');
    expect((await gm.march()).stops).toEqual([]);
  });

  it('at nightfall, and arrives when it said that it would', async () => {
    const gm = await onTheMoor();
    const { cells, footings } = await gm.route('8I', '8D');
    expect(await gm.run('travel.arrival', { next: cells[0], footings })).toEqual({
      seconds: 20 * HOUR,
      at: 'Day 1, pre-dawn 02:00',
      camping: { at: 'Day 2, afternoon 14:00', nights: 1 },
    });
    expect(await gm.go('8D')).toMatchObject({ at: '8F', part: 'evening', stop: 'nightfall' });
    const rest = await gm.run('travel.arrival', { next: cells[3], footings: footings.slice(3) });
    expect(rest.camping).toEqual({ at: 'Day 2, afternoon 14:00', nights: 1 });
    await gm.run('stay.camp', { rest: null });
    expect(await gm.march()).toMatchObject({ stops: [], destination: cell('8D') });
    expect(await gm.go()).toMatchObject({ at: '8D', day: 2, part: 'afternoon', stop: 'arrived' });
  });

  it('not at nightfall, where that is switched off or a cell takes a day', async () => {
    for (const going of [{ haltsAtNight: false }, { cellSeconds: 24 * HOUR }]) {
      const gm = await onTheMoor();
      await gm.set(going);
      expect(await gm.go('8D')).toMatchObject({ stop: 'arrived' });
    }
  });

  it('at the moment that something falls due, and loses none of the way walked', async () => {
    const gm = await onTheMoor();
    await gm.run('timer.add', { label: 'Poison', seconds: 5 * HOUR });
    expect(await gm.go('8G')).toMatchObject({ at: '8H', stop: 'event' });
    expect(await gm.march()).toMatchObject({ stops: [{ text: 'Due now: Poison' }], leg: { to: '8G', done: 0.25 } });
    await gm.go();
    expect(await gm.told()).toContain('− already walked 60 = 180');
    expect((await gm.run('clock.view')).timeOfDay).toBe(14 * HOUR);
  });

  it('and finishes the leg that it broke off, where another would have been as quick', async () => {
    for (const to of ['1G', '2F', '3C', '5D']) {
      const gm = await onTheMoor();
      await gm.set({ haltsAtNight: false, haltsAt: 'none' });
      const hours = 4 * (await gm.route('8I', to)).cells.length;
      for (const due of [5, 10, 15]) await gm.run('timer.add', { label: 'Bell', seconds: due * HOUR });
      await gm.go(to);
      for (let more = 0; more < 3; more++) await gm.go();
      expect((await gm.run('travel.here')).cell.name).toBe(to);
      expect((await gm.run('clock.view')).timeOfDay).toBe(((6 + hours) % 24) * HOUR);
    }
  });

  it('at a keyed place, concealed or not, unless told otherwise', async () => {
    const gm = await onTheMoor('5E');
    expect(await gm.go('2E')).toMatchObject({ at: '3E', stop: 'place' });
    expect((await gm.march()).stops).toEqual([{ kind: 'place', text: 'A keyed place: 3E, Bandit lair.' }]);
    expect(await gm.told()).not.toContain('Bandit lair');
    await gm.run('history.undo');
    await gm.set({ haltsAt: 'written' });
    expect(await gm.go('2E')).toMatchObject({ at: '4E', stop: 'place' });
    await gm.set({ haltsAt: 'none' });
    await gm.go('2E');
    expect((await gm.march()).stops.map(({ kind }) => kind)).toEqual(['arrived', 'nightfall']);
  });

  it('where real dice say, and goes further if that is overruled', async () => {
    const gm = await onTheMoor('8I', { wild: true });
    expect(await gm.answering('travel.journey', { to: '8F' }, [7, 1, 2])).toMatchObject({
      at: '8G',
      stop: 'encounter',
    });
    await gm.answering('history.overrule', { key: 'met#2', answer: { kind: 'value', value: 0 } }, [12]);
    expect((await gm.run('travel.here')).cell.name).toBe('8F');
    expect(await gm.told()).not.toContain('corpse');
  });
});

describe('costs', () => {
  it('are explained, and can be overruled', async () => {
    const gm = await onTheMoor();
    await gm.set({ terrain: { name: 'plains', percent: 200 }, path: { name: 'road', percent: 50 } });
    await gm.run('travel.setPace', { pace: 'fast' });
    await gm.run('travel.move', { to: '7I' });
    expect(await gm.told()).toContain('minutes 240 (one cell) + plains 240 (200%) − fast pace 120 (75%) = 360');
    await gm.run('history.overrule', { key: 'time taken', answer: { kind: 'value', value: 60 } });
    expect((await gm.run('clock.view')).timeOfDay).toBe(7 * HOUR);
    await gm.place('8I');
    await gm.go('8H');
    expect(await gm.told()).toContain('− road 120 (50%) − fast pace 30 (75%) = 90');
  });

  it('keep the party to the road where all else is equal', async () => {
    expect(await (await onTheMoor()).route('8I', '8A')).toMatchObject({ through: ['road'] });
  });

  it('say why there is no route', async () => {
    const gm = await onTheMoor();
    const bar = (name) => gm.set({ terrain: { name, percent: null } });
    await bar('buttes');
    expect((await gm.route('8I', '3E')).because).toBe(
      '3E cannot be entered: buttes is impassable, and no road leads in.',
    );
    for (const name of ['battlefield', 'scrub']) await bar(name);
    expect(await gm.refusal('travel.journey', { to: '6F' })).toMatch(/^No route leads from 8I to 6F/);
    expect((await gm.call('travel.move', { to: '7H' })).question.because).toBe('7H is scrub, which is impassable.');
    expect(await gm.refusal('travel.journey', { to: '40Z' })).toBe('El Páramo has no cell “40Z”.');
    expect(await gm.refusal('travel.journey', { to: '8I' })).toBe('The party is already at 8I.');
    expect(await gm.refusal('travel.journey')).toContain('no destination');
    expect(await gm.answering('travel.move', { to: '7H' }, [true])).toMatchObject({ at: '7H' });
  });
});

it.each([
  ['neighbours', 'visited', 'seen'],
  ['cell', 'visited', 'unknown'],
  ['hand', 'unknown', 'unknown'],
])('fog that lifts by %s leaves the way %s, and what is beside it %s', async (lifting, way, beside) => {
  const gm = await onTheMoor();
  await gm.run('map.configure', { mapId: gm.mapId, lifting });
  await gm.go('5I');
  expect([await gm.fog('6I'), await gm.fog('5H'), await gm.fog('3I')]).toEqual([way, beside, 'unknown']);
});

it('the temple is entered, walked in turns of ten minutes, and left', async () => {
  const gm = await onTheMoor('1H');
  await gm.set({ terrain: { name: 'battlefield', percent: 200 } });
  await gm.go('1F');
  const [{ id: mapId }] = (await gm.march()).inner;
  await gm.answering('party.enter', { mapId }, [6]);
  expect(await gm.run('travel.move', { to: '4', faces: [6] })).toMatchObject({ at: '4', encounter: null });
  expect((await gm.run('clock.view')).timeOfDay).toBe(10 * HOUR + 600);
  expect((await gm.run('travel.rooms', { mapId })).map(({ visited }) => visited)).toEqual([
    true,
    false,
    false,
    true,
    false,
  ]);
  await gm.run('party.leave');
  expect(await gm.refusal('party.leave')).toContain('does not lie in');
  expect(await gm.go()).toMatchObject({ at: '1F', arrived: true });
  expect(await gm.refusal('party.enter', { mapId })).toContain('does not open into');
});

it('a town’s own map is entered by its gate, walked on its own time scale, and entered again where it was left', async () => {
  const gm = await onTheMoor();
  const inside = await gm.run('party.where');
  const blank = { grid: { shape: 'square', shift: null }, columns: 5, rows: 5, terrain: 'plains' };
  const { mapId } = await gm.run('map.create', { name: 'Under the bridge', blank, inside });
  await gm.run('map.editCell', { mapId, col: 2, row: 5, label: 'South gate' });
  await gm.run('party.enter', { mapId });
  expect(await gm.run('party.where')).toEqual({ mapId, col: 2, row: 5 });
  expect(await gm.go('0202')).toMatchObject({ at: '0202', arrived: true });
  expect((await gm.run('clock.view')).timeOfDay).toBe(6 * HOUR + 3 * 600);
  await gm.run('party.leave');
  expect(await gm.run('party.where')).toEqual(inside);
  await gm.run('party.enter', { mapId });
  expect(await gm.run('party.where')).toEqual({ mapId, col: 2, row: 2 });
});

describe('the optional rules', () => {
  it('are off at first', async () => {
    const gm = await onTheMoor();
    await gm.run('clock.advance', { parts: 6 });
    expect(await gm.march()).toMatchObject({ weather: null, bearings: null, supplies: [] });
    expect(await gm.told()).not.toMatch(/Weather|ration/);
  });

  it('lead a party astray, but never on a road', async () => {
    const gm = await onTheMoor();
    await gm.run('wayfaring.setLost', { on: true });
    expect(await gm.go('5I', [2, 1, 1])).toMatchObject({ at: '6H', stop: 'lost' });
    expect(await gm.march()).toMatchObject({ bearings: { mistaken: '6I' }, destination: cell('5I') });
    await gm.run('history.undo');
    expect(await gm.answering('travel.journey', { to: '8G' }, [])).toMatchObject({ stop: 'arrived' });
  });

  it('roll each day’s weather, which slows the party', async () => {
    const gm = await onTheMoor();
    await gm.answering('wayfaring.setWeather', { on: true }, [1]);
    expect((await gm.march()).weather.name).toBe('Clear');
    await gm.answering('clock.advance', { parts: 6 }, [12]);
    expect(await gm.go('8H')).toMatchObject({ day: 2, part: 'afternoon' });
    expect(await gm.told()).toContain('+ storm 240 (200%) = 480');
    const { kinds } = (await gm.run('wayfaring.view')).weather;
    await gm.run('wayfaring.setWeather', { kinds: kinds.slice(1) });
    expect((await gm.march()).weather.name).toBe('Storm');
  });
});

describe('on the way', () => {
  it('a prepared encounter stops the party, until it has been met', async () => {
    const gm = await onTheMoor();
    const { id } = await gm.run('prepared.add', { name: 'Ambush', cell: { mapId: gm.mapId, ...cell('8H') } });
    expect(await gm.go('8G')).toMatchObject({ at: '8H', stop: 'place' });
    await gm.run('prepared.start', { id, as: 'meeting' });
    await gm.place('8I');
    expect(await gm.go('8G')).toMatchObject({ at: '8G' });
  });

  it('a visit to an inner map leaves the journey as it was', async () => {
    const gm = await onTheMoor('1G');
    await gm.run('timer.add', { label: 'A noise', seconds: HOUR });
    await gm.go('3G');
    const before = await gm.march();
    expect(before.leg.done).toBeGreaterThan(0);
    await gm.byDefaults('party.enter', { mapId: before.inner[0].id });
    await gm.byDefaults('travel.journey', { to: '2' });
    await gm.run('party.leave');
    expect(await gm.march()).toMatchObject({ destination: before.destination, leg: before.leg });
  });

  it('a leg that ends at sunset is checked as by day, and the arrival holds through the night', async () => {
    const gm = await onTheMoor();
    const scope = { kind: 'path', target: 'road' };
    await gm.run('map.setRule', { mapId: gm.mapId, scope, part: '(night)', chance: { in: 6, of: 6 } });
    expect(await gm.go('8D')).toMatchObject({ at: '8F', stop: 'nightfall' });
    await gm.run('clock.spend', { seconds: 600 });
    const { cells, footings } = await gm.route('8F', '8D');
    const { camping } = await gm.run('travel.arrival', { next: cells[0], footings });
    expect(camping).toEqual({ at: 'Day 2, afternoon 14:00', nights: 1 });
  });

  it('a check with no table still says why the party stopped', async () => {
    const gm = await onTheMoor();
    const scope = { kind: 'map', target: '' };
    await gm.run('map.setRule', { mapId: gm.mapId, scope, tableId: null });
    await gm.run('map.setRule', { mapId: gm.mapId, scope: { kind: 'path', target: 'road' }, chance: { in: 6, of: 6 } });
    expect(await gm.go('8F')).toMatchObject({ at: '8H', stop: 'encounter', encounter: null });
    expect((await gm.march()).stops).toEqual([{ kind: 'encounter', text: 'An encounter.' }]);
  });

  it('a road’s rule comes before that of the river which it crosses', async () => {
    const gm = await onTheMoor();
    await gm.run('map.setRule', {
      mapId: gm.mapId,
      scope: { kind: 'path', target: 'river' },
      chance: { in: 1, of: 2 },
    });
    expect((await gm.run('map.cell', { mapId: gm.mapId, ...cell('8I') })).check.chance).toMatchObject({ in: 0 });
  });
});
