import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findDice, parseDice } from '../../main/dice/index.ts';
import { readPastedTables, readTables } from '../../main/import/tables.ts';
import { Refusal } from '../../shared/failure.ts';
import { parseMarks, wordEntry } from '../../shared/table-markup.ts';
import { rangeWords } from '../../shared/tables.ts';

function imported(files: Record<string, string | Uint8Array>) {
  return readTables(Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })));
}

/** Each table as `name [dice] range=cell¦cell / range=cell`, in the markup. */
function read(files: Record<string, string | Uint8Array>) {
  return imported(files).tables.map(
    ({ name, dice, rows }) =>
      `${name} [${dice}] ${rows.map((row) => `${rangeWords(row)}=${row.cells.join('¦')}`).join(' / ')}`,
  );
}

function warnings(files: Record<string, string | Uint8Array>) {
  const all = imported(files);
  return [...all.warnings, ...all.tables.flatMap((table) => table.warnings)].join('\n');
}

const foundry = (name: string, results: object[], more = {}) =>
  JSON.stringify({
    name,
    formula: `1d${results.length}`,
    results: results.map((result, at) => ({ range: [at + 1, at + 1], ...result })),
    ...more,
  });

describe('Foundry', () => {
  it.each([
    [{ type: 0, text: '<p>Caf&eacute; &amp; inn</p><p>Shut<br>now</p>' }, 'Café & inn\nShut\nnow'],
    [{ type: 'text', name: 'Dust', description: '<p>Thick.</p>' }, 'Dust: Thick.'],
    [{ text: '[[1d6 + 1]] rats bite for [[/r 2d6]] or 1d4' }, '1d6+1 rats bite for 2\\d6 or 1\\d4'],
    [{ text: '2d4 rats' }, '2d4 rats'],
    [{ text: '[[/r 1d8 # fall]]{Ouch}' }, 'Ouch (1\\d8)'],
    [{ text: '[[/damage 10d6 type=fire]], &amp;Reference[blinded]' }, '10\\d6 fire, blinded'],
    [{ text: '@UUID[Actor.a]{An owl} and @Compendium[x.y.z]{a key}' }, 'An owl and a key'],
    [{ text: '{this|that}' }, '\\{this|that\\}'],
    [{ type: 2, text: 'Rope', collection: 'game.items', resultId: 'r' }, 'Rope'],
    [{ type: 1, text: 'Old name', collection: 'RollTable', resultId: 'g1' }, '[[Gems]]'],
    [{ type: 'pack', text: 'Old name', documentCollection: 'game.loot', documentId: 'g1' }, '[[Gems]]'],
    [{ type: 'document', name: 'Gems', documentUuid: 'Compendium.a.b.RollTable.other' }, '[[Gems]]'],
  ])('reads the result %j', (result, markup) => {
    const files = { a: foundry('Loot', [result]), b: foundry('Gems', [{ text: 'Jet' }], { _id: 'g1' }) };
    expect(read(files)[0]).toBe(`Loot [1d1] 1=${markup}`);
  });

  it('goes by ranges, in order, and by weights only with no formula', () => {
    const results = [
      { text: 'Sun', range: [2, 6], weight: 1 },
      { text: 'Fog', range: [1, 1], weight: 3 },
    ];
    expect(read({ a: foundry('Sky', results, { formula: '1d6' }) })).toEqual(['Sky [1d6] 1=Fog / 2–6=Sun']);
    expect(read({ a: foundry('Sky', results, { formula: '' }) })).toEqual(['Sky [1d4] 1=Sun / 2–4=Fog']);
    expect(read({ a: foundry('Sky', results, { formula: '1d66' }) })[0]).toContain('[1d(66)]');
  });

  it('keeps the description and what was drawn', () => {
    const deck = foundry('Deck', [{ text: 'Sun', drawn: true }], { replacement: false, description: '<p>Draw.</p>' });
    expect(readPastedTables(deck)).toMatchObject([
      { description: 'Draw.', replacement: false, rows: [{ drawn: true }] },
    ]);
  });

  it('marks what was secret, and says where', () => {
    const section = (classes: string) => `<p>Wolves</p><section id="s" class="${classes}">\n<p>Tame.</p></section>`;
    const results = ['secret revealed', 'secret', 'secretary'].map((classes) => ({ description: section(classes) }));
    const a = foundry('Road', results, { description: section('wide secret') });
    const [{ description, rows }] = imported({ a }).tables;
    expect(description).toBe('Wolves\n[!secret] Tame.');
    expect(rows.map(({ cells }) => cells[0])).toEqual(['Wolves\nTame.', 'Wolves\n[!secret] Tame.', 'Wolves\nTame.']);
    expect(warnings({ a })).toMatch(/kept secret.* in the description and result 2\.$/);
  });

  it('ends a secret where its section ends, and marks no empty one', () => {
    const secret = (html: string) => `<section class="secret">${html}</section>`;
    const nested = secret('<h2>Bait</h2><section><p>A pit.</p></section><p>Deep.</p>');
    const a = foundry('Road', [{ text: `${nested}<p>A well.</p>` }, { text: `${secret('<p> </p>')}A ford.` }]);
    const [{ rows }] = imported({ a }).tables;
    expect(rows.map(({ cells }) => cells[0])).toEqual(['[!secret] Bait\nA pit.\nDeep.\n\nA well.', 'A ford.']);
    expect(warnings({ a })).toMatch(/kept secret.* in result 1\.$/);
  });

  it.each(['secret ', 'a ', ' class="secret ', '<section class="secret">'])('does not stall on many of %j', (part) => {
    const a = foundry('Road', [{ text: `<section class="${part.repeat(100_000)}`.padEnd(3_000_000, '.') }]);
    expect(() => imported({ a })).toThrow(/more than|cannot be imported/);
  });

  it('takes the last line of a pack for each id', () => {
    const pack = [
      foundry('Old', [{ text: 'A' }], { _id: '1' }),
      foundry('Gone', [{ text: 'B' }], { _id: '2' }),
      '{"_id":"3","name":"A folder"}',
      foundry('New', [{ text: 'C' }], { _id: '1' }),
      '{"$$deleted":true,"_id":"2"}',
      '{"name":"Cut',
    ].join('\n');
    expect(read({ pack })).toEqual(['New [1d1] 1=C']);
    expect(warnings({ pack })).toContain('Left out line 6');
  });
});

describe('Hex Describe', () => {
  it.each([
    ['[1d4x10] *ants* from [far land]', '1d4×10 ants from [[far land]]'],
    ['[1d4 bears], bite 1d6', '[[1d4 bears]], bite 1\\d6'],
    ['[calm|[far land]|]', '{calm|[[far land]]|}'],
    ['[[far|near] land]', '[[{far|near} land]]'],
    ['[d66]', '1d6×11-1d11+1'],
    ['[name for a hill]', '[[name for a hill]]'],
  ])('turns %s into %s', (text, markup) => {
    expect(read({ a: `;one\n1,${text}\n;far land\n1,Ys` })[0]).toBe(`one [1d1] 1=${markup}`);
  });

  it.each(['[same elf]', '[elf as boss]', '[a||b]', '[2*3]', '[1d6-2>=1]', '[capitalize [elf]]', '[[redirect x]]'])(
    'reports %s and leaves it visible',
    (text) => {
      const [table] = readPastedTables(`;one\n1,${text}`);
      expect(wordEntry(table?.rows[0]?.cells[0] ?? '')).toBe(text);
      expect(table?.warnings.join()).toMatch(/not supported|never made/);
    },
  );

  it('lays out weights, and keeps names apart that differ only in case', () => {
    const file = '# A comment\n;elf\n1,gone\n;elf\n3,tall, thin\n0,[Elf]\n;Elf\n1,Ael';
    expect(read({ file })).toEqual(['elf [1d4] 1–3=tall, thin / 4=[[Elf (2)]]', 'Elf (2) [1d1] 1=Ael']);
    expect(imported({ file }).tables[0]?.rows.map(({ once }) => once)).toEqual([undefined, true]);
  });
});

describe('a folder of notes', () => {
  const folder = {
    'Road.md':
      '# Loot\nRoll at dusk.\n\n| `dice: 1d4` | Find |\n|-|-|\n| 1 | `dice: [[Cave#^loot]]|Metal` |\n| 2 | `dice: 2[[Lists/Folk^who]]` |\n| 3 | `dice: 2d6\\|avg` [[Beasts/Rat\\|rats]]<br>{big\\|small} |\n| 4 | `dice: [[#^more]]` |\n\n^loot\n\n- Mud\n- Dust ^more',
    'Cave.md': '> **Loot**\n> | d2 | Metal | Shape |\n> |-|-|-|\n> | 1 | Tin | |\n> | 2 | | Ring |\n^loot',
    'Lists/Folk.md': '## Folk\n1. Ann\n1. Bob\n^who\n```\n1. Not\n2. Read\n```',
    'Diary.md': 'We set out\nIt rained',
    'map.png': new Uint8Array(50),
  };

  it('has its links resolved, and its namesakes told apart', () => {
    expect(read(folder)).toEqual([
      'Loot (Road) [1d4] 1=[[Loot (Cave)#Metal]] / 2=[[Folk]], [[Folk]] / 3=2d6 rats\n{big|small} / 4=[[more]]',
      'more [1d2] 1=Mud / 2=Dust',
      'Loot (Cave) [1d2] 1=Tin¦ / 2=¦Ring',
      'Folk [1d2] 1=Ann / 2=Bob',
    ]);
    expect(imported(folder)).toMatchObject({
      tables: [
        { description: 'Roll at dusk.', inferred: false },
        {},
        { columns: ['Metal', 'Shape'] },
        { inferred: true },
      ],
      warnings: ['No table was found in “Diary.md” and “map.png”.'],
    });
  });

  it('takes a bold line straight above a list for its name', () => {
    expect(read({ note: '# Inn\nA warm place.\n**Moods**\n- Sad\n- Glad' })).toEqual(['Moods [1d2] 1=Sad / 2=Glad']);
  });

  it('marks what may be a price list, and finds a list above a numbered one', () => {
    const note =
      '# Prices\n|Item|Cost|\n|-|-|\n|Rope|5|\n|Lamp|9|\n# Moods (d2)\n- Sad\n- Glad\n\nOmens\n1. Owl\n2. Bell';
    expect(imported({ note }).tables.map(({ name, doubtful }) => [name, doubtful])).toEqual([
      ['Prices', true],
      ['Moods', false],
      ['Omens', false],
    ]);
  });
});

describe('a sheet', () => {
  const clean = 'd6,Who,Mood\n1-2,"Zoë, the ""Kind""",Sad\n3-5,Bob,\n6,=Cy,Glad\n';
  const separated = (mark: string) => clean.replace(/,(?! )/g, mark);

  it.each<[string, string | Uint8Array]>([
    ['as it is', clean],
    ['with a BOM and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${separated('\t')}`, 'utf16le')],
    ['in Windows-1252', Buffer.from(clean, 'latin1')],
    ['with semicolons', `sep=;\n${separated(';')}`],
    ['with bars', separated('|')],
    ['with spaces after its commas', separated(', ')],
    ['under a title', `People of the bog,,\n,,\n${clean}`],
    ['with empty rows and cells', clean.replaceAll('\n', ',,\n\n')],
    ['with typographic dashes', clean.replaceAll('-', '–')],
    ['with a guard before a formula', clean.replace('=', "'=")],
    ['with dates for ranges', clean.replace('1-2', '2-Jan').replace('3-5', '3/5/2024')],
    ['in a code fence', `\`\`\`csv\n${clean}\`\`\``],
  ])('reads the same %s', (_, content) => {
    expect(read({ Folk: content })).toEqual(['Folk [1d6] 1–2=Zoë, the "Kind"¦Sad / 3–5=Bob¦ / 6==Cy¦Glad']);
    expect(imported({ Folk: content }).tables[0]?.columns).toEqual(['Who', 'Mood']);
  });

  it.each([
    ['WEIGHT,Sky\n3,Fog\n1,Sun', ['a [1d4] 1–3=Fog / 4=Sun']],
    ['Sky;Weight\nFog;0,5\nSun;1', ['a [1d15] 1–5=Fog / 6–15=Sun']],
    ['1, Fog, thick\n2, Sun', ['a [1d2] 1=Fog, thick / 2=Sun']],
    ['# Bog\nd2,Sky,Wind\n1,Fog,Calm\n2,Sun,Gale', ['a [1d2] 1=Fog¦Calm / 2=Sun¦Gale']],
    ['Sky;Weight\nFog;1\nSun;1', ['a [1d2] 1=Fog / 2=Sun']],
    ['min,max,Sky\n1,3,Fog\n4,6,"Sun\nand dew"', ['a [1d6] 1–3=Fog / 4–6=Sun\nand dew']],
    ['Item,Cost\nRope,5\nLamp,9', ['a [1d2] 1=Rope¦5 / 2=Lamp¦9']],
    ['1,[[Gems#Cut]] {a|b}\n2,{x} 2\\d6', ['a [1d2] 1=[[Gems#Cut]] {a|b} / 2=\\{x\\} 2\\d6']],
    ['d2,Sky\n1,Fog\n2,Sun\nd2,Mood\n1,Sad\n2,Glad', ['Sky [1d2] 1=Fog / 2=Sun', 'Mood [1d2] 1=Sad / 2=Glad']],
    ['1 Fog, thick\n2 Sun, hot', ['a [1d2] 1=Fog, thick / 2=Sun, hot']],
    ['1,2 Fog\n3,4 Sun', ['a [1d4] 1–2=Fog / 3–4=Sun']],
    ['1,2 orcs\n2,3 rats\n3,4 bats', ['a [1d3] 1=2 orcs / 2=3 rats / 3=4 bats']],
  ])('reads %j', (a, tables) => expect(read({ a })).toEqual(tables));
});

it.each([
  ['{"name":"A","formula":"1d1","results":[{"range":[1,1],"text":"a\tb"}]}', 'were repaired'],
  [foundry('A', [{ text: 'a' }], { formula: '1d@level' }), 'The formula “1d@level” cannot be read'],
  [foundry('A', [{ text: '[[@level]] rats' }]), '“@level” cannot be rolled, and stays as text, in row 1'],
  [foundry('A', [{ text: 'a', range: [2, 1] }]), 'The range 2–1 runs backward'],
  [foundry('A', [{ text: 'a' }, { text: 'b', range: null }]), 'kept in the description: “b”'],
  [foundry('A', [{ text: 'a', weight: 'n/a' }], { formula: '' }), 'The weight of result 1'],
  [';a\n1,[b]', 'The linked table “b” is not in this import, in row 1'],
  [';a\n1,[b]\n;b\n1,x\n1,[a]', 'Row 2 links in a circle: b → a → b'],
  [';a\n1,x\noops', 'line 3 (“oops”)'],
  ['Roll,Sky\n#REF!,Fog\n2,Sun\n3,Ice', 'kept in the description: “#REF!; Fog”'],
  ['d2,Gear\n1,Rope, long\n2,Lamp', 'Row 1 has more cells'],
  ['|`dice: 1d[2-3]`|Sky|\n|-|-|\n|2|Fog|\n|3|Sun|', 'The dice in “1d[2-3]” cannot be read'],
])('warns of %j', (a, warning) => expect(warnings({ a })).toContain(warning));

it.each<[string, string | Uint8Array]>([
  ['LevelDB', Buffer.from('\0\0\x57\xfb\x80\x8b\x24\x75\x47\xdb', 'latin1')],
  ['YAML source', 'name: A\nresults:\n  - type: text\n    range:\n      - 1\n      - 2'],
  ['Save the table as CSV', 'PK\x03\x04\0\0'],
  ['not text', new Uint8Array(99)],
  ['cut short', '{"name": "A", "results": [{"te'],
  ['damaged at line 3', '{\n"name": "A long name",\n"results": [NaN]}'],
  ['no Foundry table', '{"name": "Wolf"}'],
  ['quote mark on line 2', 'd2,Sky\n1,"Fog\n2,Sun'],
  ['10,000 rows', `;a\n${'1,x\n'.repeat(10_001)}`],
  ['5,000 tables', Array.from({ length: 5001 }, (_, at) => `;t${at}\n1,x`).join('\n')],
  ['50 result columns', `1${',a'.repeat(51)}\n2${',b'.repeat(51)}`],
  ['1,000,000 weight points', ';a\n9999999,x'],
])('refuses a file with the words “%s”', (cause, a) => expect(() => imported({ a })).toThrow(cause));

it('keeps text as text, whatever marks it holds', async () => {
  const text = fc.array(fc.constantFrom(...'[ ] [[ ]] { } | \\ # a'.split(' ')), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(text, (marks) => {
      const name = marks.join('');
      const [cell = ''] = readPastedTables(foundry('A', [{ name }]))[0]?.rows[0]?.cells ?? [];
      expect(parseMarks(cell).every(({ kind }) => kind === 'text' || kind === 'plain')).toBe(true);
      expect(wordEntry(cell)).toBe(name);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(findDice('1d6×11-1d11+1')).toMatchObject([{ length: 13 }]);
});

it('gives tables that can be rolled, or a refusal, for cut and scrambled files', async () => {
  const sources = [
    foundry('Loot', [{ text: '<p>[[1d6]] @UUID[a]{b}</p>' }, { type: 1, text: 'Loot', collection: 'RollTable' }]),
    `${foundry('A', [{ text: 'a', weight: 2 }], { _id: '1', formula: '' })}\n${foundry('B', [{ name: 'b' }])}`,
    ';a\n2,[1d4x10] [b|[a]]\n0,[same b]\n;b\n1,<b>x</b>',
    '---\na: b\n---\n# Sky\n| dice: 1d4 | A | B |\n|-|-|-|\n| 1-3 | `dice: [[#^x]]|A` | {a\\|b} |\n| 4+ | [[p\\|q]] | z |\n^x\n- a\n- b',
    'Title\nmin;max;weight;Sky\n1;2;3;"Fog; ""low"""\n3;4;1;[[a]]\n2-Jan;6;0;Ice',
    'd66 Sky\n11-36 Fog   41-66 Sun\nwrapped\n\nd4\tA\tB\n1\ta\tb\n2-4\tc\td',
  ];
  const place = fc.nat(300);
  const edits = fc.array(fc.tuple(place, fc.nat(12), place, fc.nat(12)), { maxLength: 4 });
  await fc.assert(
    fc.property(fc.constantFrom(...sources), edits, fc.option(place), (source, moves, end) => {
      const scrambled = moves.reduce((text, [at, cut, from, length]) => {
        const [start, copied] = [at % source.length, from % source.length];
        return text.slice(0, start) + source.slice(copied, copied + length) + text.slice(start + cut);
      }, source);
      let tables;
      try {
        ({ tables } = imported({ a: scrambled.slice(0, end ?? undefined) }));
      } catch (error) {
        if (error instanceof Refusal && error.failure.code === 'unreadable') return;
        throw error;
      }
      expect(JSON.stringify(tables)).not.toMatch(/[\ufdd0\ufdd1]/);
      expect(new Set(tables.map(({ name }) => name.toLowerCase())).size).toBe(tables.length);
      for (const { dice, rows, columns } of tables) {
        parseDice(dice);
        expect(rows.length).toBeGreaterThan(0);
        for (const { min, max, cells } of rows) {
          expect(min ?? -Infinity).toBeLessThanOrEqual(max ?? Infinity);
          expect(cells).toHaveLength(columns.length || 1);
        }
      }
    }),
    { seed: 1, numRuns: 800 },
  );
});

it.each(['tsv', 'tab'])(
  'takes a .%s file for a sheet and keeps its links, though a line looks like a heading',
  (ending) => {
    const text = '# Omens\nd2\tResult\n1\t[[Birds|A flock]]\n2\tFog\n';
    expect(read({ [`omens.${ending}`]: text })).toEqual(['omens [1d2] 1=[[Birds|A flock]] / 2=Fog']);
  },
);
