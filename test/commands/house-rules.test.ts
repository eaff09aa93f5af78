import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { underOwnRules, upload } from './own-rules.ts';

const houseRules = (base, body) => `format: 1\nid: ours\nname: Ours\nextends: ${base}\n${body}`;

it('warns of a default that the campaign does not follow, until it is set so', async () => {
  const gm = await aTable('classic-d20', { kit: false });
  const text = houseRules('classic-d20', 'options: { initiative: { default: fighter } }');
  const { fileId } = await gm.run('ruleset.add', { from: 'file', file: upload(text) });
  await gm.run('ruleset.use', { id: 'ours' });
  const check = () => gm.run('ruleset.check', { fileId, text });
  expect(await check()).toMatchObject({
    problems: [],
    warnings: [{ line: 5, message: expect.stringContaining('keeps its own setting') }],
  });
  await gm.run('campaign.setOption', { id: 'initiative', value: 'fighter' });
  expect((await check()).warnings).toEqual([]);
});

describe('a coded condition to which a file gives a length', () => {
  async function given(base, condition, lasts) {
    const gm = await underOwnRules(houseRules(base, `conditions: { ${condition}: { lasts: ${lasts} } }`));
    const { id } = await gm.ada();
    return {
      ...gm,
      give: () => gm.edit({ conditions: [{ id: condition, rounds: null }] }),
      take: (action) => gm.byDefaults('character.act', { actor: id, action }),
      has: async () => (await gm.ada()).conditions.some((held) => held.id === condition),
      wait: (seconds) => gm.byDefaults('clock.spend', { seconds }),
      timers: async () =>
        (await gm.run('clock.view')).timers.map(({ label }) => label).filter((label) => /Ada/.test(label)),
    };
  }

  it.each([
    ['three-lines', 'hazy'],
    ['warped', 'painless'],
    ['zombie-run', 'painkillers'],
  ])('ends at the sooner of that and its own: %s, %s', async (base, condition) => {
    const brief = await given(base, condition, '1 minute');
    await brief.give();
    await brief.wait(60);
    expect(await brief.has()).toBe(false);
    const long = await given(base, condition, '48 hours');
    await long.give();
    await long.wait(86_400);
    expect([await long.has(), await long.timers()]).toEqual([false, []]);
  });

  it('leaves no timer when the game’s own rule ends it sooner', async () => {
    const gm = await given('three-lines', 'hazy', '1 hour');
    await gm.give();
    await gm.take('company');
    await gm.wait(60);
    expect([await gm.has(), await gm.timers()]).toEqual([false, []]);
  });
});
