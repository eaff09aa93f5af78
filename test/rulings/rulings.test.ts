import { describe, expect, it } from 'vitest';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { bearingOn } from '../../renderer/rulings/bearing.ts';
import { aTable } from '../support/table.ts';
import { aFight } from './support.ts';

describe.each(shippedRulesets().map(({ id }) => id))('a ruling in %s', (ruleset) => {
  it('is offered for the action just taken, and comes back with that action alone', async () => {
    const gm = await aFight(ruleset, { foes: 2 });
    const move = await gm.nextMove();
    const { offers } = (await gm.fighters()).find(({ id }) => id === move.actor);
    await gm.takeTurn();
    const { latest } = await gm.run('ruling.subjects');
    expect(latest.action).toBe(move.action);

    await gm.run('ruling.add', { text: 'Not under water.', action: latest.action });
    const rulings = await gm.run('ruling.list');
    const reminded = offers.filter((offer) => bearingOn(rulings, { offer, inputs: {} }).length > 0);
    expect(reminded.map(({ id }) => id)).toEqual([move.action]);
  });
});

describe('rulings', () => {
  it('are logged, edited, removed, brought back by undo, and kept through a restart', async () => {
    const gm = await aTable('classic-d20');
    const { id } = await gm.run('ruling.add', { text: ' No shield. ', action: 'attack', onlyWith: 'Flail' });
    expect(await gm.log(1)).toEqual(['Ruling on Attack (Flail): No shield.']);
    await gm.run('ruling.edit', { id, text: 'Ignores the shield.' });
    await gm.run('ruling.remove', { id });
    expect(await gm.refusal('ruling.edit', { id, text: 'Late' })).toBe('That ruling has been removed.');
    await gm.run('history.undo');
    await gm.restart();
    expect(await gm.run('ruling.list')).toEqual([
      { id, text: 'Ignores the shield.', action: 'attack', actionLabel: 'Attack', onlyWith: 'Flail', session: 1 },
    ]);
  });

  it('refuse an empty text and an unknown action', async () => {
    const gm = await aTable('classic-d20');
    expect(await gm.refusal('ruling.add', { text: '  ' })).toBeDefined();
    expect(await gm.refusal('ruling.add', { text: 'No.', action: 'fly' })).toBe('These rules have no action “fly”.');
    expect(await gm.run('ruling.list')).toEqual([]);
  });

  it('on an action are shown at its namesake, as a monster’s attack is a character’s', async () => {
    const gm = await aTable('classic-d20');
    const { actions } = await gm.run('ruling.subjects');
    const [one, other] = actions.filter(({ label }) => label === 'Attack');
    await gm.run('ruling.add', { text: 'Not under water.', action: one.id });
    const rulings = await gm.run('ruling.list');
    const reminded = actions.filter((action) => bearingOn(rulings, { offer: { ...action, inputs: [] } }).length > 0);
    expect(reminded).toEqual([one, other]);
  });

  it('can be for one kind in a horde', async () => {
    const gm = await aTable('zombie-run');
    await gm.byDefaults('roster.join', { text: '2 Bloater and 2 Walker' });
    const target = (await gm.run('fight.view')).fighters.find(({ side }) => side === 'foes');
    const move = { offer: { id: 'shoot', inputs: [] }, inputs: {}, target };
    const shown = (onlyWith) => bearingOn([{ action: null, onlyWith }], move).length === 1;
    expect(['Bloater', 'walkers', 'horde', 'Runner'].map(shown)).toEqual([true, true, true, false]);
  });

  it('can be for one creature, weapon or spell', () => {
    const options = ['Sword', 'Bow'].map((label) => ({ id: label.toLowerCase(), label }));
    const offer = { id: 'attack', label: 'Attack', inputs: [{ id: 'weapon', kind: 'choice', options }] };
    const items = ['Sword', 'Shield'].map((name) => ({ name, equipped: true }));
    const actor = { name: 'Wren', items, tracks: [], sheet: { skills: [{ name: 'Stealth' }] } };
    const move = { offer, inputs: { weapon: 'bow' }, actor, target: { name: 'Goblin 12', tracks: [] } };
    const shown = (onlyWith, action = 'attack') => bearingOn([{ action, onlyWith }], move).length === 1;
    expect(['bow', 'Wren', 'goblin', 'Goblins', 'Shield'].filter((word) => !shown(word))).toEqual([]);
    expect(['Sword', 'Goblin 1', 'gob', 'Stealth'].filter((word) => shown(word))).toEqual([]);
    expect([shown('Wren', null), shown('Wren', 'cast'), shown('', null)]).toEqual([true, false, false]);
  });
});
