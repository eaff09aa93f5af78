import { seededGenerator } from '../../main/dice/index.ts';
import { cellName } from '../../shared/cell-names.ts';

const TEXTS = ['Ash', 'The “old” mill', 'Páramo 🔥', "O'Neil \\ [[Ash]]", 'a\u0000b', '007', '{"id": 1}', '2d6 wolves'];

/** The command that gives a table a row, for a move that needs one. */
const MAKERS = {
  cases: 'case.open',
  caseEvents: 'caseEvent.add',
  cells: 'map.import',
  clues: 'clue.add',
  followers: 'follower.hire',
  hearings: 'handout.give',
  mapMarks: 'mark.create',
  maps: 'map.import',
  notes: 'note.add',
  parkedFights: 'fight.park',
  paths: 'map.drawPath',
  piles: 'loot.find',
  preparedEncounters: 'prepared.add',
  preparedFoes: 'prepared.addFoe',
  progressClocks: 'progress.save',
  rollTables: 'table.add',
  rulesetFiles: 'ruleset.add',
  rulings: 'ruling.add',
  scenarios: 'scenario.save',
  supplies: 'supply.save',
  tableResults: 'table.draw',
  timers: 'timer.add',
};

/**
 * What a move draws on: chance, and the campaign as it stands. Whatever a move needs and the campaign lacks is made
 * first, by commands that `session` checks like any other.
 */
export function randomGm(session, moves, seed) {
  const { face } = seededGenerator(seed);
  const any = (list) => list[face(Math.max(1, list.length)) - 1];
  const rows = (table, where = () => true) => session.records[table].all().filter(where);
  const read = session.read;
  const answer = ({ kind, options }) =>
    ({
      choice: () => ({ kind, id: any(options).id }),
      form: () => ({ kind, values: {} }),
      forbidden: () => ({ kind: 'allow' }),
    })[kind]();
  const run = (name, input = moves[name](gm)) => session.change(name, input, answer);

  function one(table, where, make = () => MAKERS[table] && run(MAKERS[table])) {
    if (rows(table, where).length === 0) make();
    return any(rows(table, where)) ?? {};
  }

  const someone = (role) =>
    one(
      'characters',
      (character) => character.role === role,
      () => run('character.create', { role, name: gm.name(), from: 'plain' }),
    );

  const place = ({ mapId, col, row }) => ({ mapId, col, row });
  const gridded = () => one('maps', ({ naming }) => naming.style !== 'rooms');
  const cellOf = (map) =>
    place(
      one(
        'cells',
        ({ mapId }) => mapId === map.id,
        () => {},
      ),
    );

  function fight() {
    if (!read('fight.view')?.fighters.length) run('fight.bringIn');
    return read('fight.view') ?? { fighters: [], acting: [] };
  }

  function peace() {
    if (read('fight.status')) run('fight.end');
    if (read('travel.here').encounter?.status === 'open') run('encounter.pass', {});
  }

  function onMap() {
    peace();
    if (read('travel.here').neighbours.length === 0) run('party.put', cellOf(gridded()));
    return read('party.where') ?? {};
  }

  function member() {
    const present = () => read('party.status').find(({ inHand }) => inHand).present;
    if (present().length === 0) run('character.create', { role: 'pc', name: gm.name(), from: 'plain' });
    return any(present()) ?? {};
  }

  function anyValue(field) {
    if (field?.kind === 'flag') return !field.default;
    if (field?.kind === 'choice') return any(field.options).id;
    if (field?.kind === 'number') return Math.min(field.max ?? Infinity, field.default + face(2));
    return field?.default;
  }

  let named = 0;
  const gm = {
    face,
    any,
    rows,
    read,
    run,
    one,
    someone,
    member,
    fight,
    peace,
    onMap,
    gridded,
    cellOf,
    anyValue,
    flip: () => face(2) === 1,
    text: () => any(TEXTS),
    name: () => `${any(TEXTS)} ${(named += 1)}`,
    id: (table, where) => one(table, where).id,
    cell: () => place(one('cells')),
    anyone: () => someone(any(['pc', 'npc', 'template'])),
    fighter: () => any(fight().fighters)?.id,
    nameOf: ({ mapId, ...cell }) => mapId && cellName(session.records.maps.get(mapId).naming, cell),
  };
  return gm;
}
