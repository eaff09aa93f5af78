import { describe, expect, it } from 'vitest';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';

const find = (gm, typed) => gm.run('palette.find', { typed });

describe('the palette', () => {
  it('reads dice, and says what is wrong with those that cannot be rolled', async () => {
    const gm = await aTable();
    for (const [typed, text] of [
      ['2d6+1', '2d6+1'],
      [' roll  4d6kh3', '4d6kh3'],
      ['/r d%', 'd%'],
      ['4dF', '4dF'],
      ['roll 2d6 damage', '2d6'],
      ['2d6 + 1', '2d6 + 1'],
    ])
      expect(await find(gm, typed), typed).toMatchObject({ dice: { text }, strangers: null });
    for (const typed of ['4D', '0304', 'dawn', 'roll', '', '"*(', 'sword 2', 'omens d6'])
      expect(await find(gm, typed), typed).toMatchObject({ dice: null, diceProblem: null, strangers: null });
    expect(await find(gm, '2d6+')).toMatchObject({
      dice: null,
      diceProblem: await gm.refusal('dice.roll', { dice: '2d6+' }),
    });
  });

  it('offers the roll for dice and a word, unless the word names a creature', async () => {
    const gm = await aTable();
    expect((await find(gm, '3d6 fire')).dice).toMatchObject({ text: '3d6' });
    expect((await find(gm, '3d6 bandits')).dice).toBeNull();
  });

  it('puts first the thing that a verb or a count asks for', async () => {
    const gm = await aTable();
    for (const [typed, name, deed] of [
      ['roll paramo', 'Páramo encounters', { kind: 'roll' }],
      ['roll on temple enc', 'Temple encounters', { kind: 'roll' }],
      ['5 bandits', 'Bandit', { kind: 'bring', count: '5' }],
      ['2d4 possessed wolves', 'Possessed wolf', { kind: 'bring', count: '2d4' }],
      ['three wra', 'Wraith', { kind: 'bring', count: '3' }],
      ['add a wraith', 'Wraith', { kind: 'bring', count: '1' }],
      ['go to 1G', expect.stringMatching(/^1G/), { kind: 'travel', to: '1G' }],
      ['meet lair', 'The bandits’ lair', { kind: 'meet' }],
    ])
      expect((await find(gm, typed)).things[0], typed).toMatchObject({ name, deed, asked: true });
  });

  it('only opens what is merely named, and never acts on what only mentions the name', async () => {
    const gm = await aTable();
    expect((await find(gm, 'wraith')).things[0]).toMatchObject({ name: 'Wraith', asked: false });
    expect((await find(gm, 'possessed wolves')).things.map(({ name }) => name)).toContain('Possessed wolf');
    for (const typed of ['roll wraith', 'a wraith'])
      expect(
        (await find(gm, typed)).things.filter(({ asked }) => asked),
        typed,
      ).toEqual([]);
  });

  it('offers those whom the bestiary lacks by their name', async () => {
    const gm = await aTable();
    expect((await find(gm, '5 goblins')).strangers).toEqual({
      kind: 'bring',
      creatureId: null,
      name: 'goblins',
      count: '5',
    });
    expect((await find(gm, '5 bandits')).strangers).toBeNull();
  });

  it.each(shippedRulesets().map(({ id }) => id))('finds each section of the rules of %s by its title', async (id) => {
    const gm = await aTable(id, { kit: false });
    const { sections } = await gm.run('campaign.reference');
    expect(sections.length > 0).toBe(id !== 'freeform');
    for (const [section, { title }] of sections.entries())
      expect((await find(gm, title)).rules, title).toContainEqual(expect.objectContaining({ title, section }));
  });

  it('quotes a sheet’s spells as words', async () => {
    const gm = await aTable('classic-d20');
    const found = JSON.stringify((await find(gm, 'serious wounds')).things);
    expect(found).toContain('serious');
    expect(found).not.toMatch(/cure_|_wounds/);
  });

  it('finds the GM’s own rulings', async () => {
    const gm = await aTable();
    await gm.run('ruling.add', { text: 'Mud halves the damage', action: 'attack', onlyWith: '' });
    expect((await find(gm, 'mud attack')).rulings).toMatchObject([{ about: 'Attack' }]);
    expect((await find(gm, 'mud rest')).rulings).toEqual([]);
  });

  it('finds the passage in which a word stands', async () => {
    const gm = await aTable('three-lines', { kit: false });
    const [{ section, passage, snippet }] = (await find(gm, 'rules for ARMOUR hit')).rules;
    expect(JSON.stringify((await gm.run('campaign.reference')).sections[section].passages[passage])).toMatch(
      /armour|hit/i,
    );
    expect(snippet.some(({ marked }) => marked)).toBe(true);
    expect((await find(gm, 'armour xylophone')).rules).toEqual([]);
  });
});
