import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDice } from '../../main/dice/index.ts';
import { readCreatures, readPastedCreatures } from '../../main/import/creatures.ts';
import { Refusal } from '../../shared/failure.ts';

const read = (text: string, choices = {}) => readPastedCreatures(text, choices).creatures;
const one = (text: string) => {
  const creatures = read(text);
  expect(creatures).toHaveLength(1);
  return creatures[0];
};
const blows = ({ attacks }) => attacks.map(({ count, name, damage }) => `${count} ${name} ${damage}`);
const file = (name: string, text: string) => ({ name, bytes: Buffer.from(text) });

const OSE = `## Bog Hound
A lean grey dog that hunts by the smell of fear.

**AC** 7 [12], **HD** 3+1* (14hp), **Att** 2 × claw (1d4), 1 × bite (1d6 or by weapon), **THAC0** 16 [+3], **MV** 120’ (40’), **SV** D12 W13 P14 B15 S16 (2), **ML** 7 (9 in a pack), **AL** Neutral, **XP** 75, **TT** D

- Howl: heard for a mile.`;
const FIFTH = JSON.stringify([
  {
    name: 'Hedge Witch',
    armor_class: [
      { type: 'dex', value: 11 },
      { type: 'armor', value: 13 },
      { type: 'spell', value: 16 },
    ],
    hit_points: 22,
    hit_dice: '4d8',
    hit_points_roll: '4d8+4',
    speed: { walk: '30 ft.', fly: '10 ft.', hover: true },
    wisdom: 16,
    proficiencies: [{ value: 5, proficiency: { index: 'saving-throw-wis', name: 'Saving Throw: WIS', url: '' } }],
    reactions: [{ name: 'Spit', desc: 'She spits back.' }],
    actions: [
      {
        name: 'Staff',
        desc: 'She swings.',
        attack_bonus: 2,
        damage: [{ from: { options: [{ damage_dice: '1d6' }] } }],
      },
    ],
  },
]);
const NOTE = `---\nstatblock: inline\n---\n\`\`\`statblock\nname: Reed Cat\nac: 13\nhp: 9\nimage: [[cat.png]]\nstats: [8, 16, 10, 3, 12, 7]\nactions:\n  - [Claw, "+4 to hit. Hit: 5 (1d4 + 3) damage."]\n\`\`\`\nIt sleeps by day.`;
const SHEET =
  'Kind,Creature,Armor_Class,ACType,HP,Attacks,Damage,str_mod\nbeast,Boar,14 (hide),natural,19 (3d8+6),tusk,2-8,2\nfey,Nixé,12,,n/a,,,\n';

describe('stat lines', () => {
  it('reads every value of a block under a heading, and keeps the rest', () => {
    const hound = one(OSE);
    expect(hound).toMatchObject({ name: 'Bog Hound', ac: 12, hp: 14, attackBonus: 3, morale: 7, speed: "120' (40')" });
    expect(hound).toMatchObject({
      hitDice: { text: '3+1*', dice: '3d8+1', count: 3 },
      saves: 'D12 W13 P14 B15 S16 (2)',
    });
    expect(blows(hound)).toEqual(['2 claw 1d4', '1 bite 1d6']);
    expect(hound.rest).toContainEqual({ label: 'TT', text: 'D' });
    expect(JSON.stringify(hound.rest)).toMatch(/in a pack.*smell of fear.*Howl/);
  });

  it('reads a block the same wherever it wraps', () => {
    const line =
      "Bog Hound: AC 7 [12], HD 3+1 (14hp), Att 2 × claw (1d4 or by weapon), THAC0 16 [+3], MV 120' (40'), SV D12 W13 P14 B15 S16 (2), ML 7, AL Neutral, XP 75";
    for (const { index } of [...line.matchAll(/ /g)].slice(1)) {
      const wrapped = `${line.slice(0, index)}\n${line.slice(index + 1)}`;
      expect(read(wrapped), wrapped).toEqual(read(line));
    }
  });

  it.each([
    ['1–1', '1d8-1'],
    ['½', '1d4'],
    ['1/2', '1d4'],
    ['1 hp', '1'],
    ['6-8', '6d8'],
    ['9 (+8)', '9d8'],
    ['2d10', '2d10'],
  ])('takes HD %s for %s', (written, dice) => {
    expect(one(`Imp: AC 12, HD ${written}, Mv 30'`).hitDice.dice).toBe(dice);
  });

  it.each([
    ['#AT 1, D 2-8', ['1 Attack 2d4']],
    ['#At 1 bite, Dmg 1', ['1 bite 1']],
    ['#At 1 gaze, Dam special', ['1 gaze null']],
    ['#At 2 claws/1 bite, Dam 1-4/1-4/2-7', ['2 claws 1d4', '1 bite 1d6+1']],
    ['Attacks: claws d4 & d4, bite 2d8', ['2 claws 1d4', '1 bite 2d8']],
    ['2×claw(1d4)+bite(1d8)', ['2 claw 1d4', '1 bite 1d8']],
    ['Atk weapon (1d8 − 1)', ['1 weapon 1d8-1']],
  ])('reads the attacks %s', (written, expected) => {
    expect(blows(one(`Imp AC6[13],HD2,${written}`))).toEqual(expected);
  });

  it('reads Cairn, which has no armour class and takes the higher die', () => {
    const crab = one('## Crab\n\n6 HP, 12 STR, 9 DEX, 0 WIL, claws (d8+d8), _detachment_');
    expect(crab).toMatchObject({ ac: null, armour: 0, hp: 6, scores: { str: 12, dex: 9, wil: 0 } });
    expect(blows(crab)).toEqual(['1 claws {1d8,1d8}kh1']);
    expect(crab.rest).toEqual([{ label: '', text: 'detachment' }]);
  });

  it('finds blocks in a row and in brackets, but not in a sentence', () => {
    const text = `2. 1-6 Rats, ac 9 hd 1/2 mv 12. Bats: HD 1; AC 6\nThe door has AC 5 and HP 20.\n\nHere sleep 3 ogres (AC 5, HD 4+1, hp 20, 18, 11, D 1-10), snoring.`;
    expect(read(text).map(({ name, ac, hp }) => [name, ac, hp])).toEqual([
      ['Rats', 10, null],
      ['Bats', 13, null],
      ['ogres', 14, 20],
    ]);
  });

  it('reads a printed 5e block', () => {
    const toad = one(
      `Mud Toad\nSmall beast, unaligned\nArmor Class 9 (mud)\nHit Points 7 (2d6)\nSpeed 20 ft., swim 30 ft.\nSTR DEX CON INT WIS CHA\n8 (−1) 9 (−1) 10 (+0) 2 (−4) 8 (−1) 3 (−4)\nSenses darkvision 30 ft.\nActions\nBite. Melee Weapon Attack: +2 to hit, reach 5 ft.,\none target. Hit: 3 (1d4 + 1) piercing damage.`,
    );
    expect(toad).toMatchObject({
      name: 'Mud Toad',
      ac: 9,
      hp: 7,
      hitDice: { dice: '2d6' },
      scores: { str: 8, cha: 3 },
    });
    expect(blows(toad)).toEqual(['1 Bite 1d4+1']);
  });

  it('shows its guess at descending armour, which can be flipped and spares pairs', () => {
    const text = 'Rat: AC 7, HD 1\nBat: AC −1[20], HD 1';
    expect(readPastedCreatures(text)).toMatchObject({ descending: true, creatures: [{ ac: 12 }, { ac: 20 }] });
    expect(read(text, { descending: false })).toMatchObject([{ ac: 7 }, { ac: 20 }]);
  });
});

describe('JSON', () => {
  it('reads 5e-database', () => {
    expect(one(FIFTH)).toMatchObject({
      ac: 13,
      hp: 22,
      hitDice: { dice: '4d8+4' },
      saves: 'WIS +5',
      morale: null,
      speed: '30 ft., fly 10 ft., hover',
      attacks: [{ bonus: 2, damage: '1d6' }],
    });
    expect(one(FIFTH).rest).toContainEqual({ label: 'Reaction: Spit', text: 'She spits back.' });
  });

  it('reads an Open5e page and a fixture alike', () => {
    const actions = [
      { name: 'Brand', desc: '+5 to hit, one target. 5 (1d6 + 2) plus 14 (4d6) fire.', damage_dice: '1d6+4d6' },
    ];
    const core = { name: 'Stoker', armor_class: 8, hit_points: 30, wisdom_save: 3, strength_save: null };
    const page = readPastedCreatures(
      JSON.stringify({ count: 90, results: [{ ...core, actions, speed: { walk: 30 } }] }),
    );
    const fields = {
      ...core,
      actions_json: JSON.stringify(actions),
      speed_json: '{"walk": 30}',
      reactions_json: 'null',
    };
    expect(page.creatures).toMatchObject([{ ac: 8, saves: 'Wis +3', speed: '30 ft.', attacks: [{ damage: '1d6+2' }] }]);
    expect(page.warnings[0]).toMatch(/1 of 90/);
    expect(read(JSON.stringify([{ model: 'api.monster', fields }]))).toEqual(page.creatures);
  });

  it('reads an old Improved Initiative backup', () => {
    const block = {
      Name: 'Loup',
      AC: { Value: 13 },
      HP: { Value: 11, Notes: '(2d8+2)' },
      Actions: [{ Name: 'Morsure', Content: 'Attaque : +4 pour toucher. Touché : 7 (2d4 + 2) dégâts.' }],
    };
    const backup = {
      'ImprovedInitiative.Creatures.a': JSON.stringify(block),
      'ImprovedInitiative.User.Settings': '{"Rules": {}}',
      'PersistentCharacters.b': { Name: 'Croc', StatBlock: block },
    };
    const wolf = { ac: 13, hp: 11, hitDice: { dice: '2d8+2' }, attacks: [{ bonus: 4, damage: '2d4+2' }] };
    expect(read(JSON.stringify(backup))).toMatchObject([
      { name: 'Loup', ...wolf },
      { name: 'Croc', ...wolf },
    ]);
  });

  it('says when a file is cut short', () => {
    expect(readPastedCreatures(FIFTH.slice(0, -40)).warnings[0]).toMatch(/cut short/);
    expect(() => read(FIFTH.slice(0, 15))).toThrow(/cut short/);
  });
});

describe('Fantasy Statblocks', () => {
  it('inherits across notes, and fails only the faulty block', () => {
    const king =
      '```statblock\nname: Cat King\nextends: reed cat\nhp: 30\nactions+:\n  - name: Bite\n    desc: "+5 to hit, 7 (2d6)"\n```\n```statblock\nname: [oops\n```\n```statblock\nmonster: Wyrm\n```';
    const { creatures, warnings } = readCreatures([file('king.md', king), file('cat.md', NOTE)]);
    expect(creatures).toMatchObject([
      { name: 'Cat King', ac: 13, hp: 30 },
      { name: 'Wyrm' },
      { name: 'Reed Cat', scores: { dex: 16 } },
    ]);
    expect(blows(creatures[0])).toEqual(['1 Claw 1d4+3', '1 Bite 2d6']);
    expect(JSON.stringify(creatures[2].rest)).toMatch(/\[\[cat\.png\]\].*It sleeps by day/);
    expect(warnings).toEqual([
      expect.stringMatching(/king.md.*line 9/),
      expect.stringMatching(/Wyrm.*not in this import/),
    ]);
  });

  it('reads front matter with a layout’s own keys', () => {
    const mole = one(
      '---\nstatblock: true\nname: Mole\nAC: 7 [12]\nHD: 1-1\nattack: 1 bite\ndamage: d4\nmoral: 6\n---\nBlind.',
    );
    expect(mole).toMatchObject({
      ac: 12,
      morale: 6,
      hitDice: { dice: '1d8-1' },
      attacks: [{ name: 'bite', damage: '1d4' }],
    });
  });
});

describe('CSV', () => {
  it('matches whole headers, and keeps the other columns', () => {
    const [boar, nixie] = read(SHEET);
    expect(boar).toMatchObject({
      name: 'Boar',
      ac: 14,
      hp: 19,
      hitDice: { dice: '3d8+6' },
      attacks: [{ name: 'tusk', damage: '2d4' }],
    });
    expect(boar.rest.map(({ label }) => label)).toEqual(['Kind', 'Armor_Class', 'ACType', 'str_mod']);
    expect(nixie).toMatchObject({ hp: null, attacks: [] });
  });

  it.each([
    [
      'semicolons under a title',
      Buffer.from(`My beasts\n\n${SHEET.replaceAll(',', ';').replaceAll('\n', '\r\n;;;\r\n')}`),
    ],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${SHEET.replaceAll(',', '\t')}`, 'utf16le')],
    ['Windows-1252 with bars', Buffer.from(SHEET.replaceAll(',', '|').replace('2-8', '2\x968'), 'latin1')],
    ['a range made into a date', Buffer.from(SHEET.replace('2-8', '8-Feb'))],
  ])('reads %s as the clean file', (_, bytes) => {
    expect(readCreatures([{ name: 'beasts.txt', bytes }]).creatures).toEqual(read(SHEET));
  });

  it('reads a spreadsheet’s ways with numbers, and leaves out its total', () => {
    const { creatures, warnings } = readPastedCreatures('name;ac;hp\nWyrm;1-;1 200\nRat;9,0;1.2E+01\nTotal;8;1212');
    expect(creatures).toMatchObject([
      { ac: 20, hp: 1200 },
      { ac: 10, hp: 12 },
    ]);
    expect(warnings[0]).toMatch(/Row 4 sums up/);
  });

  it('lets the GM say what unknown columns are', () => {
    const text = 'Nombre;CA;PG\nLobo;13;11';
    expect(readPastedCreatures(text)).toMatchObject({
      creatures: [],
      columns: [{ header: 'Nombre' }, { field: null }, { field: null }],
    });
    expect(read(text, { columns: { Nombre: 'name', CA: 'ac', PG: 'hp' } })).toMatchObject([
      { name: 'Lobo', ac: 13, hp: 11 },
    ]);
  });

  it('names an unclosed quote, and a value that is no number', () => {
    expect(() => read('name,ac\n"Rat,7\nBat,6')).toThrow(/quotation mark in row 2/);
    expect(readPastedCreatures('name,ac,hp\nRat,12,lots').warnings).toEqual([expect.stringMatching(/hp of “Rat”/)]);
  });
});

it('refuses what is past its limits, or holds no creature', () => {
  expect(() => read(`name,ac\n${'Rat,12\n'.repeat(10_001)}`)).toThrow(/10,000 creatures/);
  expect(() => read(`[{"a":${'['.repeat(500)}`)).toThrow(/nested/);
  expect(() => read('Once upon a time.')).toThrow(/No creature was found/);
  expect(() => readCreatures([{ name: 'a.png', bytes: Buffer.alloc(99, 1) }])).toThrow(/not text/);
});

it('gives sound creatures or a refusal for cut and scrambled input', async () => {
  const damaged = fc.constantFrom(OSE, FIFTH, NOTE, SHEET).chain((text) => {
    const place = fc.nat(text.length);
    const splice = fc.tuple(place, fc.nat(12), place, fc.nat(30));
    return fc
      .tuple(fc.array(splice, { maxLength: 5 }), fc.option(place))
      .map(([splices, end]) =>
        splices
          .reduce(
            (now, [at, cut, from, length]) => now.slice(0, at) + text.slice(from, from + length) + now.slice(at + cut),
            text,
          )
          .slice(0, end ?? undefined),
      );
  });
  await fc.assert(
    fc.asyncProperty(damaged, async (text) => {
      let creatures = [];
      try {
        creatures = read(text);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      for (const { name, ac, hp, morale, hitDice, scores, attacks } of creatures) {
        expect(name).not.toBe('');
        for (const number of [ac, hp, morale, ...Object.values(scores)])
          expect(Number.isInteger(number ?? 0)).toBe(true);
        for (const dice of [hitDice?.dice, ...attacks.map(({ damage }) => damage)]) parseDice(dice ?? '1');
      }
    }),
    { seed: 6, numRuns: 1500 },
  );
});
