import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

/** The last line that the GM reads above the question for real dice. */
async function whileRolling(gm, name, input, answers = {}) {
  const { question, soFar } = await gm.call(name, input, { realDice: 'all', answers });
  if (question.kind === 'forbidden')
    return whileRolling(gm, name, input, { ...answers, [question.key]: { kind: 'allow' } });
  expect(question).toMatchObject({ kind: 'roll' });
  return soFar.at(-1).text;
}

describe('a line that waits for its roll tells no outcome', () => {
  it.each(['minimal-d6', 'three-lines', 'classic-d20', 'freeform'])('for morale in %s', async (ruleset) => {
    const gm = await aTable(ruleset);
    const { id } = await gm.run('follower.hire', { name: 'Pell' });
    expect(await whileRolling(gm, 'follower.testMorale', { id })).toMatch(/^Pell tests morale$|^Pell’s morale$/);
  });

  it.each([
    ['three-lines', 'save', /^\S+ \S+ tries to save/],
    ['zombie-run', 'panic', /tests for panic$/],
  ])('in %s, for %s', async (ruleset, action, words) => {
    const gm = await aTable(ruleset);
    const [{ id: actor }] = (await gm.run('character.list')).filter(({ role }) => role === 'pc');
    expect(await whileRolling(gm, 'character.act', { actor, action })).toMatch(words);
  });

  it('for a save that is forced in Three Lines', async () => {
    const gm = await aTable('three-lines');
    await gm.byDefaults('fight.bringIn', { joining: [{ creatureId: null, name: 'Thug', count: 1, side: 'foes' }] });
    const { acting, fighters } = await gm.run('fight.view');
    const { id: actor, offers } = fighters.find(({ id }) => id === acting[0]);
    const [target] = offers.find(({ id }) => id === 'force-save').targets;
    const move = { actor, action: 'force-save', target };
    expect(await whileRolling(gm, 'character.act', move)).toContain('tries to overcome');
  });
});
