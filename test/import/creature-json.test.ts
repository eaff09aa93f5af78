import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { blowsOf } from '../../main/commands/creatures/blows.ts';
import { readCreatures, readPastedCreatures } from '../../main/import/creatures.ts';
import { Refusal } from '../../shared/failure.ts';

const read = (json: unknown) => readPastedCreatures(JSON.stringify(json));
const one = (json: unknown) => read(json).creatures[0];
const kept = (json: unknown) => Object.fromEntries(one(json).rest.map(({ label, text }) => [label, text]));

const HERON = {
  name: 'Ash Heron',
  size: ['L'],
  alignment: ['C', 'N'],
  type: { type: 'fey', tags: ['bird'] },
  ac: [
    { ac: 13, from: ['{@item hide armor|phb|old hide}'] },
    { ac: 16, condition: 'with {@spell barkskin}' },
  ],
  hp: { average: 45, formula: '6d10 + 12' },
  speed: { fly: { number: 60, condition: '(hover)' }, walk: 20, canHover: true },
  str: 16,
  con: 14,
  save: { dex: '+4', wis: '+3' },
  resist: ['fire', { resist: ['piercing', 'slashing'], note: 'from nonmagical attacks', cond: true }],
  cr: { cr: '3', lair: '4' },
  spellcasting: [
    {
      name: 'Spellcasting',
      headerEntries: ['It casts ({@dc 12}):'],
      will: ['{@spell light}'],
      daily: { '2e': ['{@spell fog cloud|XPHB}', { entry: '{@spell sleep}', hidden: true }] },
      spells: { 1: { slots: 2, spells: ['{@spell shield}'] } },
    },
  ],
  trait: [
    {
      name: 'Moods',
      entries: [
        'It is {@i one of {@b these}}:',
        { type: 'list', items: [{ type: 'item', name: 'Still', entry: '{@condition Invisible|XPHB|Unseen}.' }] },
      ],
    },
  ],
  action: [
    { name: 'Multiattack', entries: ['It makes two Beak attacks.'] },
    { name: 'Beak', entries: ['{@atk mw} {@hit 5} to hit, reach 10 ft. {@h}8 ({@damage 1d10 + 3}) piercing damage.'] },
    { name: 'Quill', entries: ['{@atkr r} {@hit -1}, range 30 ft. {@h}2 ({@damage 1d4}) Piercing damage.'] },
    {
      name: 'Cinders {@recharge 5}',
      entries: ['{@actSave dex} {@dc 12}, all in a cone. {@actSaveFail} 14 ({@damage 4d6}) Fire damage.'],
    },
  ],
  legendary: [{ name: 'Buffet', entries: ['It deals 3 ({@damage 1d6}) damage.'] }],
  damageTags: ['P'],
  hasToken: true,
};

const NEWT = {
  key: 'fen_newt',
  name: 'Fen Newt',
  document: { name: 'Fen Book', key: 'fen' },
  size: { name: 'Small', key: 'small' },
  type: 'https://example.org/v2/creaturetypes/beast/',
  challenge_rating: 0.25,
  speed: { swim: 40, unit: 'feet', walk: 20 },
  speed_all: { unit: 'feet', walk: 20, crawl: 10 },
  languages: { as_string: 'Aquan', data: [{ name: 'Aquan', desc: 'Of the water.' }] },
  environments: [{ name: 'Swamp', key: 'swamp', desc: 'Wet.' }],
  armor_class: 12,
  hit_points: 9,
  hit_dice: '2d6+2',
  ability_scores: { strength: 7, dexterity: 15, constitution: 12, intelligence: 2, wisdom: 10, charisma: 4 },
  modifiers: { strength: -2, dexterity: 2 },
  saving_throws: { dexterity: 4 },
  resistances_and_immunities: {
    damage_immunities_display: '',
    damage_immunities: [{ name: 'Poison', key: 'poison' }],
    damage_resistances_display: 'cold',
    damage_resistances: [{ name: 'Cold', key: 'cold' }],
  },
  actions: [
    {
      name: 'Bile',
      desc: 'Constitution Saving Throw: DC 11, one creature. Failure: 7 (2d6) Acid damage.',
      action_type: 'ACTION',
      order_in_statblock: 1,
      usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 },
    },
    { name: 'Lash', desc: 'It deals 2 (1d4) damage.', action_type: 'LEGENDARY_ACTION', legendary_action_cost: 2 },
    {
      name: 'Nip',
      desc: 'Melee Attack Roll: +4, reach 5 ft. 4 (1d4 + 2) Piercing damage.',
      action_type: 'ACTION',
      order_in_statblock: 0,
      attacks: [{ to_hit_mod: 4, damage_die_count: 1, damage_die_type: 'D4', damage_bonus: null }],
    },
  ],
  traits: [{ name: 'Slick', desc: 'It slips any grip.' }],
};

describe('5etools', () => {
  it('reads the monsters of a file, and not its armour', () => {
    expect(read({ item: [{ name: 'Bark Mail', ac: 14 }], monster: [HERON] })).toMatchObject({
      format: '5etools',
      warnings: [],
      creatures: [
        {
          name: 'Ash Heron',
          ac: 13,
          hp: 45,
          hitDice: { dice: '6d10+12' },
          scores: { str: 16, con: 14 },
          saves: 'Dex +4, Wis +3',
          speed: '20 ft., fly 60 ft. (hover)',
        },
      ],
    });
    expect(one({ ...HERON, ac: [8, { ac: 11 }] }).ac).toBe(8);
  });

  it('reads attacks and saves in the wording of either edition', () => {
    expect(blowsOf(one(HERON))).toMatchObject([
      { count: 2, bonus: 5, text: 'Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 8 (1d10 + 3) piercing damage.' },
      { name: 'Quill', bonus: -1, damage: '1d4', alone: true },
      { name: 'Cinders (Recharge 5–6)', damage: '4d6', save: { dc: 12, ability: 'Dexterity' } },
    ]);
  });

  it('keeps the rest in words', () => {
    expect(kept(HERON)).toEqual({
      Size: 'Large',
      Alignment: 'chaotic neutral',
      Type: 'fey',
      'Type details': 'tags bird',
      AC: '13 (old hide)',
      'Other AC': '16 (with barkskin)',
      'Damage resistances': 'fire; piercing and slashing from nonmagical attacks',
      CR: '3',
      'Other challenge': 'lair 4',
      Spellcasting: 'It casts (DC 12):\nAt will: light\nDaily, 2 each: fog cloud, sleep\nLevel 1 (slots: 2): shield',
      Moods: 'It is one of these:\nStill. Unseen.',
      Multiattack: 'It makes two Beak attacks.',
      'Legendary action: Buffet': 'It deals 3 (1d6) damage.',
    });
  });

  it('takes a special figure only where it is a plain number', () => {
    expect(one({ ...HERON, hp: { special: '58' } }).hp).toBe(58);
    const summoned = { ...HERON, hp: { special: '5 + five times your level' } };
    expect(read(summoned).warnings).toEqual([expect.stringMatching(/No hit points.*Ash Heron/)]);
    expect(kept(summoned)['HP as written']).toBe('5 + five times your level');
  });

  it('still reads the shared keys of a look-alike', () => {
    const actions = [{ name: 'Peck', desc: '+2 to hit. Hit: 2 (1d4) damage.' }];
    const hen = { name: 'Hen', ac: 9, hp: { average: 2, formula: '1d4' }, abilities: { str: 3 }, actions };
    expect(one(hen)).toMatchObject({ ac: 9, hp: 2, scores: { str: 3 }, attacks: [{ name: 'Peck', damage: '1d4' }] });
  });

  it.each([[{ value: 13, type: 'natural' }], [[{ value: 13 }]], [[13]], [13]])(
    'reads a look-alike’s AC of %j',
    (ac) => {
      const peck = { name: 'Peck', entries: ['{@atk mw} {@hit 2} to hit. {@h}2 ({@damage 1d4}) piercing damage.'] };
      for (const key of ['actions', 'action'])
        expect(one({ name: 'Hen', ac, hp: { average: 2, formula: '1d4' }, [key]: [peck] })).toMatchObject({
          ac: 13,
          hp: 2,
          hitDice: { dice: '1d4' },
          attacks: [
            { name: 'Peck', bonus: 2, damage: '1d4', text: expect.stringMatching(/^Melee Weapon Attack: \+2/) },
          ],
        });
    },
  );

  it('keeps a conditional defence apart from those that always hold', () => {
    const inner = { immune: ['piercing', 'slashing'], note: 'from nonmagical attacks' };
    const immune = [
      'acid',
      { preNote: 'While wading:', immune: ['fire', inner] },
      { immune: ['cold'], note: '(by day)' },
    ];
    expect(kept({ ...HERON, immune })).toMatchObject({
      'Damage immunities': 'acid',
      'Immune in some cases': 'While wading: fire, and piercing and slashing from nonmagical attacks; cold (by day)',
    });
  });

  it.each([
    [['L', 'NX', 'C', 'E'], 'any evil'],
    [['NX', 'C', 'G', 'NY', 'E'], 'any non-lawful'],
    [[{ alignment: ['N', 'G'], chance: 75 }, { alignment: ['N'] }], 'neutral good (75%) or neutral'],
  ])('reads the alignment %j', (alignment, words) => {
    expect(kept({ ...HERON, alignment }).Alignment).toBe(words);
  });

  it('says which failure is meant', () => {
    const trait = [{ name: 'Stare', entries: ['{@actSaveFail} A. {@actSaveFail 2} B. {@actSaveFailBy 10} C.'] }];
    expect(kept({ ...HERON, trait }).Stare).toBe('Failure: A. Second Failure: B. Failure by 10 or More: C.');
  });

  it('names a creature that is only changes to another', () => {
    const copy = { name: 'Old Greyneck', _copy: { name: 'Ash Heron' }, hp: { average: 60, formula: '8d10 + 16' } };
    expect(read({ monster: [copy, HERON] })).toMatchObject({
      creatures: [{ name: 'Ash Heron' }],
      warnings: [expect.stringMatching(/only changes.*Old Greyneck/)],
    });
    expect(() => read({ monster: [copy] })).toThrow(/only changes/);
  });
});

describe('version 2 of Open5e', () => {
  it('reads a page', () => {
    expect(read({ count: 1, results: [NEWT] })).toMatchObject({
      format: 'Open5e',
      warnings: [],
      creatures: [{ ac: 12, hp: 9, scores: { str: 7, cha: 4 }, saves: 'Dex +4', speed: '20 ft., swim 40 ft.' }],
    });
    expect(kept(NEWT)).toEqual({
      Size: 'Small',
      Type: 'beast',
      'Challenge rating': '1/4',
      Languages: 'Aquan',
      Environments: 'Swamp',
      'Damage immunities': 'Poison',
      'Damage resistances': 'cold',
      'Legendary action: Lash': '(Costs 2 actions) It deals 2 (1d4) damage.',
      Slick: 'It slips any grip.',
      'In the source': 'Slug: fen_newt; Document: Fen Book',
    });
  });

  it('takes only actions for attacks, in the order of the stat block', () => {
    expect(blowsOf(one(NEWT))).toMatchObject([
      { name: 'Nip', bonus: 4, damage: '1d4+2' },
      { name: 'Bile', save: { dc: 11 }, text: expect.stringContaining('(Recharge 5–6)') },
    ]);
  });

  it.each([
    [{ challenge_rating_text: '1/8', challenge_rating_decimal: '0.125' }, '1/8'],
    [{ challenge_rating_decimal: '10.000' }, '10'],
    [{ challenge_rating: 0 }, '0'],
  ])('reads the challenge of %j', (rating, challenge) => {
    expect(kept({ ...NEWT, challenge_rating: undefined, ...rating })['Challenge rating']).toBe(challenge);
  });

  it('gathers the speeds of a fixture', () => {
    const fields = { name: 'Eft', armor_class: 11, hit_points: 3, ability_score_strength: 4, unit: null, hover: false };
    expect(one({ ...fields, swim: 30, walk: 10, fly: null, climb: 0 }).speed).toBe('10 ft., swim 30 ft.');
  });

  it('says what a fixture lacks', () => {
    const fields = { name: 'Eft', armor_class: 11, hit_points: 3, ability_score_strength: 4, saving_throw_wisdom: 2 };
    expect(read([{ model: 'api_v2.creature', fields }])).toMatchObject({
      creatures: [{ scores: { str: 4 }, saves: 'Wis +2' }],
      warnings: [expect.stringContaining('no actions')],
    });
  });
});

it.each([
  { system: { attributes: { ac: { flat: 15 }, hp: { max: 7 } } }, items: [{ name: 'Mail', system: { ac: 4, hp: 1 } }] },
  { system: { hp: { hd: '3d8', max: 14 }, ac: { value: 5 } }, items: [] },
  { data: { health: 3 }, items: [] },
])('refuses a Foundry actor as what it is', (body) => {
  const actor = { name: 'Mire Imp', type: 'npc', ...body };
  expect(() => read(actor)).toThrow(/^Actors exported from Foundry are not read: “Mire Imp”\. Paste/);
  const files = [actor, NEWT].map((json, at) => ({ name: `${at}.json`, bytes: Buffer.from(JSON.stringify(json)) }));
  expect(readCreatures(files).warnings[0]).toMatch(/^0\.json: Actors/);
});

const GUARD = { name: 'Guard', ac: 16, hp: 11 };

it.each([
  [{ monster: [], npc: [GUARD] }, ['Guard']],
  [{ monster: [HERON], npc: [GUARD], vehicle: [{ name: 'Punt', ac: 11 }] }, ['Ash Heron', 'Guard']],
  [{ ...GUARD, type: 'human', data: { source: 'x' }, items: [] }, ['Guard']],
  [{ name: 'Keep', type: 'place', data: { people: [GUARD] }, items: [] }, ['Guard']],
])('finds creatures beside the keys of 5etools and Foundry: %#', (json, names) => {
  expect(read(json).creatures.map(({ name }) => name)).toEqual(names);
});

it('makes no attack of a save that only hinders', () => {
  const desc = 'Strength Saving Throw: DC 13. Failure: It takes 2 (1d4) off its damage rolls.';
  expect(one({ ...GUARD, actions: [{ name: 'Sigh', desc }] }).attacks).toEqual([]);
});

describe('an action in words', () => {
  const blow = (desc: string) => blowsOf(one({ ...GUARD, actions: [{ name: 'Sting', desc }] }))[0];

  it.each([
    ['1 Piercing damage.', '1', null],
    ...[', save negates', ' on a failed DC 12 Constitution save', ' unless it saves', ' against undead'].map((when) => [
      `Hit: 5 (1d6 + 2) piercing damage plus 2d6 poison damage${when}.`,
      '1d6+2',
      null,
    ]),
    ...[
      ['\n', '2d6'],
      [' ', '2d6'],
      ['\r\nThe target is pushed.', '2d6'],
      [' (included in the attack).', '2d6'],
      ['\nif the target is prone.', null],
      [' (save negates).', null],
    ].map(([end, extra]) => [`Hit: 5 (1d6 + 2) piercing damage plus 7 (2d6) fire damage${end}`, '1d6+2', extra]),
    ['Hit: 1d8+2 piercing. On a failed DC 12 Con save, 3d6 poison damage.', '1d8+2', null],
    ['Hit: 2d6+3 magical bludgeoning damage, 1d6 fire damage.', '2d6+3', null],
    ['1 Piercing damage plus 2 (1d4) Poison damage.', '1', '1d4'],
    ['Hit: 1 Piercing damage plus 2 (1d4) Poison damage.', '1', '1d4'],
    ['Hit: 1 piercing damage, and it must make a DC 9 Wisdom saving throw or take 2 (1d4) poison damage.', '1', null],
    ['Hit: 1d8 + 1 piercing damage plus 2 (1d4) poison damage.', '1d8+1', '1d4'],
    ['Hit: 4 (1d6 + 1) piercing damage and 7 (2d6) necrotic damage.', '1d6+1', '2d6'],
    ['Hit: 3 (1d6) piercing damage plus 3 (1d6) fire damage.', '1d6', '1d6'],
    ['Hit: 3 (1d6) piercing damage plus 1 fire damage.', '1d6', '1'],
    ['Hit: 3 (1d6) piercing damage, and 2 (1d4) acid damage at the start of each turn.', '1d6', null],
    ['Hit: 3 (1d6) piercing damage. It saves or takes 2 (1d4) cold damage and 2 (1d4) acid damage.', '1d6', null],
    ['Hit: 7 piercing damage (2d4 + 2).', '2d4+2', null],
    ['Hit: its weapon’s damage plus 2 (1d4) fire damage.', '1d4', null],
    ['Targets: 1 creature. Hit: 5 (2d4) piercing damage.', '2d4', null],
  ])('reads the damage of %j', (words, damage, extra) => {
    const read = blow(`Melee Attack Roll: +2, reach 5 ft. ${words}`);
    expect([read.bonus, read.damage, read.extra?.damage ?? null]).toEqual([2, damage, extra]);
  });

  it.each(['Bludgeoning or Piercing', 'Acid, Cold, or Fire', 'magical Slashing'])('takes a save against %s', (type) => {
    const text = `Constitution Saving Throw: DC 12. Failure: 10 (3d6) ${type} damage.`;
    expect(blow(text)).toMatchObject({ damage: '3d6', save: { dc: 12 } });
  });

  it('finds a save in the middle, and keeps its wording', () => {
    const text = 'It shrieks. Wisdom Saving Throw: DC 13, all who hear. Failure: 10 (3d6) Psychic damage.';
    expect(blow(text)).toMatchObject({ text, damage: '3d6', save: { dc: 13, ability: 'Wisdom' } });
  });

  it.each(['\n', '\n\n'])('takes the saves among the actions of a pasted block, parted by %j', (gap) => {
    const save = 'Dexterity Saving Throw: DC 12, all in a Cone. Failure: 7 (2d6) Fire damage.';
    const lines = [
      'Traits',
      `Last Spark. ${save}`,
      'Actions',
      `Embers (Recharge 6). ${save}`,
      'Reactions',
      `Flare. ${save}`,
    ];
    const [moth] = readPastedCreatures(['Kiln Moth\nAC 12\nHP 9 (2d8)\n', ...lines].join(gap)).creatures;
    expect(blowsOf(moth)).toMatchObject([{ name: 'Embers (Recharge 6)', damage: '2d6', save: { dc: 12 } }]);
    expect(JSON.stringify(moth.rest)).toMatch(/Last Spark.*Flare/);
  });
});

it('warns where hit points or an armour class can be neither read nor estimated', () => {
  const { warnings } = read([
    { name: 'Gnat', ac: 12, hp: { rolled: 3 } },
    { name: 'Slug', ac: null, hp: 2 },
    { name: 'Mole', ac: 11, hd: 1 },
    { name: 'Crab', armor: 1, hp: 4 },
  ]);
  expect(warnings).toEqual([
    'No hit points were found for “Gnat”, so the game’s default stands in.',
    'No armour class was found for “Slug”, so the game’s default stands in.',
  ]);
});

it('reads or refuses a creature with any value under any key', () => {
  const changed = fc
    .constantFrom<object>(HERON, NEWT)
    .chain((creature) =>
      fc
        .tuple(fc.constantFrom(...Object.keys(creature)), fc.jsonValue())
        .map(([key, value]) => ({ ...creature, [key]: value })),
    );
  fc.assert(
    fc.property(changed, (creature) => {
      try {
        read(creature);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { seed: 6, numRuns: 500 },
  );
});
