import { describe, expect, it } from 'vitest';
import { rulesetNamed, shippedRulesets } from '../../main/rulesets/index.ts';
import { aTable } from '../support/table.ts';

const WITH_A_KIT = shippedRulesets()
  .map(({ id }) => id)
  .filter((id) => id !== 'freeform');

describe.each(WITH_A_KIT)('a new campaign of %s', (id) => {
  it('has four characters and about eight foes, all on their feet', async () => {
    const everyone = await (await aTable(id)).run('character.list');
    expect(everyone.filter(({ role }) => role === 'pc')).toHaveLength(4);
    expect(everyone.filter(({ role }) => role !== 'pc').length).toBeGreaterThanOrEqual(7);
    expect(everyone.filter(({ out }) => out)).toEqual([]);
  });

  it('has an encounter table with no gaps, whose every creature can be fought', async () => {
    const gm = await aTable(id);
    const { table } = await gm.run('travel.here');
    expect(table.warnings).toEqual([]);
    const links = table.rows.flatMap(({ entry }) => entry.creatures);
    expect(links.length).toBeGreaterThan(3);
    const joining = links.map(({ creatureId, name }) => ({ creatureId, name, count: 1 }));
    const reply = await gm.call('fight.bringIn', { joining });
    expect(reply.failure).toBeUndefined();
  });

  it('makes a random NPC in one step, with no question', async () => {
    const gm = await aTable(id);
    const made = await gm.run('character.create', { role: 'npc', from: 'random' }, { realDice: 'all' });
    expect((await gm.run('character.view', made)).character).toMatchObject({
      out: null,
      name: expect.stringMatching(/^\w+ \w+$/),
    });
  });

  it('has a reference that tells our rulings from the author’s rules', () => {
    const { reference } = rulesetNamed(id);
    const kinds = reference.sections.flatMap(({ passages }) => passages.map(({ kind }) => kind));
    expect(kinds).toEqual(expect.arrayContaining(['rule', 'ruling', 'option']));
    expect(reference.credit).not.toBe('');
  });
});
