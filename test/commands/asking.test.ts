import { describe, expect, it } from 'vitest';
import { seedCampaigns } from '../support/seeded.ts';
import { aTable } from '../support/table.ts';

const TABLE = 'Páramo encounters';

/** Amaya strikes first. */
async function aFight() {
  const gm = await aTable();
  await gm.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Zombie', count: 2 }] });
  return gm;
}

const stepOf = async (gm, kind) =>
  (await gm.run('log.view', { lines: 10 })).entries
    .filter(({ latest }) => latest)
    .flatMap(({ steps }) => steps)
    .find((step) => step.kind === kind);

describe('a question', () => {
  it('changes nothing until it is answered', async () => {
    const gm = await aTable();
    const before = gm.exported();
    const reply = await gm.call('travel.move', { to: '7I' }, { realDice: 'all' });
    expect(reply).toMatchObject({ kind: 'asking', question: { kind: 'roll', dice: 'd2', next: 2, owner: 'GM' } });
    expect(gm.exported()).toBe(before);
  });

  it('is asked only of the rolls whose owners use real dice', async () => {
    const gm = await aFight();
    expect((await gm.call('table.roll', { name: TABLE }, { realDice: 'players' })).kind).toBe('done');
    const reply = await gm.call('fight.act', { action: 'attack' }, { realDice: 'players' });
    expect(reply.question).toMatchObject({ owner: 'Amaya', dice: 'd6' });
  });

  it('comes with the app’s rolls so far, which then stand', async () => {
    const gm = await aTable();
    const input = { role: 'npc', name: 'Ana', from: { way: 'rolled' } };
    const first = await gm.call('character.create', input);
    const answer = { kind: 'choice', id: first.question.default };
    await gm.run('dice.roll', { dice: '7d20' });
    const second = await gm.call('character.create', input, {
      answers: { ...first.answers, [first.question.key]: answer },
    });
    expect(first.answers.growth).toMatchObject({ by: 'app', faces: [expect.any(Number)] });
    expect(second.answers.growth).toEqual(first.answers.growth);
  });

  it.each([
    [{ kind: 'faces', dice: 'd6', faces: [7], by: 'hand' }, 'A d6 has no face 7: it shows 1 to 6.'],
    [{ kind: 'faces', dice: 'd6', faces: [1, 2], by: 'hand' }, 'd6 takes 1 face here, not 2.'],
    [{ kind: 'total', dice: 'd6', total: 0 }, 'd6 cannot come to 0.'],
  ])('refuses %j', async (attack, message) => {
    const gm = await aFight();
    const before = gm.exported();
    expect(await gm.refusal('fight.act', { action: 'attack' }, { realDice: 'all', answers: { attack } })).toBe(message);
    expect(gm.exported()).toBe(before);
  });

  it('asks again for each die that an explosion adds', async () => {
    const gm = await aTable();
    const entry = { text: 'Anything', creatures: [] };
    await gm.run('table.add', {
      tables: [{ name: 'Wild', dice: '2d6!', rows: [{ min: 2, max: null, first: null, entry }] }],
    });
    await gm.answering('table.roll', { name: 'Wild' }, [[6, 2], 6, 1]);
    expect((await stepOf(gm, 'roll')).total).toBe(15);
  });
});

it('puts each reason against an action to the GM by itself', async () => {
  const gm = await aFight();
  const { id } = await gm.named('Inés');
  await gm.run('character.edit', { id, tracks: { sp: 0 } });
  await gm.answering('character.act', { actor: id, action: 'cold' }, [true, true, 1]);
  expect((await gm.log()).join(' ')).toMatch(/not Inés’s turn.*no SP left/);
});

describe('overruling', () => {
  it('plays the step again with one value replaced, logs both, and is one undo step', async () => {
    const gm = await aFight();
    await gm.run('fight.act', { action: 'attack', faces: [5] });
    expect((await gm.named('Zombie 1')).out).toBe('Down');
    const felled = gm.exported();

    await gm.run('history.overrule', { key: (await stepOf(gm, 'modifier')).key, answer: { kind: 'value', value: 2 } });
    expect((await gm.log()).at(-1)).toBe(
      'Amaya hits Zombie 1 for 3 (Sword): d6 5 (real dice) − armour 2 (overruled, was 0) = 3; HP 4 → 1',
    );
    await gm.run('history.undo');
    expect(gm.exported()).toBe(felled);
  });

  it('keeps an earlier overruling of the same step, also after a restart', async () => {
    const gm = await aFight();
    await gm.run('fight.act', { action: 'attack', faces: [5] });
    await gm.run('history.overrule', { key: 'armour', answer: { kind: 'value', value: 2 } });
    await gm.restart();
    await gm.run('history.overrule', { key: 'attack', answer: { kind: 'faces', dice: 'd6', faces: [3], by: 'hand' } });
    expect((await gm.log()).at(-1)).toContain('d6 3 (overruled, was 5) − armour 2 (overruled, was 0) = 1; HP 4 → 3');
  });

  it('gives back the first-time entry that the overruled roll had used', async () => {
    const gm = await aTable();
    await gm.run('table.roll', { name: TABLE, faces: [5] });
    const { key, dice } = await stepOf(gm, 'roll');
    await gm.run('history.overrule', { key, answer: { kind: 'total', dice, total: 2 } });
    const { table } = await gm.run('travel.here');
    expect(table.rows.filter((row) => row.firstUsed).map((row) => row.min)).toEqual([2]);
  });

  it('refuses a key that the step never came to', async () => {
    const gm = await aFight();
    await gm.run('fight.act', { action: 'attack', faces: [2] });
    const before = gm.exported();
    expect(await gm.refusal('history.overrule', { key: 'luck', answer: { kind: 'value', value: 1 } })).toMatch(
      /no such roll/,
    );
    expect(gm.exported()).toBe(before);
  });
});

describe('the app’s dice', () => {
  it('fall the same way after an undo, and differently when rolled again', async () => {
    const gm = await aTable();
    const { total } = await gm.run('dice.roll', { dice: 'd1000000' });
    await gm.run('history.undo');
    expect(await gm.run('dice.roll', { dice: 'd1000000' })).toEqual({ total });

    const totals = new Set([total]);
    for (let again = 0; again < 30; again++) {
      await gm.run('history.rollAgain');
      totals.add((await stepOf(gm, 'roll')).total);
    }
    expect(totals.size).toBeGreaterThan(25);
    expect((await gm.log()).filter((line) => line.startsWith('d1000000'))).toHaveLength(1);
  });
});

it('gives tests the same dice each time', async () => {
  const firstRoll = async () => {
    seedCampaigns(7);
    return (await aTable()).run('dice.roll', { dice: 'd1000000' });
  };
  expect(await firstRoll()).toEqual(await firstRoll());
});
