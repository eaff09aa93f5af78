import { picture, pictureLay, upload } from '../../support/uploads.ts';

const HEX = { shape: 'hex-flat', shift: 'even' };
const ALWAYS = { in: 1, of: 1 };

const terrain = (gm) => gm.any(['forest', 'hills', 'swamp', 'plains']);
const ofMap = (gm) => ({ mapId: gm.id('maps') });
const isle = (gm) =>
  upload(
    'isle.txt',
    `0101 forest "Ash ${gm.face(99)}"\n0102 ${terrain(gm)}\n0103 hills\n0201 plains\n0202 ${terrain(gm)}\n020${gm.face(3) + 2} hills\n0101-0103 road\n`,
  );

function stroke(gm) {
  const { mapId, col, row } = gm.cellOf(gm.gridded());
  return { mapId, cells: [0, 1, 2].map((down) => ({ col, row: row + down })) };
}

function roomList(gm) {
  const { mapId } = gm.run('map.create', { name: gm.name() });
  gm.run('map.addRooms', { mapId, text: 'Gate\nHall\nCrypt' });
  return mapId;
}

function meeting(gm) {
  gm.peace();
  const { encounterId } = gm.one('preparedFoes');
  gm.run('prepared.start', { id: encounterId, as: 'meeting' });
}

/** A search that an encounter breaks off. */
function brokenOff(gm) {
  const { mapId } = gm.onMap();
  gm.run('map.setChecking', { mapId, every: { count: 1, unit: 'turn' } });
  gm.run('map.setRule', { mapId, scope: { kind: 'map', target: '' }, chance: ALWAYS, tableId: gm.id('rollTables') });
  gm.run('stay.search', { count: 3, unit: 'hour' });
  gm.peace();
  return {};
}

function innerMap(gm) {
  const inside = gm.onMap();
  return gm.run('map.create', {
    name: gm.name(),
    inside,
    blank: { grid: HEX, columns: 2, rows: 2, terrain: 'plains' },
  });
}

const farCell = (gm) => ({ to: gm.nameOf(gm.cellOf({ id: gm.onMap().mapId })) });

export const WORLD_MOVES = {
  'clock.advance': (gm) => (gm.peace(), { parts: gm.face(9) }),
  'clock.spend': (gm) => ({ seconds: gm.face(5000) }),
  'clock.jump': (gm) => (gm.peace(), { to: gm.any(['dawn', 'dusk', { seconds: 90_000 }]), stop: gm.flip() }),
  'clock.set': (gm) => ({ day: gm.face(20), at: gm.face(86_399) }),
  'clock.setDay': (gm) =>
    gm.flip()
      ? { sun: { rises: 20_000 + gm.face(999), sets: 70_000 } }
      : { watches: [21_600, 50_000, 80_000].map((at) => ({ name: gm.name(), at })) },
  'calendar.set': (gm) => ({
    months: [{ name: gm.name(), days: 9 + gm.face(20), leapEvery: 4 }],
    weekdays: ['Oneday', 'Twoday'],
    moons: [{ name: gm.name(), period: 29.53, fullOn: 3 }],
    era: gm.text(),
    today: { year: gm.face(900), month: 0, day: 2, weekday: 1 },
  }),
  'timer.add': (gm) => ({ label: gm.name(), seconds: gm.face(90_000) }),
  'timer.save': (gm) => ({
    label: gm.name(),
    when: { kind: gm.any(['after', 'every']), seconds: 20_000 + gm.face(90_000) },
    tableId: gm.flip() ? gm.id('rollTables') : null,
  }),
  'timer.cancel': (gm) => ({ id: gm.id('timers', ({ tag }) => tag === null) }),
  'progress.save': (gm) => ({ name: gm.name(), segments: 4, every: gm.any([null, 7200]) }),
  'progress.tick': (gm) => ({ id: gm.id('progressClocks'), by: gm.any([-1, 1, 4]) }),
  'progress.remove': (gm) => ({ id: gm.id('progressClocks') }),

  'map.create': (gm) => ({
    name: gm.name(),
    blank: { grid: HEX, columns: 3, rows: 3, terrain: terrain(gm) },
    inside: gm.flip() ? gm.cell() : undefined,
  }),
  'map.rename': (gm) => ({ ...ofMap(gm), name: gm.name() }),
  'map.configure': (gm) => ({
    mapId: gm.gridded().id,
    grid: gm.any([HEX, { shape: 'square', shift: null }]),
    naming: { style: gm.any(['digits', 'letter-number', 'number-letter']), swapped: gm.flip() },
    lifting: gm.any(['cell', 'neighbours', 'hand']),
  }),
  'map.resetFog': ofMap,
  'map.delete': ofMap,
  'map.editCell': (gm) => ({
    ...gm.cell(),
    label: gm.text(),
    notes: gm.text(),
    links: [{ kind: 'character', id: gm.anyone().id }],
  }),
  'map.openInto': (gm) => ({ ...gm.cell(), innerId: gm.flip() ? roomList(gm) : gm.id('maps') }),
  'map.removeCell': (gm) => (gm.flip() && gm.read('party.where')) || gm.cell(),
  'map.paint': (gm) => ({ ...stroke(gm), paint: { layer: gm.any(['terrain', 'region']), word: terrain(gm) } }),
  'map.fill': (gm) => ({ ...gm.cellOf(gm.gridded()), paint: { layer: 'terrain', word: terrain(gm) } }),
  'map.addCells': (gm) => ({ mapId: gm.gridded().id, cells: [{ col: 3, row: gm.face(12) }], terrain: terrain(gm) }),
  'map.removeCells': stroke,
  'map.drawPath': (gm) => ({ ...stroke(gm), kind: gm.any(['road', 'river']), label: gm.text() }),
  'map.erasePaths'(gm) {
    const { mapId, kind, cells = [] } = gm.one('paths');
    return { mapId, kind, cells: cells.slice(0, 2) };
  },
  'map.namePath': (gm) => ({ pathId: gm.id('paths'), label: gm.name() }),
  'map.deletePath': (gm) => ({ pathId: gm.id('paths') }),
  'map.addRooms': (gm) => ({ mapId: roomList(gm), text: `${gm.name()}\nWell` }),
  'map.moveRoom': (gm) => ({ mapId: roomList(gm), row: 1, to: 1 + gm.face(2) }),
  'map.import': (gm) => ({ file: isle(gm) }),
  'map.revise': (gm) => ({ mapId: gm.gridded().id, file: isle(gm), moved: { col: gm.face(2) - 1, row: 0 } }),
  'map.mergeKey': (gm) => ({ mapId: gm.gridded().id, file: isle(gm), prefer: 'file', addCells: true }),
  'picture.import': (gm) => ({
    ...pictureLay(gm.name(), 3, 3),
    image: { ...picture(gm.face(9)), width: 1, height: 1 },
  }),
  'picture.refit': (gm) => ({
    ...pictureLay(gm.name(), 1 + gm.face(3), 2),
    mapId: gm.one(
      'maps',
      ({ picture }) => picture,
      () => gm.run('picture.import'),
    ).id,
    image: { ...picture(gm.face(9)), width: 1, height: 1 },
  }),

  'map.setRule': (gm) => ({
    ...ofMap(gm),
    scope: { kind: 'terrain', target: terrain(gm) },
    chance: { in: gm.face(3), of: 6 },
    tableId: gm.id('rollTables'),
  }),
  'map.setChecking': (gm) => ({ ...ofMap(gm), every: { count: gm.face(3), unit: 'hour' }, always: ['surprise'] }),
  'encounter.pass': (gm) => (meeting(gm), {}),
  'encounter.roll': (gm) => (meeting(gm), { details: ['surprise', 'distance', 'reaction'] }),
  'encounter.sour': (gm) => (meeting(gm), gm.run('encounter.end', { outcome: 'talked' }), {}),
  'encounter.end': (gm) => (meeting(gm), { outcome: gm.any(['talked', 'evaded', 'pursued']), roll: gm.flip() }),
  'encounter.meet': (gm) => (gm.peace(), { name: gm.one('preparedEncounters').name }),
  'fight.start': (gm) => (meeting(gm), {}),
  'stay.search': (gm) => (gm.peace(), { count: gm.face(3), unit: gm.any(['turn', 'hour', 'watch']) }),
  'stay.camp': (gm) => (gm.peace(), { rest: gm.any(gm.read('stay.view').rests)?.id ?? null }),
  'stay.carryOn': brokenOff,
  'stay.giveUp': brokenOff,

  'travel.move'(gm) {
    const { mapId } = gm.onMap();
    return { to: gm.nameOf({ mapId, col: 1, row: 1, ...gm.any(gm.read('travel.here').neighbours) }) };
  },
  'travel.journey': farCell,
  'travel.giveUp'(gm) {
    gm.run('timer.add', { label: 'A shout', seconds: 60 });
    gm.run('travel.journey');
    return {};
  },
  'travel.setPace': (gm) => ({ pace: gm.any(['slow', 'fast']) }),
  'party.put': (gm) => gm.cell(),
  'party.place'(gm) {
    const cell = gm.cell();
    return { map: cell.mapId, at: gm.nameOf(cell) };
  },
  'party.enter': innerMap,
  'party.leave': (gm) => (gm.run('party.enter'), gm.peace(), {}),
  'going.set': (gm) => ({ ...ofMap(gm), terrain: { name: terrain(gm), percent: 50 * gm.face(5) } }),
  'wayfaring.setLost': (gm) => ({ on: true, terrain: { name: terrain(gm), chance: gm.face(5) } }),
  'wayfaring.setWeather': () => ({ on: true }),
  'wayfaring.setRations': (gm) => ({ on: true, count: gm.face(20) }),
};
