import { expect, it } from 'vitest';
import { cellName } from '../../../shared/cell-names.ts';
import { names, read, refusal } from './reading.ts';

it.each([',', ';', '\t'])('is read with “%s” between its fields, below instructions', (delimiter) => {
  const rows = [
    ['"Do not sort, please"', '', '', '', ''],
    ['HEX #', 'Terrain', 'Name', 'Description', 'GM notes', 'Themes'],
    ['0102', '', '', '"See [[0304]],\nthen ""rest""."', '', 'Ice'],
    ['102', 'Cliffs/Lake', 'Tarn', 'Fish.', 'A pike', ''],
    ['', '', '', 'More fish.', '', ''],
  ];
  const map = read(`\ufeff${rows.map((row) => row.join(delimiter)).join('\r\n')}`);
  expect(map).toMatchObject({ isKey: true, grid: { shape: 'hex-flat', shift: 'even' }, warnings: [] });
  expect(map.cells).toMatchObject([
    {
      col: 1,
      row: 2,
      terrain: 'badlands',
      source: 'Cliffs/Lake',
      label: 'Tarn',
      secret: 'A pike',
      notes: 'See 0304,\nthen "rest".\n\nThemes: Ice\n\nFish.\n\nMore fish.',
    },
  ]);
});

it.each([
  ['0101 1210 101.07', '0101 1210 101.07'],
  ['101 1210 12', '0101 1210 0012'],
  ['01.01 02.10', '0101 0210'],
  ['1.01 1.1 1.11', '0101 0110 0111'],
  ['1.1 1.2', '0101 0102'],
  ['1,1 12,3', '0101 1203'],
  ['101.0 1210.0', '0101 1210'],
  ['101 1,210', '0101 1210'],
  ['001002 120130', '0102 120.130'],
  ["'0101 #0102 -0103", '0101 0102 -0103'],
  ['A1 aa12', '0101 2712'],
  ['3B', '0203'],
])('reads the numbers %s as %s', (written, cells) => {
  expect(names(read(`Hex;Terrain\n${written.replaceAll(' ', ';sea\n')};sea`).cells)).toBe(cells);
});

it.each(['0103', 'A3', '3A'])('swaps the column and row of %s when asked, and keeps its name', (number) => {
  const { cells, naming } = read(`Hex,Name\n${number},Ford`, {}, { rowFirst: true });
  expect([names(cells), cellName(naming, cells[0])]).toEqual(['0301', number]);
});

it('reads split columns, and trusts a hex number over them', () => {
  expect(names(read('id,q,r,terrain\n1001,-2,5,sea').cells)).toBe('-0205');
  const { cells, warnings } = read('x,y,Hex,Terrain\n2,1,0102,sea\nsum,,,');
  expect(names(cells)).toBe('0102');
  expect(warnings).toEqual([expect.stringContaining('row 3 (“sum”)'), expect.stringContaining('row 2 (“0102”)')]);
});

it.each([',', '\t'])('guesses the columns of a sheet with no headings and “%s” between them', (delimiter) => {
  const { cells, warnings } = read(
    '01,02,0102,hill,Barrow,Three wights sleep under the turf.\n01,03,0103,bog,,Leeches.'.replaceAll(',', delimiter),
  );
  expect(cells[0]).toMatchObject({
    col: 1,
    row: 2,
    terrain: 'hills',
    label: 'Barrow',
    notes: 'Three wights sleep under the turf.',
  });
  expect(warnings).toEqual([expect.stringContaining('terrain in column 4')]);
});

it('reads a Markdown table', () => {
  expect(read('| Hex | Region |\n|---|---|\n| 0102 | Fens |')).toMatchObject({
    cells: [{ region: 'Fens' }],
    warnings: [],
  });
});

it('leaves Text Mapper its tabs, comments and notes', () => {
  expect(read('# hex, terrain\n0101\tforest\t"Old Wood"\n0102\thill').format).toBe('Text Mapper');
  expect(read('| Hex | Notes |\n| 0101 | Owls |\n```text-mapper\n0101 forest\n```').format).toBe('Text Mapper');
});

it('warns of a quotation that is never closed', () => {
  expect(read('Hex,Notes\n0101,"Cut sh').warnings).toEqual([expect.stringContaining('row 2 is not closed')]);
});

it('refuses sheets that hold no hex numbers', () => {
  expect(refusal('Hex,Terrain\n1,sea\n2,hill')).toContain('no row with a hex number');
  expect(refusal('id,name\n1001,Orc\n1002,Rat')).toContain('no column of hex numbers');
  expect(refusal('1066,Hastings\n1215,Runnymede')).toContain('no column of hex numbers');
});
