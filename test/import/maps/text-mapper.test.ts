import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neighboursOf } from '../../../shared/grid.ts';
import { names, read, refusal } from './reading.ts';

const cell = (text: string) => read(text).cells[0];

describe('hexes', () => {
  it('lie on a flat-topped grid with even columns pushed down', () => {
    expect(read('# The vale\n0306 soil keep "Old Fort" 30\n')).toEqual({
      format: 'Text Mapper',
      grid: { shape: 'hex-flat', shift: 'even' },
      naming: { style: 'digits' },
      cells: [
        {
          col: 3,
          row: 6,
          terrain: 'farmland',
          features: ['castle'],
          label: 'Old Fort',
          source: 'soil keep',
          ground: 'soil',
        },
      ],
      paths: [],
      warnings: [],
    });
  });

  it('may be negative, zero, dotted or without types', () => {
    expect(names(read('-0102 sea\n03-01 sea\n0000\n100.07 sea\n-101.-02.00 sea').cells)).toBe(
      '-0102 03-01 0000 100.07 -101.-02',
    );
  });

  it('come from the lowest level, with a warning of the others', () => {
    const { cells, warnings } = read('010102 cave\n0101 hill\n020200 sea\n01.01.01 cave');
    expect(cells.map(({ source }) => source)).toEqual(['hill', 'sea']);
    expect(warnings).toEqual([expect.stringContaining('Only level 00 was read, not 01 and 02.')]);
    expect(read('010103 cave')).toMatchObject({ cells: [{ col: 1, row: 1 }], warnings: [] });
  });

  it('are drawn over by a repeat of their coordinate', () => {
    expect(read('0101 forest tower "Spire"\n0101 swamp\n0101 green').cells).toEqual([
      {
        col: 1,
        row: 1,
        terrain: 'swamp',
        features: ['tower'],
        label: 'Spire',
        source: 'forest tower swamp green',
        ground: 'forest swamp green',
      },
    ]);
  });

  it.each([
    ['0101 hill “High Seat” 20', 'High Seat'],
    ['0101 hill uwp="A123" "Ore" "second"', 'Ore'],
    ['0101 "Range" 40 rotate(30) translate(0, 5) hill "Peak"', 'Peak'],
    ['0101 "other" hill name="Named"', 'Named'],
    ['0101 hill "Places/Inn|Pig &amp; Whistle"', 'Pig & Whistle'],
    ['0101 hill "Well #2" # not a forest', 'Well #2'],
    ['0101 hill "Unclosed', 'Unclosed'],
  ])('%s is a hill labelled %s', (line, label) => {
    expect(cell(line)).toMatchObject({ source: 'hill', label });
  });

  it('are made from Traveller lines', () => {
    expect(cell('New Rome   0304 A788899-C  N G  Ri Ht A')).toMatchObject({
      col: 3,
      row: 4,
      label: 'New Rome',
      features: [],
      source:
        'starport-A size-7 atmosphere-8 hydrosphere-8 population-8 government-9 law-9 tech-C naval gas amber Ri Ht',
    });
  });

  it('keep further text as notes, and every feature', () => {
    expect(cell('0101 hill cave town "One" "Two" uwp="A123"')).toMatchObject({
      label: 'One',
      notes: 'Two\nA123',
      features: ['town', 'cave'],
    });
  });

  it('come from the level that is asked for', () => {
    expect(read('0101 hill\n020201 sea', {}, { level: 1 })).toMatchObject({
      levels: [0, 1],
      level: 1,
      cells: [{ source: 'sea' }],
    });
  });

  it('warn of lines that are left out', () => {
    expect(read('0101 hill "One" "Two"\n102 hill\n0101-0103').warnings).toEqual([
      expect.stringContaining('line 2 (“102 hill”) and line 3 (“0101-0103”)'),
    ]);
  });
});

it.each([
  ['light-green fir-forest thorp', 'conifers', 'village'],
  ['light-grey forest-hill', 'wooded hills', ''],
  ['grey forest-mountains', 'mountains', ''],
  ['white mountain cliff3', 'mountains', ''],
  ['dark-grey marshes', 'swamp', ''],
  ['green Bushes', 'scrub', ''],
  ['snow snow_field', 'snow', ''],
  ['hills hill_caves', 'hills', 'cave'],
  ['plain ruined-tower', 'plains', 'ruin'],
  ['sand', 'desert', ''],
  ['dust hill', 'hills', ''],
  ['cliff1 Fungus large-town', 'fungus', 'town'],
  ['empty house', 'plains', 'village'],
  ['mine', 'hills', 'mine'],
  ['empty', 'empty', ''],
  ['', '', ''],
])('the words “%s” mean terrain “%s” and feature “%s”', (words, terrain, feature) => {
  expect(cell(`0101 ${words}`)).toMatchObject({ terrain, features: feature ? [feature] : [], source: words });
});

describe('paths', () => {
  const path = (line: string) => read(`0101 hill\n${line}`).paths.map(({ cells }) => names(cells));

  it('have their gaps filled, and create no cells', () => {
    const { cells, paths } = read('0101 hill\n0101-0403 road "King’s Way" left 30%');
    expect(cells).toHaveLength(1);
    expect(paths).toMatchObject([{ kind: 'road', label: 'King’s Way' }]);
    expect(names(paths[0].cells)).toBe('0101 0201 0302 0402 0403');
  });

  it('break ties as Text Mapper does', () => {
    expect(path('0302-0503 road')).toEqual(['0302 0402 0503']);
    expect(path('0202-0101 road')).toEqual(['0202 0102 0101']);
    expect(path('0102-0203 road')).toEqual(['0102 0202 0203']);
  });

  it('are read left to right, through negative and dotted points', () => {
    expect(path('-0100--01-01 river')).toEqual(['-0100 -01-01']);
    expect(path('99.01-101.01 river')).toEqual(['9901 100.01 101.01']);
  });

  it('are cut where they leave the level', () => {
    expect(path('0101-0102-010201-010301-0103-0104 stairs')).toEqual(['0101 0102', '0103 0104']);
  });

  it('are not made by a style of the same name', () => {
    expect(read('0101 hill\nriver path attributes stroke="blue"\n<g id="x"/>\ntext dy="1"')).toMatchObject({
      paths: [],
      warnings: [],
    });
  });

  it('step only between neighbours, on every grid', async () => {
    const number = fc.integer({ min: -30, max: 30 });
    const points = fc.array(fc.record({ col: number, row: number }), { minLength: 2, maxLength: 4 });
    const options = fc.subarray(['option horizontal', 'option swap-even-odd']);
    await fc.assert(
      fc.property(points, options, (waypoints, lines) => {
        const { grid, paths } = read(
          [...lines, '0101 hill', `${names(waypoints).replaceAll(' ', '-')} road`].join('\n'),
        );
        for (const { cells } of paths) {
          expect(cells.at(-1)).toEqual(waypoints.at(-1));
          cells.slice(1).forEach((next, at) => expect(neighboursOf(grid, cells[at])).toContainEqual(next));
        }
      }),
      { seed: 1 },
    );
  });
});

describe('includes', () => {
  it('are read in place, once each, even in a loop', () => {
    const main = '0101 hill\n0101-0102 road\ninclude east.txt\ninclude east.txt\n0201 swamp';
    const map = read(main, { 'east.txt': '0201 sea\n0301 sea\ninclude main.txt', 'main.txt': main });
    expect(map.cells.map(({ terrain }) => terrain)).toEqual(['hills', 'swamp', 'water']);
    expect(map).toMatchObject({ paths: [{ kind: 'road' }], warnings: [] });
  });

  it('are looked for by file name when they are addresses', () => {
    expect(names(read('include https://example.org/maps/east.txt?v=2', { 'east.txt': '0201 sea' }).cells)).toBe('0201');
  });

  it('are only a warning when missing', () => {
    expect(read('0101 hill\ninclude gnomeyland.txt\ninclude mine.txt').warnings).toEqual([
      expect.stringContaining('Text Mapper’s own artwork'),
      expect.stringContaining('“mine.txt”, which was not found. It probably held only artwork'),
    ]);
  });

  it('stop at five', () => {
    const chain = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`${n}.txt`, `010${n} hill\ninclude ${n + 1}.txt`]));
    const { cells, warnings } = read('include 1.txt', chain);
    expect(cells).toHaveLength(5);
    expect(warnings).toEqual(['A map may include 5 files. Left out: “6.txt”.']);
  });
});

describe('a map inside another file', () => {
  it('is the first fence of an Obsidian note, with its options', () => {
    const fence = (body: string) => `\`\`\`text-mapper\n${body}\n\`\`\`\n`;
    const map = read(
      `1066 was bad\n${fence('0101 hill\noption horizontal\noption swap-even-odd')}${fence('0202 sea')}`,
    );
    expect(map.grid).toEqual({ shape: 'hex-pointy', shift: 'odd' });
    expect(names(map.cells)).toBe('0101');
    expect(map.warnings).toEqual(['This note holds 2 maps; only the first was read.']);
  });

  it('is the source comment of a picture that Text Mapper drew', () => {
    const map = read('<svg>\n<g/>\n<!-- Source\n0101 hill\n0001&#45;&#45;0101 road\n-->\n</svg>');
    expect([names(map.cells), names(map.paths[0].cells)]).toEqual(['0101', '0001 -0101']);
  });
});

describe('a file that is no map', () => {
  it.each([
    ['empty', ' \n'],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    ['SVG picture', '<svg xmlns="x"><g/></svg>'],
    ['a binary file', Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8)],
    ['campaign file', 'SQLite format 3\0\x10\0\x01\x01\0'],
    ['rich text', '{\\rtf1\\ansi\n\\f0 0101 forest\\\n0102 hill}'],
    ['not a list of hexes', 'Dear all,\nthe game is on Friday.'],
    ['not a list of hexes', '1066 Battle of Hastings\n1215 Magna Carta'],
    ['numbered table', 'd100 Weather\n01-05 Fog\n06-50 Rain\n51-00 Snow'],
    ['numbered table', '1 Wolves\n2 Bandits'],
    ['CSV', 'name,hp\nOrc,5\nRat,1'],
    ['three digits', '101 forest\n102 hill'],
    ['library of styles', 'sea attributes fill="blue"\nhill path M 0,0 L 1,1'],
    ['paths but no hexes', '0101-0104 road'],
    ['none came from “world.txt”', 'include world.txt'],
  ])('is refused with the words “%s”', (cause, file) => {
    expect(refusal(file)).toContain(cause);
  });

  it('is refused past each limit', () => {
    expect(refusal('0101 sea\n01.01-01.9000 road')).toContain('The path on line 2 crosses more than 5,000 cells');
    expect(refusal(`0101 sea${'\n01.01-01.2000 road'.repeat(251)}`)).toContain('500,000 cells');
  });
});
