import { describe, expect, it } from 'vitest';
import { aDuellist, aFight, aFoe, atPeace, expected, injury, playOut, statOf, take } from './support.ts';

const EVEN = { skill: 'Melee', rating: 10 };
const tries = (who, roll, inputs = {}, options = {}) =>
  playOut(atPeace([who], options), [who, 'challenge', { roll, inputs: { ...EVEN, ...inputs } }]);

describe('a Challenge', () => {
  const alain = aDuellist('Alain');
  const OUTCOMES = ['Failure', 'Complication', 'Success', 'Solid Success', 'Spectacular Success'];
  const inHundred = (words, inputs = {}) =>
    Math.round(
      100 *
        expected(atPeace([alain]), alain, 'challenge', { inputs: { ...EVEN, ...inputs } }, (play) =>
          play.ask.lines[0].text.includes(words),
        ),
    );

  it('at even odds gives 45 Failures, 10 Complications, 30 Successes, 15 Solid and no Spectacular', () => {
    expect(OUTCOMES.map((name) => inHundred(`for a ${name}`))).toEqual([45, 10, 30, 15, 0]);
  });

  it('with Resolve gives 21, 7, 36, 30 and 6', () => {
    expect(OUTCOMES.map((name) => inHundred(`for a ${name}`, { resolve: 'spend' }))).toEqual([21, 7, 36, 30, 6]);
  });

  it('adds the Skill Rating and a modifier, and takes off the Challenge Rating', () => {
    expect(tries(alain, 4, { modifier: 2 }).log).toEqual([
      'Alain tries Melee, for a Solid Success: d10-d10 [5 1] 4 (real dice) + Melee 10 (Dexterity bonus 3, adds 7) + modifier 2 − Challenge 10 = Result 6; Success Rating 2',
    ]);
  });

  it('brings a Disaster on double 1 to 5 and a Breakthrough on double 6 to 10, whatever the Result', () => {
    const doubles = (face, rating) =>
      take(atPeace([alain]), alain, 'challenge', { inputs: { ...EVEN, rating }, faces: [face, face] }).lines[0].text;
    expect(doubles(5, 8)).toBe('Alain tries Melee, for a Success, and doubles bring a Disaster');
    expect(doubles(6, 12)).toBe('Alain tries Melee, for a Failure, and doubles bring a Breakthrough');
    expect([inHundred('Disaster'), inHundred('Breakthrough')]).toEqual([5, 5]);
  });

  it('takes Result 6 for 2 SR and 11 for 3 SR in the playtest edition', () => {
    const rated = (result) => tries(alain, 1, { modifier: result - 1 }, { edition: 'playtest' }).log[0].at(-1);
    expect([5, 6, 10, 11].map(rated)).toEqual(['1', '2', '2', '3']);
  });

  it('uses the bonus alone, a fifth of the score rounded up, for an attribute or an untrained skill', () => {
    const bonuses = ['spirit', 'strength', 'endurance', 'dexterity'].map(
      (id) => tries(alain, 1, { skill: `attribute ${id}` }).lines[0].steps[1].by,
    );
    expect(bonuses).toEqual([1, 2, 2, 3]);
    expect(tries(alain, 1, { skill: 'Stealth' }).log[0]).toContain('+ Stealth 3 (Dexterity bonus 3, untrained)');
  });

  it('gains a Stunt’s bonus with its one skill', () => {
    const gifted = aDuellist('Alain', { sheet: { stunts: [{ name: 'Flourish', skill: 'melee', bonus: 2 }] } });
    expect(tries(gifted, 1).log[0]).toContain('+ Stunt 2 (Flourish) − Challenge 10 = Result 3');
    expect(tries(gifted, 1, { skill: 'Intimidate' }).log[0]).not.toContain('Stunt');
  });

  it('gains 5 from Resolve where a Distinction applies, for the one point', () => {
    const born = aDuellist('Alain', { sheet: { distinctions: [{ name: 'Born to It', area: 'Duels' }] } });
    const { log, now } = tries(born, 1, { resolve: 'distinction 1' });
    expect(log[0]).toContain('+ Resolve 5 (Born to It) − Challenge 10 = Result 6');
    expect(now(born).tracks.resolve).toBe(2);
  });

  it('refuses Resolve when none is left, unless the GM allows it', () => {
    const spent = aDuellist('Alain', { tracks: { resolve: 0 } });
    const how = { roll: 1, inputs: { ...EVEN, resolve: 'spend' } };
    expect(() => playOut(atPeace([spent]), [spent, 'challenge', how])).toThrow('Alain has no Resolve left');
    const { log, now } = playOut(atPeace([spent]), [spent, 'challenge', { ...how, choices: [true] }]);
    expect([log[1].includes('Result 4'), now(spent).tracks.resolve]).toEqual([true, 0]);
  });

  it('costs the faltering a Wound outside a fight, unless the GM waives it', () => {
    const weak = aDuellist('Alain', { tracks: { wounds: 10 } });
    expect([true, false].map((strain) => tries(weak, 1, { strain }).now(weak).tracks.wounds)).toEqual([11, 10]);
  });
});

describe('an attack', () => {
  const [alain, bayard] = [aDuellist('Alain'), aFoe('Bayard')];
  const strikes = (roll, target = bayard, how = {}, options = {}) =>
    playOut(aFight([alain, target], { options }), [alain, 'attack', { roll, ...how }]);

  it('sets Skill Rating and Damage against Skill Rating and Toughness, and deals its Result in Wounds', () => {
    expect(['attack', 'defence', 'damage', 'toughness'].map((id) => statOf(alain, id)).join()).toBe('21,21,11,11');
    expect(strikes(3).log).toEqual([
      'Alain hits Bayard for 3 Wounds (Rapier): d10-d10 [4 1] 3 (real dice) + Attack 21 (Melee 10, Strength 9, Rapier 2) − Defence 21 (Melee 10, Endurance 10, Padding 1) = Result 3; Wounds 0 → 3',
    ]);
  });

  it('glances at Result 0', () => {
    const { log, now } = strikes(0);
    expect([log[0].includes('glancing blow'), now(bayard).tracks.wounds]).toEqual([true, 0]);
  });

  it('with a firearm has a fixed Damage, and is met by Dodge', () => {
    const gunman = aDuellist('Alain', { kit: ['Pistol'] });
    expect(playOut(aFight([gunman, bayard]), [gunman, 'attack', { roll: 1 }]).log[0]).toContain(
      '+ Attack 15 (Firearms 3, Pistol 12) − Defence 14 (Dodge 3, Endurance 10, Padding 1) = Result 2',
    );
  });

  it.each([
    ['current', [4, 5, 9, 10, 14, 15, 19, 20]],
    ['playtest', [5, 6, 10, 11, 15, 16, 20, 21]],
  ])('leaves its target in the bands of the %s edition', (edition, totals) => {
    const states = totals.map((wounds) => statOf(aFoe('B', { tracks: { wounds } }), 'state', { edition }));
    expect(states.join()).toBe('Scratched,Hurt,Hurt,Faltering,Faltering,Dying,Dying,Dead');
  });

  it('gives one Injury of the band that it reaches, which the GM names', () => {
    const { now } = strikes(9, bayard, { inputs: { modifier: 2 }, choices: [{ name: 'Slit belly' }] });
    expect(now(bayard).sheet.injuries).toEqual([injury('Slit belly', 'severe')]);
  });

  it('gives no Injury within a band, and a second of one severity on reaching it again', () => {
    const hurt = (wounds) => aFoe('B', { tracks: { wounds }, sheet: { injuries: [injury('Bruise', 'moderate')] } });
    const injuriesAfter = (target) =>
      strikes(2, target)
        .now(target)
        .sheet.injuries.map(({ severity }) => severity);
    expect([injuriesAfter(hurt(5)), injuriesAfter(hurt(3))]).toEqual([['moderate'], ['moderate', 'moderate']]);
  });
});

describe('burned hands and a sprained ankle', () => {
  const injuries = [injury('Burned hands', 'moderate'), injury('Sprained ankle', 'severe')];
  const [hurt, foe] = [aDuellist('Alain', { sheet: { injuries }, kit: ['Pistol'] }), aFoe('Bayard')];
  const shoots = (ticks, options) =>
    playOut(aFight([hurt, foe], { options }), [hurt, 'attack', { roll: -1, choices: ticks ? [ticks] : [] }]);

  it('are −5 to shooting prone', () => {
    expect(shoots({ 'hampers 1': true }).log[0]).toMatch(/− Injuries 5 \(Burned hands\) .* = Result −5/);
  });

  it('are −10 to shooting on the move', () => {
    expect(shoots({ 'hampers 1': true, 'hampers 2': true }).log[0]).toMatch(/− Injuries 10 .* = Result −10/);
  });

  it('give a melee attacker +10', () => {
    const how = { roll: -9, choices: [{ 'exposes 1': true, 'exposes 2': true }] };
    expect(playOut(aFight([hurt, foe]), [foe, 'attack', how]).log[0]).toMatch(
      /\+ target’s Injuries 10 \(Burned hands, Sprained ankle\) .* = Result 2/,
    );
  });

  it('cost nothing unless ticked, and the log says so', () => {
    expect(shoots({}).log[0]).toContain('(no Injury penalty: Burned hands and Sprained ankle not relevant)');
  });

  it('start the next attack with the ticks of the last', () => {
    const { log } = playOut(shoots({ 'hampers 2': true }).scene, [foe, 'hold'], [hurt, 'attack', { roll: -1 }]);
    expect(log.at(-1)).toContain('− Injuries 5 (Sprained ankle)');
  });

  it('change no roll in the playtest edition', () => {
    expect(shoots(null, { edition: 'playtest' }).log[0]).not.toContain('Injur');
  });
});

describe('faltering and dying', () => {
  const foe = aFoe('Bayard');

  it('make each action but Hold cost a Wound, with no flat penalty and no Injury', () => {
    const alain = aDuellist('Alain', { tracks: { wounds: 14 } });
    const { log, now } = playOut(aFight([alain, foe]), [alain, 'attack', { roll: 2 }]);
    expect([now(alain).tracks.wounds, now(alain).sheet.injuries, now(foe).tracks.wounds]).toEqual([15, [], 2]);
    expect(log[0]).toBe('Alain is faltering, and the action costs a Wound: effort 1; Wounds 14 → 15');
    expect(playOut(aFight([alain, foe]), [alain, 'other']).now(alain).tracks.wounds).toBe(15);
    expect(playOut(aFight([alain, foe]), [alain, 'hold']).now(alain).tracks.wounds).toBe(14);
  });

  it('cost the dying a Wound as each round begins, and stop an action whose cost kills', () => {
    const alain = aDuellist('Alain', { tracks: { wounds: 18 } });
    const scene = aFight([alain, foe]);
    expect(scene.fighters[0].tracks.wounds).toBe(19);
    expect(playOut(scene, [alain, 'attack']).log.at(-1)).toBe('Alain dies');
  });
});

describe('an interaction', () => {
  const [alain, bayard] = [aDuellist('Alain'), aFoe('Bayard')];

  it('gives −2 for each SR on the target’s next action alone, which Hold does not use up', () => {
    const { log } = playOut(
      aFight([alain, bayard]),
      [alain, 'unnerve', { roll: 5 }],
      [bayard, 'hold'],
      [bayard, 'attack', { roll: 1 }],
      [alain, 'hold'],
      [bayard, 'attack', { roll: 1 }],
    );
    expect(log[0]).toMatch(/^Alain intimidates Bayard, whose next action is at −4: .* − resistance 5 \(Intimidate 5\)/);
    expect(log.filter((line) => line.includes('(Rapier)')).map((line) => /Result (.?\d)/.exec(line)[1])).toEqual([
      '−3',
      '1',
    ]);
  });

  it('is resisted at the value on the sheet, where there is one', () => {
    const stoic = aFoe('Bayard', { sheet: { resists: 9 } });
    const { log } = playOut(aFight([alain, stoic]), [alain, 'unnerve', { roll: 5, inputs: { means: 'Taunt' } }]);
    expect(log[0]).toMatch(/^Alain fails to taunt Bayard: .* − resistance 9 \(from the sheet\) = Result −2/);
  });
});
