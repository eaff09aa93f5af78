const range = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, at) => make(at));
const upload = (name: string, lines: string[]) => ({ name, base64: Buffer.from(lines.join('\n')).toString('base64') });
const twoDigits = (index: number) => String(index + 1).padStart(2, '0');

const hexes = range(
  225,
  (at) => `${twoDigits(at % 15)}${twoDigits(Math.floor(at / 15))} ${at % 3 ? 'forest' : 'swamp'}`,
);
const tables = range(10, (at) =>
  upload(`omens ${at}.csv`, ['d20,Omen', ...range(20, (row) => `${row + 1},Omen ${row} of the ${at}th moon`)]),
);
const creatures = ['Name,HD,AC,Damage', ...range(30, (at) => `Bog thing ${at},${1 + (at % 6)},${10 + (at % 5)},1d6`)];
const notes = range(20, (at) =>
  upload(
    `Lore ${at}.md`,
    range(40, (line) => `Line ${line}. See [[Lore ${line % 20}]].`),
  ),
);

/** An evening with the sample: each kind of import, and commands that write to many tables at once. */
export const SCRIPT = [
  ['dice.roll', { dice: '4d6kh3' }],
  ['table.import', { files: tables }],
  ['table.roll', { name: 'Páramo encounters' }],
  ['clock.advance', { parts: 3 }],
  ['creature.import', { files: [upload('bog.csv', creatures)] }],
  ['history.undo', {}],
  ['history.redo', {}],
  ['note.add', { name: 'The ford', text: 'Knee deep. '.repeat(4000) }],
  ['map.import', { file: upload('fens.txt', hexes) }],
  ['campaign.rename', { name: 'The long night' }],
  ['note.import', { files: notes }],
  ['history.undo', {}],
  ['session.end', {}],
  ['clock.advance', { parts: 12 }],
  ...range(6, () => ['dice.roll', { dice: '20d6' }]),
].map(([name, input]) => ({ name: name as string, input }));
