import { describe, expect, it } from 'vitest';
import { shippedRulesets } from '../../main/rulesets/index.ts';
import { wordLine } from '../../shared/log/words.ts';
import { aTable } from '../support/table.ts';
import { aFight } from './support.ts';

const GAMES = shippedRulesets().map(({ id }) => id);
const value = (to) => ({ kind: 'value', value: to });
const stepsOf = (entries) => entries.flatMap(({ id, steps }) => steps.map((step) => ({ ...step, line: id })));
/** A zombie's wounds are on no sheet, so what the log says has changed counts too. */
const harmOf = async (gm) =>
  JSON.stringify([
    (await gm.fighters()).map(({ tracks, sheet, out }) => [tracks, sheet.wounds, out]),
    stepsOf(await gm.latest()).flatMap(({ kind, to }) => (kind === 'changed' ? to : [])),
  ]);
const sizeOf = (step) =>
  ({ roll: step.total, total: step.value, modifier: step.takes ? -step.by : step.by })[step.kind];

/** Takes turns until an attack has hurt someone. Freeform has no attack. */
async function aHit(ruleset) {
  const gm = await aFight(ruleset, { foes: 3 });
  for (let turn = 0; turn < 60; turn++) {
    await gm.takeTurn();
    const lines = await gm.latest();
    if (lines.some(({ text }) => /hits .* for \d|\d damage|takes an? \d+-point|bitten for/.test(text))) return gm;
  }
  throw new Error('Nobody was hurt.');
}

describe.each(GAMES.filter((id) => id !== 'freeform'))('a hit in %s', (ruleset) => {
  it('has every number open to overruling, changes its harm, and keeps the dice before that number', async () => {
    const gm = await aHit(ruleset);
    const [first, harm] = [await gm.latest(), await harmOf(gm)];
    const steps = stepsOf(first.filter(({ action }) => action));
    const numbers = steps.filter((step) => sizeOf(step) !== undefined);
    expect(numbers.filter(({ key }) => key === undefined)).toEqual([]);

    let harmChanged = false;
    for (const step of numbers) {
      const to = sizeOf(step) > 0 ? 0 : 2;
      await gm.byDefaults('history.overrule', { key: step.key, line: step.line, answer: value(to) });
      const again = await gm.latest();
      const replayed = stepsOf(again);
      const overruled = replayed.find(({ key }) => key === step.key);
      expect([Math.abs(sizeOf(overruled)), overruled.was + 0], step.key).toEqual([to, sizeOf(step) + 0]);
      const dicePrior = (all) =>
        all
          .slice(0, all.findIndex(({ key }) => key === step.key) + 1)
          .flatMap(({ kind, shown }) => (kind === 'roll' ? [shown] : []));
      expect(dicePrior(replayed)).toEqual(dicePrior(stepsOf(first)));
      expect(again.map(wordLine).join()).not.toMatch(/NaN|undefined/);
      harmChanged ||= (await harmOf(gm)) !== harm;
      await gm.run('history.undo');
    }
    expect(harmChanged).toBe(true);

    for (const step of numbers.filter(({ kind }) => kind === 'roll')) {
      await gm.byDefaults('history.overrule', { key: step.key, answer: value(200) });
      expect((await gm.latest()).map(wordLine).join()).not.toMatch(/NaN|undefined/);
      await gm.run('history.undo');
    }
  });
});

describe('a hit against armour class', () => {
  async function anAttack(faces) {
    const gm = await aFight('classic-d20');
    const [maud, bandit] = [await gm.named('Maud Harrow'), await gm.named('Bandit')];
    await gm.run('character.edit', { id: bandit.id, tracks: { hp: 40 } });
    const waived = (await gm.nextMove()).actor === maud.id ? [] : [true];
    await gm.answering('character.act', { actor: maud.id, action: 'attack', target: bandit.id }, [...waived, ...faces]);
    const hp = async () => (await gm.named('Bandit')).tracks[0].value;
    const steps = stepsOf(await gm.latest());
    return { gm, hp, steps, damage: steps.findLast(({ kind }) => kind === 'roll') };
  }

  it('can ignore the armour, and keep the roll', async () => {
    const { gm, hp, steps } = await anAttack([7]);
    const before = await hp();
    const { against } = steps.find(({ kind }) => kind === 'compared');
    await gm.answering('history.overrule', { key: against.key, answer: value(10) }, [1]);
    expect((await gm.latest()).map(wordLine).join()).toContain('= 10, needs 10 (overruled, was 12): a hit');
    expect(await hp()).toBeLessThan(before);

    await gm.run('history.overrule', { key: against.key, answer: { kind: 'app' } });
    expect(await hp()).toBe(before);
  });

  it('can do more damage than its die shows, within reason', async () => {
    const { gm, hp, damage } = await anAttack([15, 1]);
    const before = await hp();
    await gm.run('history.overrule', { key: damage.key, answer: value(11) });
    expect(await hp()).toBe(before - 10);
    for (const to of [-1, 201]) {
      expect(await gm.refusal('history.overrule', { key: damage.key, answer: value(to) })).toContain('0 to 200');
    }
  });

  it('is not locked by loose rolls, notes and rulings after it, which all stand', async () => {
    const { gm, hp, damage } = await anAttack([15, 1]);
    const { total } = await gm.run('dice.roll', { dice: 'd1000000' });
    const note = await gm.run('note.add', { name: 'Loose ends' });
    await gm.run('ruling.add', { text: 'Swords bite deep.', action: 'attack' });
    const [before, exported] = [await hp(), gm.exported()];
    expect((await gm.entries()).find(({ id }) => id === damage.line).overrulable).toBe(true);

    await gm.run('history.overrule', { key: damage.key, line: damage.line, answer: value(4) });
    expect(await hp()).toBe(before - 3);
    const log = (await gm.log()).join('\n');
    expect(log.match(/Maud Harrow attacks/g)).toHaveLength(1);
    expect(log).toMatch(/d1000000 = [^]*Swords bite deep[^]*overruled, was 1/);
    expect((await gm.run('dice.roll', { dice: 'd1000000' })).total).not.toBe(total);
    expect((await gm.run('note.add', { name: 'More' })).id).not.toBe(note.id);

    for (let step = 0; step < 3; step++) await gm.run('history.undo');
    expect(gm.exported()).toBe(exported);
  });

  it('is locked once play has moved on', async () => {
    const { gm, damage } = await anAttack([15, 1]);
    await gm.run('character.edit', { id: (await gm.named('Bandit')).id, tracks: { hp: 1 } });
    expect((await gm.entries()).filter(({ overrulable }) => overrulable)).toEqual([]);
    const late = { key: damage.key, line: damage.line, answer: value(4) };
    expect(await gm.refusal('history.overrule', late)).toContain('Play has moved on');
  });
});

it('overrules the loose roll that was clicked, of several', async () => {
  const gm = await aTable('freeform');
  for (const dice of ['d4', 'd6', 'd8']) await gm.run('dice.roll', { dice });
  for (const [dice, to] of [
    ['d6', 60],
    ['d4', 40],
    ['d6', 61],
    ['d8', 80],
  ]) {
    const { id } = (await gm.run('log.view', { lines: 9 })).entries.find(({ text }) => text.startsWith(dice));
    await gm.run('history.overrule', { key: 'dice', line: id, answer: value(to) });
  }
  expect((await gm.log(4)).map((line) => line.split(':')[0])).toEqual(['Session 1', 'd4 = 40', 'd6 = 61', 'd8 = 80']);
});

describe.each(GAMES)('real dice for the players in %s', (ruleset) => {
  it('asks for the party’s rolls alone, and rolls the foes’ itself', async () => {
    const gm = await aFight(ruleset, { foes: 3 });
    const party = (await gm.fighters()).filter(({ role }) => role === 'pc').map(({ name }) => name);
    const asked = new Set();
    for (let turn = 0; turn < 14 && (await gm.nextMove()); turn++) {
      const move = { ...(await gm.nextMove()), ...(ruleset === 'freeform' && { inputs: { dice: 'd6' } }) };
      let reply = await gm.call('character.act', move, { realDice: 'players' });
      while (reply.kind === 'asking') {
        const { kind, key, owner, default: id } = reply.question;
        if (kind === 'roll') asked.add(owner);
        const answer = { roll: { kind: 'app' }, choice: { kind, id }, form: { kind, values: {} } }[kind];
        const answers = { ...reply.answers, [key]: answer ?? { kind: 'allow' } };
        reply = await gm.call('character.act', move, { realDice: 'players', answers });
      }
      expect(reply.kind).toBe('done');
    }
    expect(asked.size).toBeGreaterThan(0);
    expect([...asked].filter((owner) => ![...party, 'The party'].includes(owner))).toEqual([]);
  });
});
