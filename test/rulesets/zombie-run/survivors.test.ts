import { describe, expect, it } from 'vitest';
import { zombieRun } from '../../../main/rulesets/zombie-run/index.ts';
import { defaultsOf } from '../../../shared/ruleset.ts';
import { aFighter, aSurvivor, atPeace, conditionsOf, expected, facing, run, statOf, stepsOf, take } from './support.ts';

const [points, rolled] = zombieRun.creation;
const review = (values) => points.review({ ...defaultsOf(points.fields({})), ...values }, {});

describe('a test', () => {
  const successes = (play) => stepsOf(play).find((step) => step.key === 'successes').value;
  const botched = (play) => play.ask.lines[0].text.includes('critical failure');
  const roll = (sheet, faces, inputs = {}) => {
    const ada = aSurvivor(sheet);
    const result = take(atPeace([ada]), ada, 'test', { faces, inputs });
    return { ...result, ada: result.now(ada), text: result.lines[0].text };
  };

  it.each([
    [3, 1.2, 19 / 27, 0.209105],
    [5, 2, 0.868313, 0.198353],
  ])(
    'with a pool of %i has a mean of %f successes, and known chances of one and of a critical failure',
    (pool, mean, some, critical) => {
      const ada = aSurvivor({ awareness: 2, driving: pool - 2 });
      const odds = (measure) => expected(atPeace([ada]), ada, 'test', { inputs: { skill: 'driving' } }, measure);
      expect(odds(successes)).toBeCloseTo(mean, 6);
      expect(odds((play) => successes(play) > 0)).toBeCloseTo(some, 6);
      expect(odds(botched)).toBeCloseTo(critical, 6);
    },
  );

  it('counts a re-rolled 1, and can succeed and fail critically at once', () => {
    expect(roll({ awareness: 2 }, [6, 1, 1]).text).toBe('Ada gets 1 success at Awareness, with a critical failure');
  });

  it('rolls nothing when a modifier takes every die', () => {
    expect(roll({}, [], { modifier: -3 }).text).toBe('Ada fails at Awareness');
  });

  it('rolls 5s again for a point of Luck', () => {
    const { text, ada } = roll({ luck: 2 }, [5, 5, 2], { luck: 'luck' });
    expect([text, ada.tracks.luck]).toEqual(['Ada gets 2 successes at Awareness', 1]);
  });

  it('keeps its 1s and re-rolls the rest for a point of bad luck', () => {
    const { text, ada } = roll({ awareness: 3, luck: -1 }, [1, 5, 5, 2, 3], { luck: 'badLuck' });
    expect([text, ada.tracks.badLuck]).toEqual(['Ada fails at Awareness, with a critical failure', 0]);
  });

  it('wastes no bad luck on a failure', () => {
    expect(roll({ luck: -1 }, [3], { luck: 'badLuck' }).ada.tracks.badLuck).toBe(1);
  });
});

describe('Luck', () => {
  it.each([
    [1, 'fortune', 'Ada has no Luck left in this scene.'],
    [-1, 'misfortune', 'Ada has no bad luck left in this scene.'],
  ])('of %i pays for one %s', (luck, action, refusal) => {
    const ada = aSurvivor({ luck });
    expect(() => take(take(atPeace([ada]), ada, action).scene, ada, action)).toThrow(refusal);
  });
});

describe('Panic', () => {
  const rollPanic = (panic, face) => {
    const ada = aSurvivor({ panic });
    return conditionsOf(take(atPeace([ada]), ada, 'panic', { faces: [face] }).now(ada));
  };

  it('freezes at 1 or less, routs at 2 to 4, and holds at 5', () => {
    expect([rollPanic(-3, 2), rollPanic(0, 1), rollPanic(0, 2), rollPanic(1, 3), rollPanic(0, 5)]).toEqual([
      ['frozen'],
      ['frozen'],
      ['fleeing'],
      ['fleeing'],
      [],
    ]);
  });

  it('of +3, rolling 5, stands and rallies 2 who would flee, and none who are frozen', () => {
    const ada = aSurvivor({ panic: 3, reaction: 5, faced: false });
    const others = ['Bo', 'Cy', 'Di', 'Ed'].map((name) => aFighter(name));
    const choices = [others[2], others[0]].map(({ id }) => String(id));
    const { scene } = facing([ada, ...others], 1, 'far', { faces: [5, 2, 3, 4, 1], choices });
    expect(scene.fighters.slice(0, 5).map(conditionsOf)).toEqual([[], [], ['fleeing'], [], ['frozen']]);
  });

  it('is rolled again at the start of a turn, which those who still panic lose', () => {
    const ada = aFighter('Ada');
    expect(facing(ada, 1, 'far', { faces: [1, 5] }).scene.fight.turn).toBe(ada.id);
    const { scene, horde } = facing(ada, 2, 'close', { faces: [1, 3] });
    expect(scene.fight.turn).toBe(horde.id);
    expect(scene.fighters[1].sheet.zombies.map(({ range }) => range)).toEqual(['short', 'short']);
  });
});

describe('wounds', () => {
  const hurt = (wounds, more) =>
    aSurvivor({ physique: 3, knowledge: 2, medicine: 1 }, [], { tracks: { wounds }, ...more });

  it('leave Physique 3 with 9 wounds a speed of 1', () => {
    expect([0, 2, 9].map((wounds) => statOf(hurt(wounds), 'speed'))).toEqual(['8 ft', '6 ft', '1 ft']);
  });

  it('incapacitate on reaching 10 + Physique', () => {
    expect([12, 13].map((wounds) => zombieRun.out(hurt(wounds), {}))).toEqual([null, 'Incapacitated']);
  });

  it('do neither under painkillers', () => {
    const ada = hurt(13, { conditions: ['painkillers'] });
    expect([zombieRun.out(ada, {}), statOf(ada, 'speed')]).toEqual([null, '8 ft']);
  });

  it('heal by one for each success at Medicine, once a scene', () => {
    const ada = hurt(5);
    const after = take(atPeace([ada]), ada, 'treat', { faces: [5, 5, 2] });
    expect(after.now(ada).tracks.wounds).toBe(3);
    expect(() => take(after.scene, ada, 'treat')).toThrow('Ada has been treated already in this scene.');
  });

  it('are not treated in danger', () => {
    const ada = hurt(5);
    expect(() => take(facing(ada, 1, 'far').scene, ada, 'treat')).toThrow('only out of danger');
  });
});

describe('point buy', () => {
  const ranks = {
    physique: 4,
    coordination: 2,
    knowledge: 2,
    awareness: 2,
    reaction: 2,
    fighting: 4,
    shooting: 3,
    luck: -3,
  };

  it('charges exactly 25 for Physique 4, the rest at 2, Fighting 4, Shooting 3 and Luck −3', () => {
    expect(review(ranks)).toEqual({ summary: '25 of 25 spent: 0 points left', faults: [] });
    expect(review({ ...ranks, panic: 1 }).faults).toEqual(['That costs 26 points, and there are only 25.']);
  });

  it('refuses a second attribute at 4', () => {
    expect(review({ physique: 4, reaction: 4 }).faults).toEqual([
      'Only one attribute may start above 3, not Physique and Reaction.',
    ]);
  });

  it('allows one attribute at 5 and two skills at 4, and no more', () => {
    expect(review({ physique: 5, driving: 4, science: 4 }).faults).toEqual([]);
    expect(review({ driving: 4, science: 4, survival: 4 }).faults[0]).toContain('Only two skills');
    expect(review({ driving: 5 }).faults).toEqual(['No skill may start above 4: lower Driving.']);
  });

  it('made each ready survivor', () => {
    const ready = zombieRun.kit.cast.filter(({ role }) => role === 'pc');
    expect(ready.map(({ sheet }) => review(sheet))).toEqual(Array(4).fill(review(ranks)));
  });
});

describe('a rolled survivor', () => {
  it('trades 6s and 1s for traits, re-rolls a repeated skill, and passes on the point of a rank of 6', () => {
    const ada = aFighter('Ada');
    const faces = [[6, 1, 3, 4, 2], 3, [3, 3, 4], 6, [6, 2, 1], [2, 3]].flat();
    const choices = ['panic', 'luck', '2', 'again', 'science', 'shooting'];
    const made = run(atPeace([ada]), (play) => rolled.run(play, ada.id, {}), { faces, choices }).now(ada);
    expect(made.sheet).toMatchObject({ physique: 5, coordination: 1, knowledge: 3, awareness: 4, reaction: 2 });
    expect(made.sheet).toMatchObject({ panic: 1, luck: -1, fighting: 5, shooting: 3, science: 1, driving: 0 });
    expect(made.items.map(({ name }) => name)).toEqual(['Soap']);
  });

  it('may take another skill in place of a repeat', () => {
    const ada = aFighter('Ada');
    const script = { faces: [[2, 2, 2, 2, 2], 2, [3, 3], [4, 2], [1, 1]].flat(), choices: ['2', 'sneaking'] };
    const made = run(atPeace([ada]), (play) => rolled.run(play, ada.id, {}), script).now(ada);
    expect(made.sheet).toMatchObject({ fighting: 4, sneaking: 2 });
  });

  it('puts at most 5 of 6 skills in one group', () => {
    const ada = aFighter('Ada');
    const faces = [[2, 2, 2, 2, 2], 6, [1, 2, 3, 4, 5], 1, [1, 1, 1, 1, 1, 1], [1, 1]].flat();
    const { lines } = run(atPeace([ada]), (play) => rolled.run(play, ada.id, {}), { faces, choices: ['5'] });
    expect(lines[1].steps.find(({ kind }) => kind === 'chose').options.map(({ id }) => id)).toEqual([
      '5',
      '4',
      '3',
      '2',
      '1',
    ]);
  });
});

describe('starting gear', () => {
  const gear = (luck, faces, choices = []) => {
    const ada = aFighter('Ada');
    const { items } = run(atPeace([ada]), (play) => points.run(play, ada.id, { luck }), { faces, choices }).now(ada);
    return items.map(({ name, count, values }) => `${name} ${values.loaded ?? count}`);
  };

  it.each([
    [-5, [1, 1], [], ['Flask of brine 1']],
    [0, [1, 1], [], ['Tin of beans 1']],
    [0, [3, 4], [], ['Crossbow 1', 'Bolts and arrows 1']],
    [1, [3, 4], [], ['Double barrel 1']],
    [2, [3, 4], [], ['Scoped rifle 0']],
    [0, [5, 6, 2, 5], ['batteries'], ['AA batteries 2', '9-volt batteries 5']],
    [0, [6, 6], [], ['Utility belt, with shark repellent 1']],
    [1, [6, 6, 2, 2, 2, 3], ['1'], ['Cowboy hat 1']],
    [2, [6, 6, 2, 2, 2, 3, 3, 3], ['2'], ['Fine shirt 1']],
    [3, [6, 6, 2, 2, 2, 3], [], ['Soap 1', 'Cowboy hat 1']],
    [4, [6, 6, 2, 2, 2, 3, 3, 3], ['1'], ['Soap 1', 'Fine shirt 1']],
    [5, [6, 6, 2, 2, 2, 3, 3, 3], [], ['Soap 1', 'Cowboy hat 1', 'Fine shirt 1']],
  ])('with Luck %i and the dice %j follows the table', (luck, faces, choices, items) => {
    expect(gear(luck, faces, choices)).toEqual(items);
  });
});

describe('experience', () => {
  it('is a d6 a scene, for the living', () => {
    const party = [aSurvivor({ scenes: 3 }), aSurvivor({}, [], { name: 'Bo', conditions: ['dead'] })];
    const { scene } = take(atPeace(party), party[0], 'end-episode', { faces: [1, 4, 6] });
    expect(scene.fighters.map(({ tracks }) => tracks.xp)).toEqual([11, 0]);
    expect(scene.fighters[0].sheet.scenes).toBe(0);
  });

  it.each([
    ['science', 5, 1],
    ['shooting', 3, 4],
    ['physique', 6, 3],
  ])('raises %s for %i', (rating, cost, rank) => {
    const buy = (xp) => {
      const ada = aSurvivor({ shooting: 3, physique: 2 }, [], { tracks: { xp } });
      return take(atPeace([ada]), ada, 'advance', { inputs: { rating } }).now(ada);
    };
    expect(buy(cost)).toMatchObject({ sheet: { [rating]: rank }, tracks: { xp: 0 } });
    expect(() => buy(cost - 1)).toThrow(`costs ${cost} XP`);
  });
});
