import { picture, upload } from '../../support/uploads.ts';

const idOf = (table) => (gm) => ({ id: gm.id(table) });
const npc = (gm) => gm.someone('npc').id;
const part = (gm) => gm.any(['name', 'look', 'want', 'secret']);
const setup = (gm) => gm.read('scenario.start', { from: 'party' }).setup;

function tableBody(gm) {
  const { id, name } = gm.someone('template');
  const entry = (text) => ({ text, creatures: [{ creatureId: id, name, count: 'd2' }] });
  const rows = [1, 2].map((at) => ({ min: at, max: at, first: entry('First'), entry: entry(gm.text()) }));
  return { name: gm.name(), dice: 'd2', replacement: gm.face(4) > 1, rows };
}

export const PREP_MOVES = {
  'table.add': (gm) => ({ tables: [tableBody(gm)] }),
  'table.edit': (gm) => ({ id: gm.id('rollTables'), ...tableBody(gm) }),
  'table.delete': idOf('rollTables'),
  'table.setMemory': (gm) => ({ id: gm.run('table.add').ids[0], used: true, only: gm.any(['first', undefined]) }),
  'table.roll': (gm) => ({ name: gm.one('rollTables').name }),
  'table.draw': (gm) => ({ id: gm.id('rollTables'), modifier: gm.face(2) - 1 }),
  'table.import': (gm) => ({ files: [upload('Omens.csv', `d2,Omen\n1,Crows\n2,${gm.face(99)} frogs\n`)] }),
  'table.importCorrected': (gm) => ({
    tables: [
      {
        name: gm.flip() ? gm.name() : gm.one('rollTables').name,
        dice: 'd4',
        description: gm.text(),
        columns: [],
        replacement: true,
        rows: [{ min: 1, max: 4, cells: [gm.text()] }],
      },
    ],
  }),
  'result.pinToCell': (gm) => ({ id: gm.id('tableResults'), cell: gm.cell() }),
  'result.pinToNote': (gm) => ({ id: gm.id('tableResults'), noteId: gm.id('notes') }),
  'result.delete': idOf('tableResults'),

  'creature.import': (gm) => ({ files: [upload('Beasts.csv', `Name,AC,HP,Damage\nBog hag,13,${gm.face(30)},1d6\n`)] }),
  'npc.create': (gm) => (gm.flip() ? { templateId: gm.someone('template').id } : {}),
  'npc.roll': (gm) => ({ id: npc(gm), part: part(gm) }),
  'npc.edit': (gm) => ({ id: npc(gm), want: gm.text(), secret: gm.text() }),
  'npc.setPortrait': (gm) => ({ id: npc(gm), image: picture(gm.face(9)) }),
  'npc.setTable': (gm) => ({ part: part(gm), tableId: gm.flip() ? gm.id('rollTables') : null }),

  'prepared.add': (gm) => ({ name: gm.name(), cell: gm.flip() ? gm.cell() : undefined }),
  'prepared.duplicate': idOf('preparedEncounters'),
  'prepared.edit': (gm) => ({ id: gm.id('preparedEncounters'), name: gm.name(), text: gm.text(), met: gm.flip() }),
  'prepared.delete': idOf('preparedEncounters'),
  'prepared.addFoe'(gm) {
    const { id, name } = gm.someone(gm.any(['npc', 'template']));
    return { id: gm.id('preparedEncounters'), creatureId: id, name };
  },
  'prepared.countFoe': (gm) => ({ foeId: gm.id('preparedFoes'), count: gm.any(['2', 'd3']) }),
  'prepared.removeFoe': (gm) => ({ foeId: gm.id('preparedFoes') }),
  'prepared.tie': (gm) => ({ id: gm.id('preparedEncounters'), cell: gm.cell() }),
  'prepared.start': (gm) => ({ id: gm.one('preparedFoes').encounterId, as: gm.any(['meeting', 'fight']) }),

  'note.add': (gm) => ({ name: gm.name(), text: `See [[${gm.anyone().name}]]` }),
  'note.write': (gm) => ({ id: gm.id('notes'), text: `[[${gm.one('rollTables').name}]] ${gm.text()}` }),
  'note.rename': (gm) => ({ id: gm.id('notes'), name: `Lore ${gm.face(9999)}` }),
  'note.remove': idOf('notes'),
  'note.import': (gm) => ({ files: [upload('lore/Ash.md', `# Ash\n${gm.face(99)} trees`)] }),

  'packet.set': (gm) => ({
    items: gm
      .read('paper.list')
      .filter(gm.flip)
      .map(({ kind, id }) => ({ kind, id, card: false, copies: 1 })),
    flowing: gm.flip(),
    withNotes: gm.flip(),
  }),
  'scenario.save': (gm) => ({ name: gm.name(), setup: setup(gm) }),
  'scenario.delete': idOf('scenarios'),
  'scenario.import'(gm) {
    gm.fight();
    const { name, base64 } = gm.read('scenario.export', gm.read('scenario.start', { from: 'fight' })) ?? {};
    return { file: { name, base64 } };
  },
  'players.show': (gm) => ({ title: gm.text(), text: gm.text(), upload: picture(gm.face(9)) }),
};
