import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDice } from '../../main/dice/index.ts';
import { readPastedTables } from '../../main/import/tables.ts';
import { failureOf, Refusal } from '../../shared/failure.ts';
import { rangeWords } from '../../shared/tables.ts';

/** Each table as `name [dice] range=text | range=text`. */
function read(text: string) {
  return readPastedTables(text)
    .map(({ name, dice, rows }) =>
      `${name} [${dice}] ${rows.map((row) => `${rangeWords(row)}=${row.text}`).join(' | ')}`.trim(),
    )
    .join('\n');
}
const warnings = (text: string) => readPastedTables(text).flatMap((table) => table.warnings);
const rules = (cases: [rule: string, pasted: string, reading: string][]) =>
  it.each(cases)('%s', (_, pasted, reading) => expect(read(pasted)).toBe(reading));

describe('ranges', () => {
  rules([
    [
      'take any dash, “to”, or a list',
      '01–02 Fog\n3 - 4 Sun\n5 to 6 Ice\n7,8 Dew',
      '[1d8] 1–2=Fog | 3–4=Sun | 5–6=Ice | 7–8=Dew',
    ],
    ['shed emphasis and punctuation', '**1.** Fog\n2) Sun\n*3–4*: Ice', '[1d4] 1=Fog | 2=Sun | 3–4=Ice'],
    ['end at 100 for 00', '01-95 Fog\n96-99 Sun\n00 Ice', '[1d100] 1–95=Fog | 96–99=Sun | 100=Ice'],
    ['run to 99 from a first 00', 'd100\n00-49 Fog\n50-99 Sun', '[1d100-1] 0–49=Fog | 50–99=Sun'],
    ['end at 10 for a 0 after 9', '1-9 Fog\n0 Sun', '[1d10] 1–9=Fog | 10=Sun'],
    ['may be open', '2 or less Fog\n3-11 Sun\n12+ Ice', '[2d6] 2 or less=Fog | 3–11=Sun | 12+=Ice'],
    ['may be open by a dash', '2d6\n6- Miss\n7-9 Hit\n10+ Win', '[2d6] 6 or less=Miss | 7–9=Hit | 10+=Win'],
    ['may be negative', '4dF\n−4 to −2 Bad\n-1-0 Flat\n+1 or more Good', '[4dF] -4–-2=Bad | -1–0=Flat | 1+=Good'],
    ['may have gaps in a list', '1,3\tOdd\n2,4\tEven', '[1d4] 1=Odd | 3=Odd | 2=Even | 4=Even'],
    ['are not made of a dash and an amount', '1 - 2 orcs\n2 - 3 rats\n3 - Bats', '[1d3] 1=2 orcs | 2=3 rats | 3=Bats'],
    ['may run downward', '5-6 Fog\n3-4 Sun\n1-2 Ice', '[1d6] 5–6=Fog | 3–4=Sun | 1–2=Ice'],
  ]);
});

describe('the die', () => {
  rules([
    ['is the header’s before the title’s', 'Bog (d8)\nd4 Result\n1-2 Fog\n3-4 Sun', 'Bog [1d4] 1–2=Fog | 3–4=Sun'],
    ['may be a sum', 'd12 + d8 Bog\n2-19 Fog\n20 Sun', 'Bog [1d12+1d8] 2–19=Fog | 20=Sun'],
    ['never comes from a result', '1 2d6 orcs\n2 1d4 rats\n3 Bats', '[1d3] 1=2d6 orcs | 2=1d4 rats | 3=Bats'],
    ['is d66 for digits from 1 to 6', '11-14 Fog\n15-26 Sun\n31-66 Ice', '[d66] 11–14=Fog | 15–26=Sun | 31–66=Ice'],
    ['has 66 sides from 1 to 66', '1-30 Fog\n31-66 Sun', '[1d(66)] 1–30=Fog | 31–66=Sun'],
    ['is several dice where the span fits', '3-10 Fog\n11-18 Sun', '[3d6] 3–10=Fog | 11–18=Sun'],
    ['has an offset otherwise', '5-7 Fog\n8-9 Sun', '[1d5+4] 5–7=Fog | 8–9=Sun'],
    ['numbers bare rows by its totals', '## Mood (2d2)\n- Sad\n- Calm\n- Glad', 'Mood [2d2] 2=Sad | 3=Calm | 4=Glad'],
  ]);
});

describe('running text', () => {
  rules([
    [
      'starts a table whose first range ends where the last table did',
      'd4 Sky\n1-3: Fog\n4: Sun\n\n2d6 Mood\n2-4: Sad\n5-12: Glad',
      'Sky [1d4] 1–3=Fog | 4=Sun\nMood [2d6] 2–4=Sad | 5–12=Glad',
    ],
    [
      'joins wrapped lines, even after a number',
      'd3 Finds\n1 A pole,\n10 feet long.\n2 A note naming\n3 spies.\n3 A hat',
      'Finds [1d3] 1=A pole, 10 feet long. | 2=A note naming 3 spies. | 3=A hat',
    ],
    [
      'ends no row at dice in a wrapped line',
      '1 A nest of\n1d4 wasps\n2 A hat',
      '[1d2] 1=A nest of 1d4 wasps | 2=A hat',
    ],
    ['takes words from the next line', '1-3\n\n2 orcs\n\n4\n\n5 rats', '[1d4] 1–3=2 orcs | 4=5 rats'],
    ['keeps rows whose ranges overlap', '1-4 Fog\n4-7 Sun\n8 Ice', '[1d8] 1–4=Fog | 4–7=Sun | 8=Ice'],
    ['keeps a row with a repeated number', '1 Fog\n2 Sun\n2 Ice\n4 Dew', '[1d4] 1=Fog | 2=Sun | 2=Ice | 4=Dew'],
    [
      'starts a table where numbers restart',
      'Encounters\n1 Orc\n2 Rat\nMood\n1 Sad\n2 Glad',
      'Encounters [1d2] 1=Orc | 2=Rat\nMood [1d2] 1=Sad | 2=Glad',
    ],
    [
      'starts a 2d6 table after a d4',
      'Sky\n1-3. Fog\n4. Sun\n\nMood\n2-6. Sad\n7-12. Glad',
      'Sky [1d4] 1–3=Fog | 4=Sun\nMood [2d6] 2–6=Sad | 7–12=Glad',
    ],
    ['ends at a blank line after the top row', 'd2 Sky\n1 Fog\n2 Sun\n\n3 Kings rule here.', 'Sky [1d2] 1=Fog | 2=Sun'],
    [
      'carries on past a subheading',
      '# Bog (d4)\n1 Fog\n2 Sun\n## Rare\n3 Ice\n4 Dew',
      'Bog [1d4] 1=Fog | 2=Sun | 3=Ice | 4=Dew',
    ],
    [
      'unstacks columns',
      'd8 Names d8 Names\n1 Ann 4 Dee 7 Gus\n2 Bob 5 Eve 8 Hal\n3 Cy 6 Flo',
      'Names [1d8] 1=Ann | 2=Bob | 3=Cy | 4=Dee | 5=Eve | 6=Flo | 7=Gus | 8=Hal',
    ],
    [
      'unstacks columns that wrap',
      '01-05 Thick      51-55 Hard\n      fog              hail\n06-50 Sun        56-00 Ice',
      '[1d100] 1–5=Thick fog | 6–50=Sun | 51–55=Hard hail | 56–100=Ice',
    ],
    [
      'parts tables set side by side',
      'd2 Sky    d2 Mood\n1 Fog     1 Sad\n2 Sun     2 Glad',
      'Sky [1d2] 1=Fog | 2=Sun\nMood [1d2] 1=Sad | 2=Glad',
    ],
    [
      'takes no amounts for a second column',
      '1 Bag of 3 gems\n2 Box of 4 rings',
      '[1d2] 1=Bag of 3 gems | 2=Box of 4 rings',
    ],
    ['splits a table written on one line', 'Sky: 1 fog, 2-3 sun, 4 ice', 'Sky [1d4] 1=fog | 2–3=sun | 4=ice'],
  ]);

  it('drops and shows what a page adds', () => {
    const pasted =
      'd2 Omens\nRoll at dusk.\n1 Bells ring under\n42\nCHAPTER 3 | THE WILDS\n\nd2 Omens\nthe water.\n2 Frost';
    expect(read(pasted)).toBe('Omens [1d2] 1=Bells ring under the water. | 2=Frost');
    expect(warnings(pasted)).toEqual([
      'Left out 3 lines that no row holds: “42”, “CHAPTER 3 | THE WILDS” and “d2 Omens”.',
    ]);
    expect(readPastedTables(pasted)[0]?.description).toBe('Roll at dusk.');
  });

  it('reads the same however its rows are punctuated, spaced and wrapped', async () => {
    const words = fc.constantFrom(
      '2d6 goblins',
      '3 bandits asking a toll of 5 gp',
      'A pit that is about 10 feet deep.',
      'Rain for 1-3 days',
      'an old mill',
    );
    const rows = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), words), { minLength: 2, maxLength: 8 });
    const style = fc.tuple(
      fc.constantFrom(' ', '. ', '\t', ': ', ' – ', '\n'),
      fc.constantFrom('\n', '\r\n', '\n\n'),
      fc.boolean(),
    );
    await fc.assert(
      fc.property(rows, style, (widths, [mark, lineEnd, wraps]) => {
        let top = 0;
        const expected = widths.map(([width, text]) => ({ min: top + 1, max: (top += width), text }));
        const lines = expected.map(
          (row) => rangeWords(row) + mark + (wraps ? row.text.replace(/(?<=of|about|for) /, '\n') : row.text),
        );
        expect(readPastedTables([`d${top} Wilds`, ...lines].join(lineEnd))).toMatchObject([
          { name: 'Wilds', rows: expected },
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('lists', () => {
  rules([
    [
      'of bare lines are not cut short by one number',
      '1d6 wolves\n1 Ogre\nA hag',
      '[1d3] 1=1d6 wolves | 2=1 Ogre | 3=A hag',
    ],
    ['numbered all 1 are counted', '1. Fog\n1. Sun\n1. Ice', '[1d3] 1=Fog | 2=Sun | 3=Ice'],
    [
      'keep nested items in their row',
      '1. Orcs\n   1. Scouts\n   2. Raiders\n2. Rats',
      '[1d2] 1=Orcs 1. Scouts 2. Raiders | 2=Rats',
    ],
    [
      'with bullets are named by their headings',
      '## Loot\n* Gold\n* 2 gems\n\n**Traps**\n• Pit\n• Net',
      'Loot [1d2] 1=Gold | 2=2 gems\nTraps [1d2] 1=Pit | 2=Net',
    ],
    ['with a range on each bullet use the ranges', '- **1-3:** Fog\n- **4:** Sun', '[1d4] 1–3=Fog | 4=Sun'],
    [
      'of bare lines keep their amounts and dice',
      '1d6 wolves\n2 bears\n3 owls\nA hag',
      '[1d4] 1=1d6 wolves | 2=2 bears | 3=3 owls | 4=A hag',
    ],
    ['of bare lines take a title that is set off', 'In the bog\n\nMud\nFrogs', 'In the bog [1d2] 1=Mud | 2=Frogs'],
    [
      'lose their markup but not their times signs',
      '1. [[Folk/Ann|Ann]] has 1d6*10 or 2*3 *gems*\n2. `dice: 2d4|avg` [rats](x)',
      '[1d2] 1=Ann has 1d6*10 or 2*3 gems | 2=2d4 rats',
    ],
  ]);
});

describe('cells', () => {
  rules([
    [
      'come from a pipe table',
      '---\ntags: x\n---\n## Bog\n| dice: 1d% | Sky |\n|:-:|---|\n| 1-99 | Fog \\| mist |\n| 00 | Sun |\n^bog',
      'Bog [1d100] 1–99=Fog | mist | 100=Sun',
    ],
    [
      'side by side are joined where numbers continue',
      '|||||\n|-|-|-|-|\n|1|Fog|3|Ice|\n|2|Sun|4|Dew|',
      '[1d4] 1=Fog | 2=Sun | 3=Ice | 4=Dew',
    ],
    [
      'side by side are parted where numbers restart',
      '|d2|Sky|d2|Mood|\n|-|-|-|-|\n|1|Fog|1|Sad|\n|2|Sun|2|Glad|',
      'Sky [1d2] 1=Fog | 2=Sun\nMood [1d2] 1=Sad | 2=Glad',
    ],
    ['may run sideways', '| 1-3 | 4 |\n|---|---|\n| Fog | Sun |', '[1d4] 1–3=Fog | 4=Sun'],
    [
      'in several result columns are joined in a row’s text',
      'Bog\nRoll\tWho\tMood\n1\tOrc\tSad\n2\t"Old\nrat"\t',
      'Bog [1d2] 1=Orc; Sad | 2=Old\nrat',
    ],
    ['may hold a min and a max', 'Min\tMax\tSky\n1\t3\tFog\n4\t6\tSun', 'Sky [1d6] 1–3=Fog | 4–6=Sun'],
    ['may hold the ranges last', 'Fog\t1-3\nSun\t4-6', '[1d6] 1–3=Fog | 4–6=Sun'],
    ['may hold weights', 'Sky\tWeight\nFog\t3\nSun\t1', 'Sky [1d4] 1–3=Fog | 4=Sun'],
    [
      'made into dates are restored where they fit',
      '2-Jan\tFog\n3\tSun\n4/6/2024\tIce',
      '[1d6] 1–2=Fog | 3=Sun | 4–6=Ice',
    ],
    ['in a code fence are read if nothing else is', '```\n1\tFog\n2\tSun\n```', '[1d2] 1=Fog | 2=Sun'],
  ]);
});

it.each([
  ['1-3 Fog\n4-6 Sun', 'No die is given, and the rows run from 1 to 6, so 1d6 was chosen.'],
  ['d6\n1-3 Fog\n6-4 Sun', 'The range 6–4 runs backward, and was read as 4–6.'],
  ['d3\n1 Fog\n2\n3 Sun', 'There is no text for 2.'],
  [
    'd2\tSky\n1\tFog\n\tOnly at night\n2\tSun',
    'A row has no range, so it is kept in the description: “Only at night”.',
  ],
  ['d3\n1 Fog\n2 Sun\n40 Ice\n3 Dew', '“40 Ice” does not fit the numbering, and was read as more of row 2.'],
  ['d0\tSky\n1\tFog\n2\tSun', 'The dice in “d0” cannot be read.'],
  ['d4 Sky\nFog\nSun', 'The 2 rows had no numbers, and were numbered in order, but 1d4 has 4 results.'],
  [
    '1\tFog\n5-Mar\tSun\n6\tIce',
    '“5-Mar” looks like a range that a spreadsheet made into a date. No range fits there, so type it in again.',
  ],
])('warns of %j', (pasted, warning) => {
  expect(warnings(pasted)).toContain(warning);
});

describe('text with no table', () => {
  it.each([
    ['no text', ' \n'],
    ['No table', 'Wolves'],
    [
      'No table',
      'The road runs north from the ferry for two days, and then it\nclimbs into hills where nobody has lived since the war.',
    ],
    ['Foundry table', '{"name": "Sky", "results": []}'],
    ['20,000 lines', 'Fog\n'.repeat(20_001)],
    ['1,000,000 characters', 'x'.repeat(1_000_001)],
    ['200 columns', `${'a\t'.repeat(201)}\nb\tc`],
  ])('is refused with the words “%s”', (cause, pasted) => {
    expect(() => readPastedTables(pasted)).toThrow(cause);
  });

  it('never causes a fault, nor a table that cannot be rolled', async () => {
    const piece = fc.constantFrom(
      ...'1 2 3 0 00 6 12 - – + , . | --- # * d6 2d6 d% Fog orcs Weight'.split(' '),
      ' ',
      '   ',
      '\t',
      '\n',
      '\n',
      '\n\n',
    );
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        let tables;
        try {
          tables = readPastedTables(pieces.join(''));
        } catch (error) {
          if (error instanceof Refusal && failureOf(error).code === 'unreadable') return;
          throw error;
        }
        for (const { dice, rows } of tables) {
          parseDice(dice);
          expect(rows.length).toBeGreaterThan(0);
        }
      }),
      { seed: 1, numRuns: 800 },
    );
  });
});
