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
  async function given(base, condition, lasts, more = '') {
    const gm = await underOwnRules(houseRules(base, `conditions: { ${condition}: { lasts: ${lasts} } }\n${more}`));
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
    ['three-lines', 'enervated'],
    ['warped', 'painless'],
    ['zombie-run', 'painkillers'],
    ['zombie-run', 'down'],
    ['minimal-d6', 'numbed'],
  ])('lasts that long when it is given by hand: %s, %s', async (base, condition) => {
    const gm = await given(base, condition, '10 hours');
    await gm.give();
    expect(await gm.timers()).toHaveLength(1);
    await gm.wait(35_999);
    expect(await gm.has()).toBe(true);
    await gm.wait(1);
    expect([await gm.has(), await gm.timers()]).toEqual([false, []]);
  });

  it('lasts that long when a step gives it', async () => {
    const gm = await given(
      'three-lines',
      'hazy',
      '1 hour',
      'actions: { sip: { when: [outside], do: [{ give: hazy }] } }',
    );
    await gm.take('sip');
    expect(await gm.timers()).toEqual(['Hazy ends for Ada']);
  });

  it('leaves no timer when the game’s own rule ends it sooner', async () => {
    const gm = await given('three-lines', 'hazy', '1 hour');
    await gm.give();
    await gm.take('company');
    await gm.wait(60);
    expect([await gm.has(), await gm.timers()]).toEqual([false, []]);
  });

  it('still sets off its countdown, which ends with it', async () => {
    const gm = await given('minimal-d6', 'stone', '1 hour');
    await gm.give();
    expect(await gm.timers()).toHaveLength(2);
    await gm.wait(3600);
    expect([await gm.has(), await gm.timers()]).toEqual([false, []]);
  });
});
