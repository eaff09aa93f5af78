import { describe, expect, it } from 'vitest';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';

const HAG =
  'Bog hag: AC 5 [14], HD 3+1*, Att 2 × claw (1d4), 1 × bite (1d6) or 1 × spit (2d4), THAC0 15 [+4], MV 90′, ' +
  'SV D12 W13 P14 B15 S16, ML 8, XP 75';

const DRAKE = JSON.stringify([
  {
    name: 'Tarn drake',
    armor_class: 16,
    hit_points: 68,
    hit_dice: '8d10+24',
    speed: '30 ft., swim 40 ft.',
    ...{ strength: 19, dexterity: 12, constitution: 17, intelligence: 6, wisdom: 11, charisma: 8 },
    constitution_save: 5,
    challenge_rating: '4',
    damage_immunities: 'cold; bludgeoning, piercing, and slashing from nonmagical attacks',
    actions: [
      { name: 'Multiattack', desc: 'The drake makes three attacks: one with its bite, then two with its claws.' },
      {
        name: 'Bite',
        desc: 'Melee Weapon Attack: +6 to hit, one target. Hit: 9 (1d10 + 4) piercing damage plus 3 (1d6) cold damage.',
      },
      { name: 'Claw', desc: 'Melee Weapon Attack: +6 to hit, one target. Hit: 7 (1d6 + 4) slashing damage.' },
      { name: 'Tail', desc: 'Melee Weapon Attack: +6 to hit, one target. Hit: 8 (1d8 + 4) bludgeoning damage.' },
      {
        name: 'Sleet',
        desc: 'Each creature must make a DC 13 Constitution saving throw, taking 18 (4d8) cold damage.',
      },
    ],
  },
]);

const upload = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });

async function imported(ruleset, text, more = {}) {
  const gm = await aTable(ruleset);
  const { ids } = await gm.run('creature.import', { text, ...more });
  const read = async () => (await gm.run('character.view', { id: ids[0] })).character;
  return { gm, read, ...(await read()) };
}

describe('an old-school block', () => {
  it.each(['classic-d20', 'drudgeons'])('fills a monster’s fields in %s', async (ruleset) => {
    const { sheet, notes, stats } = await imported(ruleset, HAG);
    expect(sheet).toMatchObject({ stated_ac: 14, hit_dice: 3, hit_dice_bonus: 1, full_hp: 0, morale: 8 });
    expect(sheet.attacks).toEqual([
      { name: 'Claw', count: 2, damage: '1d4', instead: false },
      { name: 'Bite', count: 1, damage: '1d6', instead: false },
      { name: 'Spit', count: 1, damage: '2d4', instead: true },
    ]);
    expect(Object.fromEntries(stats.map(({ id, value }) => [id, value]))).toMatchObject({
      attack_bonus: '+4',
      save: '14',
    });
    for (const kept of ['3+1*', 'D12 W13 P14 B15 S16', 'XP: 75']) expect(notes).toContain(kept);
  });

  it('gets average hit points in fifth, and keeps its morale as text', async () => {
    const { sheet, notes } = await imported('fifth', HAG);
    expect(sheet).toMatchObject({ ac: 14, max_hp: 14, hit_dice: '3d8+1', attacks_per_turn: 3 });
    expect(sheet.attacks[0]).toMatchObject({ name: 'Claw', bonus: 4, damage: '1d4' });
    expect(notes).toContain('Morale: 8');
  });
});

describe('a fifth-edition block', () => {
  it('fills damage types, effects and saves in fifth', async () => {
    const { sheet, notes } = await imported('fifth', DRAKE);
    expect(sheet).toMatchObject({ ac: 16, max_hp: 68, str: 19, challenge: '4', attacks_per_turn: 3 });
    expect(sheet.attacks[0]).toEqual({
      name: 'Bite',
      bonus: 6,
      damage: '1d10+4',
      type: 'piercing',
      extra: '1d6',
      extra_type: 'cold',
    });
    expect(sheet.effects).toEqual([{ name: 'Sleet', save: 'con', dc: 13, damage: '4d8', type: 'cold' }]);
    expect([sheet.saves, sheet.immunities]).toEqual([[{ ability: 'con', bonus: 5 }], ['cold']]);
    expect(notes).toContain('from nonmagical attacks');
  });

  it('makes only its routine’s attacks together in classic-d20', async () => {
    const { sheet } = await imported('classic-d20', DRAKE);
    expect(sheet).toMatchObject({ hit_dice: 8, full_hp: 68, stated_attack: 6, stated_save: 0, weaponproof: true });
    expect(sheet.attacks.map(Object.values)).toEqual([
      ['Bite', 1, '1d10+4+1d6', false],
      ['Claw', 2, '1d6+4', false],
      ['Tail', 1, '1d8+4', true],
      ['Sleet', 1, '4d8', true],
    ]);
  });

  it.each([
    ['attribute-scores', { str: 19, con: 17, hide: 6 }],
    ['two-d6-under', { strength: 10, intelligence: 3, hide: 2 }],
    ['minimal-d6', { hp: 68, hide: 2 }],
    ['warped', { strength: 4, will: 0, constitution: 17, level: 8 }],
    ['three-lines', { brawn: 19, hardiness: 17, health: 10, level: 8, speed: 6 }],
    ['freeform', { tracks: [{ name: 'HP', value: 68, max: 68 }], fields: [{ name: 'AC', value: '16' }] }],
  ])('comes to the scale of %s', async (ruleset, expected) => {
    expect((await imported(ruleset, DRAKE)).sheet).toMatchObject(expected);
  });
});

it.each(shippedRulesets().map(({ id }) => id))(
  'in %s, an import is a valid sheet and can join a fight',
  async (ruleset) => {
    for (const text of [HAG, DRAKE]) {
      const { gm, id, name, sheet, items } = await imported(ruleset, text);
      const blank = await gm.run('character.create', { role: 'pc', name: 'Blank', from: 'plain' });
      await gm.run('character.edit', { id: blank.id, sheet, items });
      await gm.byDefaults('fight.bringIn', { joining: [{ creatureId: id, name, count: 1, side: 'foes' }] });
      expect((await gm.run('fight.view')).fighters.map((fighter) => fighter.name).join()).toContain(name);
    }
  },
);

it('matches a GM’s own fields by name, or by what they say that they import', async () => {
  const gm = await aTable('freeform');
  const text = `format: 1\nid: own\nname: Own\nfields:
  armor_class: { default: 10 }
  grit: { default: 0, imports: HP }
  morale: { default: 1, imports: [] }
  damage: { default: d6 }
  xp: { default: 0 }
tracks:
  life: { max: '@grit' }\n`;
  await gm.run('ruleset.add', { from: 'file', file: upload('own.yaml', text) });
  await gm.run('ruleset.use', { id: 'own' });
  await gm.run('creature.import', { text: HAG });
  const { sheet, tracks } = await gm.named('Bog hag');
  expect(sheet).toMatchObject({ armor_class: 14, grit: 14, morale: 1, damage: '1d4', xp: 75 });
  expect(tracks[0].value).toBe(14);
});

describe('the GM’s choices', () => {
  it('send a part elsewhere, or to the notes', async () => {
    const { sheet, notes } = await imported('classic-d20', HAG, {
      mapping: { ac: '', 'other xp': 'field hit_dice_bonus' },
    });
    expect(sheet).toMatchObject({ stated_ac: 10, hit_dice_bonus: 75 });
    expect(notes).toContain('Armour class: 14');
    expect(notes).not.toContain('XP');
  });

  it('remap columns, flip the armour class, and leave entries out', async () => {
    const gm = await aTable('classic-d20', { kit: false });
    const files = [upload('fen.csv', 'Name,Shell,HD\nSnail,3,2\nSlug,8,1\n')];
    const choices = { columns: { Name: 'name', Shell: 'ac', HD: 'hitDice' }, fates: { 1: 'skip' } };
    await gm.run('creature.import', { files, ...choices, descending: true });
    expect((await gm.run('character.list')).map(({ name, sheet }) => [name, sheet.stated_ac])).toEqual([['Snail', 16]]);
    await gm.run('creature.import', { files, ...choices, descending: false });
    expect((await gm.named('Snail')).sheet.stated_ac).toBe(3);
  });
});

describe('a repeated import', () => {
  it('updates what the source changed, keeps what the GM did, and is one step', async () => {
    const { gm, id, notes, read } = await imported('classic-d20', HAG);
    await gm.run('character.edit', { id, name: 'Old Nan', notes: `Owes [[Nib]].\n\n${notes}`, sheet: { morale: 11 } });
    const before = gm.exported();
    const done = await gm.run('creature.import', { text: HAG.replace('5 [14]', '3 [16]').replace('75', '90') });
    expect(done).toMatchObject({ ids: [id], added: 0, updated: 1 });
    expect(await read()).toMatchObject({
      name: 'Old Nan',
      sheet: { stated_ac: 16, morale: 11 },
      notes: `Owes [[Nib]].\n\n${notes.replace('75', '90')}`,
    });
    await gm.run('history.undo');
    expect(gm.exported()).toBe(before);
  });

  it('from a poorer source takes nothing away', async () => {
    const { gm, sheet, notes, read } = await imported('fifth', DRAKE);
    await gm.run('creature.import', { files: [upload('list.csv', 'Name,AC,HP\nTarn drake,17,70\n')] });
    expect(await read()).toMatchObject({ sheet: { ...sheet, ac: 17, max_hp: 70 }, notes });
  });

  it('keeps namesakes apart, and spares a creature that was made by hand', async () => {
    const gm = await aTable('classic-d20', { kit: false });
    await gm.run('character.create', { role: 'template', name: 'Eel', from: 'plain' });
    const files = [upload('fen.csv', 'Name,AC,HD\nToad,12,1\nToad,14,4\nEel,11,2\n')];
    const first = await gm.run('creature.import', { files });
    expect(first).toMatchObject({ added: 3, warnings: expect.arrayContaining([expect.stringContaining('Eel')]) });
    const before = gm.exported();
    expect(await gm.run('creature.import', { files })).toMatchObject({ ids: first.ids, added: 0 });
    expect(gm.exported()).toBe(before);
  });
});

it('finds creatures by text, source and figure', async () => {
  const gm = await aTable('classic-d20');
  const csv = 'Name,AC,HD,Notes\nToad,12,1,Sings in the páramo\nHeron,17,4,Eats toads\nCrab,18,2,\n';
  await gm.run('creature.import', { files: [upload('fen.csv', csv)] });
  const names = async (filter) =>
    (await gm.run('creature.search', { roles: ['template'], ...filter })).matching.map(({ name }) => name);
  expect(await names({ text: 'PARAMO' })).toEqual(['Toad']);
  expect(await names({ text: 'toad' })).toEqual(['Toad', 'Heron']);
  expect(await names({ source: 'fen' })).toEqual(['Crab', 'Heron', 'Toad']);
  expect(await names({ figures: [{ id: 'AC', min: 15 }] })).toEqual(['Heron', 'Crab']);
});
