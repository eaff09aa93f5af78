import { describe, expect, it } from 'vitest';
import { infinity } from '../../../main/rulesets/infinity/index.ts';
import { aTable } from '../../support/table.ts';
import { aDuellist, aFight, aFoe, holding, mayAct, playOut } from './support.ts';

const [alain, bayard] = [aDuellist('Alain'), aFoe('Bayard')];
const duel = (options) => aFight([alain, bayard], { options });
const THREE_SIDES = ['party', 'foes', 'police'].map((id) => ({ id, name: `The ${id}` }));

describe('with no holder', () => {
  it.each([
    ['physical', 'Quick'],
    ['business', 'Clever'],
    ['social', 'Charming'],
  ])('a %s conflict begins with the %s', (conflict, first) => {
    const fighters = [
      aDuellist('Charming', { sheet: { influence: 13 } }),
      aFoe('Clever', { sheet: { intellect: 13 } }),
      aFoe('Quick', { sheet: { dexterity: 13 } }),
    ];
    expect(mayAct(aFight(fighters, { setting: { conflict } }))).toEqual([first]);
  });

  it('a round takes 10 seconds, or as long as the GM sets', () => {
    const round = (setting) => playOut(aFight([alain, bayard], { setting }), [alain, 'hold'], [bayard, 'hold']).effects;
    expect(round()).toEqual([{ kind: 'spend', seconds: 10 }]);
    expect(round({ roundLength: 2, roundUnit: 'hours' })).toEqual([{ kind: 'spend', seconds: 7200 }]);
  });

  it('the tied act in the GM’s order, and once each', () => {
    expect(mayAct(duel())).toEqual(['Alain', 'Bayard']);
    expect(() => playOut(duel(), [bayard, 'hold'], [bayard, 'hold'])).toThrow('It is not Bayard’s turn.');
  });

  it('someone killed by a tied opponent still acts, and someone slower does not', () => {
    const kill = [alain, 'attack', { roll: 9, inputs: { modifier: 11 } }];
    const { now, log } = playOut(duel(), kill, [bayard, 'attack', { roll: 3 }]);
    expect([now(alain).tracks.wounds, infinity.out(now(bayard), {}), log.at(-1)]).toEqual([3, 'Dead', 'Bayard dies']);
    const slow = aFoe('Slow', { sheet: { dexterity: 10 } });
    expect(infinity.out(playOut(aFight([alain, slow]), kill).now(slow), {})).toBe('Dead');
  });

  it('that last action is at −6 in the playtest edition', () => {
    const kill = [alain, 'attack', { roll: 9, inputs: { modifier: 12 } }];
    const { log } = playOut(duel({ edition: 'playtest' }), kill, [bayard, 'attack', { roll: 7 }]);
    expect(log.at(-2)).toMatch(/− mortally wounded 6 .* = Result 1;/);
  });
});

describe('a Seize', () => {
  const [cleo, dan] = [aDuellist('Cleo'), aDuellist('Dan')];

  it('needs 2 SR, and does its damage either way', () => {
    const after = (roll) => {
      const { state, now } = playOut(duel(), [alain, 'seize', { roll }]);
      return [state.holder, now(bayard).tracks.wounds];
    };
    expect([after(4), after(5)]).toEqual([
      [null, 4],
      ['party', 5],
    ]);
  });

  it('can be made with an interaction', () => {
    const { state } = playOut(duel(), [alain, 'seize', { roll: 5, inputs: { means: 'Intimidate' } }]);
    expect(state.holder).toBe('party');
  });

  it('takes the Initiative from its holder, at +0 through the end of that round', () => {
    const { state, scene } = playOut(
      holding(aFight([alain, bayard]), 'foes', 3),
      [bayard, 'hold'],
      [alain, 'seize', { roll: 8 }],
    );
    expect([scene.fight.round, state.holder, state.advantage]).toEqual([2, 'party', 0]);
  });

  it('that fails is a Press for the holder, and no Counter', () => {
    const { state } = playOut(holding(duel(), 'party'), [alain, 'hold'], [bayard, 'seize', { roll: 3 }]);
    expect(state.advantage).toBe(1);
  });

  it('is refused against a target that the GM finds insignificant', () => {
    expect(() => playOut(duel(), [alain, 'seize', { inputs: { significant: false } }])).toThrow('significant target');
  });

  it('takes half of the active members, whose best Result counts and who all use their action', () => {
    const scene = aFight([alain, cleo, dan, bayard]);
    expect(() => playOut(scene, [alain, 'seize', { inputs: { with: [] } }])).toThrow(
      'A Seize takes half of the faction’s active members, which is 2. Only 1 would take part.',
    );
    const how = { roll: [1, 2], choices: [{ [`resolve ${cleo.id}`]: 'spend' }] };
    const { state, now, log } = playOut(scene, [alain, 'seize', how]);
    expect([state.holder, state.acted, now(bayard).tracks.wounds]).toEqual(['party', [alain.id, cleo.id], 6]);
    expect(log.at(-1)).toContain('best Result 5 (1, 5); Success Rating 2');
  });

  describe('by extras with no Resolve', () => {
    const sheet = { lead: false, resolve: 0, skills: [{ name: 'Trick', attribute: 'intellect', adds: 5 }] };
    const [first, second, third] = ['First', 'Second', 'Third'].map((name) => aFoe(name, { sheet }));
    const seizes = (conflict, how) =>
      playOut(aFight([first, second, third, alain], { setting: { conflict } }), [
        first,
        'seize',
        { roll: [-5, 1], ...how },
      ]);

    it('is made with words, not weapons, in a legal conflict', () => {
      const { state, log } = seizes('business', {});
      expect([state.holder, log[2].split(':')[0]]).toEqual(['foes', 'Second tricks Alain, whose next action is at −4']);
    });

    it('lets each follow a leader who uses words in a fight, or strike instead', () => {
      const inputs = { means: 'Trick' };
      expect(seizes('physical', { inputs, choices: [{ [`means ${second.id}`]: 'Trick' }] }).state.holder).toBe('foes');
      expect(seizes('physical', { inputs }).log[2]).toMatch(/^Second misses Alain \(Rapier\)/);
    });
  });

  it('is refused if an interruption leaves fewer than half to make it', () => {
    const scene = holding(aFight([alain, cleo, dan, aDuellist('Eve'), bayard]), 'foes');
    const kill = [bayard, 'attack', { target: cleo, roll: 9, inputs: { modifier: 11 } }];
    const thinned = playOut(scene, [alain, 'seize'], kill).scene;
    expect(() => playOut(thinned, [alain, 'resolve'])).toThrow('which is 2. Only 1 can still take part.');
    expect(playOut(thinned, [alain, 'resolve', { roll: 5, choices: [true] }]).state.holder).toBe('party');
  });

  it('is blocked once too many have acted, and does not count the dead', () => {
    const late = [
      [cleo, 'hold'],
      [dan, 'hold'],
      [alain, 'seize'],
    ];
    expect(() => playOut(aFight([alain, cleo, dan, bayard]), ...late)).toThrow('Only 1 can still act this round.');
    const dead = aDuellist('Dan', { tracks: { wounds: 20 } });
    expect(playOut(aFight([alain, cleo, dead, bayard]), [alain, 'seize', { roll: 5 }]).state.holder).toBe('party');
  });

  it('by the holder is refused, and if allowed is a plain attack', () => {
    const scene = holding(duel(), 'party', 2);
    expect(() => playOut(scene, [alain, 'seize'])).toThrow('holds the Initiative already');
    const { state } = playOut(scene, [alain, 'seize', { roll: 6, choices: [true] }]);
    expect([state.advantage, state.presses]).toEqual([2, 1]);
  });
});

describe('Advantage', () => {
  const afterRound = (from, own, theirs) =>
    playOut(holding(duel(), 'party', from), [alain, 'attack', { roll: own }], [bayard, 'attack', { roll: theirs }])
      .state;

  it('rises for a Press, stays for a Countered one, and falls with none', () => {
    expect([afterRound(1, 1, -5), afterRound(1, 1, 3), afterRound(1, -5, 3)].map(({ advantage }) => advantage)).toEqual(
      [2, 1, 0],
    );
  });

  it('never falls below 0, and the Initiative is kept', () => {
    expect(afterRound(0, -5, 3)).toMatchObject({ holder: 'party', advantage: 0 });
  });

  it('adds to the holder’s attacks and Defence', () => {
    const { now } = playOut(
      holding(duel(), 'party', 2),
      [alain, 'attack', { roll: 1 }],
      [bayard, 'attack', { roll: 3 }],
    );
    expect([now(alain).tracks.wounds, now(bayard).tracks.wounds]).toEqual([1, 3]);
  });

  it('is not Countered by a blow against a third faction', () => {
    const cop = aFoe('Cop', { side: 'police' });
    const { state } = playOut(
      holding(aFight([alain, bayard, cop], { sides: THREE_SIDES }), 'party'),
      [alain, 'attack', { roll: 1 }],
      [bayard, 'attack', { roll: 2, target: cop }],
      [cop, 'hold'],
    );
    expect(state.advantage).toBe(1);
  });

  it('under the earlier rule rises for each successful attack less each Counter, and still falls with no Press', () => {
    const [cleo, dan] = [aDuellist('Cleo'), aDuellist('Dan')];
    const scene = holding(aFight([alain, cleo, dan, bayard], { options: { advantage: 'attack' } }), 'party', 1);
    const round = (own, theirs) =>
      playOut(scene, ...[alain, cleo, dan].map((who) => [who, 'attack', { roll: own }]), [
        bayard,
        'attack',
        { roll: theirs },
      ]).state.advantage;
    expect([round(0, -5), round(0, 3), round(-5, 3)]).toEqual([4, 3, 0]);
  });

  it('breaks the extras whose Morale it exceeds, but no lead and none of its own side', () => {
    const extra = (name, morale, side) => aFoe(name, { side, sheet: { lead: false, morale } });
    const all = [
      alain,
      extra('Friend', 0, 'party'),
      extra('Timid', 1),
      extra('Steady', 2),
      aFoe('Boss', { sheet: { morale: 0 } }),
    ];
    const holds = all.slice(1).map((who) => [who, 'hold']);
    const { now } = playOut(holding(aFight(all), 'party', 1), [alain, 'attack', { roll: 1 }], ...holds);
    expect(all.map((who) => infinity.out(now(who), {}))).toEqual([null, null, 'Broken', null, null]);
  });

  it('set by the GM takes no action, and never breaks a player character', () => {
    const { state, now } = playOut(duel(), [alain, 'set-initiative', { inputs: { holder: 'foes', advantage: 9 } }]);
    expect([state.holder, state.advantage, state.acted, now(alain).conditions]).toEqual(['foes', 9, [], []]);
  });

  it('is shown on a ladder with a row for each faction, however high it goes', () => {
    const scene = aFight([alain, bayard, aFoe('Cop', { side: 'police' })], { sides: THREE_SIDES });
    for (const advantage of [0, 12]) {
      const [{ steps, rows }] = infinity.fight.displays(holding(scene, 'police', advantage));
      expect(rows.map(({ at }) => steps[at] ?? null)).toEqual([null, null, `+${advantage}`]);
    }
  });
});

describe('the holder', () => {
  const slow = aDuellist('Alain', { sheet: { dexterity: 11 } });
  const quick = aFoe('Bayard', { sheet: { dexterity: 15 } });
  const scene = holding(aFight([slow, quick]), 'party');
  const declared = playOut(scene, [slow, 'wait'], [quick, 'attack', { inputs: { resolve: 'spend' } }]).scene;

  it('goes first, or waits to go later', () => {
    expect(mayAct(scene)).toEqual(['Alain', 'Bayard']);
    expect(mayAct(playOut(scene, [slow, 'wait']).scene)).toEqual(['Bayard', 'Alain']);
  });

  it('has the others declare their actions, with nothing rolled or spent', () => {
    expect(declared.fight.state.declared).toMatchObject({ move: { action: 'attack', target: slow.id } });
    expect([declared.fighters[1].tracks.resolve, mayAct(declared)]).toEqual([3, ['Alain', 'Bayard']]);
  });

  it('may let an action happen, and keep their own', () => {
    const { now, scene: after } = playOut(declared, [slow, 'resolve', { roll: 1 }]);
    expect([now(slow).tracks.wounds, now(quick).tracks.resolve, mayAct(after)]).toEqual([4, 2, ['Alain']]);
  });

  it('interrupts first, so that the declared action suffers for it', () => {
    const { log, now } = playOut(declared, [slow, 'unnerve', { roll: 1 }], [quick, 'resolve', { roll: 1 }]);
    expect([log[0], now(slow).tracks.wounds]).toEqual(['Alain interrupts Bayard', 2]);
  });

  it('stops the action of someone whom the interruption kills', () => {
    const { log, state } = playOut(declared, [slow, 'attack', { roll: 9, inputs: { modifier: 11 } }]);
    expect([log.at(-1), state.declared]).toEqual(['Bayard never gets to attack Alain', null]);
  });

  it('leaves a fresh choice to someone who takes an action back, or whose target is gone', () => {
    expect(playOut(declared, [quick, 'withdraw']).state).toMatchObject({ declared: null, acted: [] });
    const gone = { ...declared, fighters: [aDuellist('Cleo'), quick] };
    expect(playOut(gone, [quick, 'resolve']).log).toEqual(['Bayard can no longer attack Alain, and chooses again']);
  });
});

it('a holder with nobody left in the fight breaks no extras', async () => {
  const gm = await aTable('infinity');
  await gm.byDefaults('roster.join', { text: '1 boss' });
  const { id } = await gm.named('Boss');
  await gm.byDefaults('fight.act', { actor: id, action: 'set-initiative', inputs: { advantage: 4 } });
  await gm.byDefaults('roster.hurt', { ids: [id], amount: 25 });
  await gm.byDefaults('fight.bringIn', {
    joining: [{ creatureId: null, name: 'Street tough', count: 2, side: 'Gang' }],
  });
  while ((await gm.run('fight.view')).round === 1) await gm.byDefaults('roster.nextTurn', {});
  expect((await gm.named('Street tough 1')).out).toBeNull();
});
