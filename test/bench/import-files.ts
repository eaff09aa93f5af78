const SYLLABLES = ['ka', 'mor', 'ith', 'bel', 'dun', 'sha', 'gro', 'vel', 'tor', 'ny'];
const TERRAINS = ['light-green bushes', 'green forest', 'grey mountains', 'dust desert', 'dark-grey swamp'];
const ROWS = 12;

const each = <Value>(count: number, make: (at: number) => Value) => Array.from({ length: count }, (_, at) => make(at));

/** Another word for each number. */
const word = (at: number) =>
  String(at)
    .padStart(3, '0')
    .replace(/\d/g, (digit) => SYLLABLES[Number(digit)]!)
    .replace(/./, (first) => first.toUpperCase());

function map(cells: number) {
  const width = Math.ceil(Math.sqrt(cells));
  return each(cells, (at) => {
    const place = [at % width, Math.floor(at / width)].map((n) => String(n + 1).padStart(3, '0')).join('.');
    return `${place} ${TERRAINS[(at * 7) % TERRAINS.length]}${at % 10 === 0 ? ` village "${word(at)}"` : ''}`;
  }).join('\n');
}

function table(at: number) {
  const rows = each(ROWS - 1, (row) => `| ${row + 1} | 1d6 wolves by the ford of ${word(at * ROWS + row)} |`);
  const last = `| ${ROWS} | ${at > 0 ? `[[${word(at >> 1)} road]]` : 'Nothing'} |`;
  return [`## ${word(at)} road`, '', `| d${ROWS} | Encounter |`, '|---|---|', ...rows, last, ''].join('\n');
}

const statBlock = (at: number) => `## ${word(at)} beast
Medium monstrosity, unaligned

Armor Class ${10 + (at % 8)}
Hit Points ${9 + (at % 60)} (${2 + (at % 9)}d8)
Speed 30 ft.
STR 14 (+2) DEX 12 (+1) CON 11 (+0) INT 3 (-4) WIS 10 (+0) CHA 6 (-2)
Challenge ${1 + (at % 5)}

Actions
Bite. Melee Weapon Attack: +${2 + (at % 5)} to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.
`;

/** For each kind of import: how many a usual campaign has, and the texts of files with any number of them. */
export const IMPORTS = [
  { kind: 'map', noun: 'cells', usual: 2500, texts: (count: number) => [map(count)] },
  { kind: 'tables', noun: 'tables', usual: 300, texts: (count: number) => each(count, table) },
  { kind: 'creatures', noun: 'creatures', usual: 1000, texts: (count: number) => [each(count, statBlock).join('\n')] },
];
