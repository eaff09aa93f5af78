import { commands } from '../../shared/commands/index.ts';

const NEEDS_NOTHING = Object.keys(commands).filter(
  (name) => commands[name].kind === 'query' && commands[name].input.safeParse({}).success,
);

/** The queries by which the window would show all that a campaign holds. `some` thins out each table's rows. */
export function viewsOf(records, some = (rows) => rows) {
  const each = (table, names, inputOf = ({ id }) => ({ id })) =>
    some(records[table].all()).flatMap((row) => names.map((name) => [name, inputOf(row)]));
  const ofMap = ['map.view', 'map.rules', 'map.checking', 'map.words', 'going.view', 'travel.rooms'];
  return [
    ...NEEDS_NOTHING.filter((name) => name !== 'creature.preview').map((name) => [name, {}]),
    ['log.view', { lines: 200 }],
    ['calendar.days', { from: 1, days: 30 }],
    ...each('maps', ofMap, ({ id }) => ({ mapId: id })),
    ...each('cells', ['map.cell'], ({ mapId, col, row }) => ({ mapId, col, row })),
    ...each('characters', ['character.view', 'npc.dossier']),
    ...each('rollTables', ['table.view']),
    ...each('notes', ['note.view']),
    ...each('sessions', ['session.view']),
    ...each('scenarios', ['scenario.view'], ({ setup }) => ({ setup })),
    ...each('piles', ['things.view'], ({ id }) => ({ holder: { kind: 'pile', id } })),
  ];
}
