import { describe, expect, it } from 'vitest';
import { canPlaytest, mergeTallies, playFight, playFights } from '../../main/engine/playtest/index.ts';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { Refusal } from '../../shared/failure.ts';
import { wordLine } from '../../shared/log/words.ts';
import { typicalFight } from '../../shared/playtest.ts';
import { fourASide, partyOf, playableIds, scenarioOf } from './four-a-side.ts';

const d6 = rulesetNamed('minimal-d6');
const duel = (more = {}) => scenarioOf('minimal-d6', [['Deserter'], ['Deserter']], more);
const textsOf = (ruleset, scenario, index = 0) =>
  playFight(ruleset, scenario, 1, index, { logged: true }).lines.map(({ text }) => text);

/** The game, with its attack changed. `change` is given the real one. */
const withAttack = (change) => ({
  ...d6,
  actions: d6.actions.map((action) => (action.id === 'attack' ? { ...action, ...change(action) } : action)),
});

/** The game, where each attack also asks for an effect. */
const withEffect = (effectOf) =>
  withAttack((attack) => ({
    run(play, move) {
      attack.run(play, move);
      play.effects.push(...effectOf(play, move));
    },
  }));

describe.each(playableIds())('four a side in %s', (id) => {
  const [ruleset, scenario] = [rulesetNamed(id), fourASide(id)];

  it('gives one tally however the fights are shared out, and leaves the scenario as it was', () => {
    const text = JSON.stringify(scenario);
    const whole = playFights(ruleset, scenario, 5, 0, 9);
    const [early, late] = [playFights(ruleset, scenario, 5, 0, 3), playFights(ruleset, JSON.parse(text), 5, 3, 9)];
    expect(JSON.stringify(mergeTallies(late, early))).toBe(JSON.stringify(whole));
    expect(whole).toMatchObject({ fights: 9, stopped: null });
    expect(whole.sides[0].wins + whole.sides[1].wins + whole.draws).toBe(9);
    expect(JSON.stringify(scenario)).toBe(text);
  });

  it('goes the same way with a log, which shows its dice', () => {
    for (const index of [0, 1, 2]) {
      const { lines, ...logged } = playFight(ruleset, scenario, 5, index, { logged: true });
      expect(playFight(ruleset, scenario, 5, index)).toEqual({ ...logged, lines: [] });
      expect(lines.flatMap(({ steps }) => steps)).toContainEqual(expect.objectContaining({ kind: 'roll' }));
      expect(lines.map(wordLine).join('\n')).not.toMatch(/NaN|undefined|\[object/);
    }
  });

  it('lets each creature of the bestiary fight the party', () => {
    for (const { name } of scenario.bestiary) {
      const { stopped, rounds } = playFight(ruleset, scenarioOf(id, [partyOf(id), [name, name]], { rounds: 8 }), 1, 0);
      expect([name, stopped, rounds > 0]).toEqual([name, null, true]);
    }
  });
});

describe('a run', () => {
  it('shares no fights with the next seed', () => {
    const scenario = fourASide('minimal-d6');
    const logs = [0, 1, 2].flatMap((seed) =>
      [0, 1, 2].map((index) => JSON.stringify(playFight(d6, scenario, seed, index, { logged: true }).lines)),
    );
    expect(new Set(logs).size).toBe(9);
  });

  it('points to a typical fight, and to the worst', () => {
    const scenario = fourASide('minimal-d6');
    const tally = playFights(d6, scenario, 1, 0, 61);
    const all = Array.from({ length: 61 }, (_unused, index) => playFight(d6, scenario, 1, index));
    const median = all.map(({ rounds }) => rounds).sort((a, b) => a - b)[30];
    expect(all[typicalFight(tally)]).toMatchObject({ winner: 0, rounds: median });
    expect(all[tally.worst.index].winner).toBe(1);
  });

  it('is refused in a game that settles nothing by itself', () => {
    const freeform = rulesetNamed('freeform');
    expect(canPlaytest(freeform)).toBe(false);
    expect(() => playFights(freeform, duel(), 1, 0, 1)).toThrow('leaves every blow to the GM');
  });
});

describe('a fight that cannot end', () => {
  it('is a draw after the stated rounds, and no further round begins', () => {
    const forbidding = withAttack(() => ({ run: (play) => play.ask.forbid('Not today.') }));
    const tally = playFights(forbidding, duel({ rounds: 3 }), 1, 0, 2);
    expect(tally).toMatchObject({ draws: 2, lengths: [0, 0, 0, 2], stopped: null });
    const texts = textsOf(forbidding, duel({ rounds: 3 }));
    expect(texts.at(-1)).toBe('A draw after 3 rounds');
    expect(texts).not.toContain('Round 4');
  });

  it('is a draw where nobody may ever act', () => {
    const idle = { ...d6, fight: { ...d6.fight, next: () => null } };
    expect(playFight(idle, duel({ rounds: 45 }), 1, 0)).toMatchObject({ winner: null, rounds: 45, stopped: null });
  });

  const failing = (error) =>
    withAttack(() => ({
      run() {
        throw error;
      },
    }));
  const spending = { kind: 'schedule', tag: 'loop', label: 'Loop', hidden: false, seconds: 0 };
  it.each([
    ['a rule refuses its own formula', failing(new Refusal('invalid', 'It divides by 0.')), 'It divides by 0.'],
    ['a rule has a fault', failing(new TypeError('Broken.')), 'Broken.'],
    ['an action never ends the turn', withAttack(() => ({ run: () => undefined })), 'Round 1 never ends.'],
    [
      'nothing is open',
      { ...d6, actions: d6.actions.map((action) => ({ ...action, blocked: () => 'No.' })) },
      'Nothing is open to Deserter',
    ],
    [
      'a timer sets itself again',
      withAttack(() => ({
        run: (play, move) => play.effects.push({ ...spending, move }, { kind: 'spend', seconds: 1 }),
      })),
      'without end',
    ],
  ])('stops, and says why, where %s', (_what, ruleset, because) => {
    expect(playFights(ruleset, duel(), 1, 4, 6)).toMatchObject({
      draws: 2,
      stopped: { fights: 2, index: 4, because: expect.stringContaining(because) },
    });
  });
});

describe('what a rule asks of the world', () => {
  const idle = withAttack(() => ({ blocked: () => 'No.' }));

  it('runs the timers of a fight that is under way, as its rounds spend the time', () => {
    const timer = { tag: 'fuse', label: 'The fuse', seconds: 2.5 * duel().options.round_seconds, move: null };
    const underWay = { round: 4, turn: null, state: d6.fight.initial, timers: [timer] };
    const texts = textsOf(idle, duel({ underWay, rounds: 5 })).filter((text) => /^(Round|Time|A draw)/.test(text));
    expect(texts).toEqual([
      'Round 5',
      'Round 6',
      'Round 7',
      'Time is up: The fuse',
      'Round 8',
      'A draw after 5 rounds',
    ]);
  });

  it('replaces a timer of the same tag, and cancels one', () => {
    const timer = (tag) => ({ kind: 'schedule', tag, label: tag, hidden: false, move: null, seconds: 1 });
    const ruleset = withEffect(() => [timer('kept'), timer('dropped'), { kind: 'cancel', tag: 'dropped' }]);
    const scenario = scenarioOf('minimal-d6', [['Barrow wight'], ['Barrow wight']], { rounds: 1 });
    expect(textsOf(ruleset, scenario).filter((text) => text.startsWith('Time'))).toEqual(['Time is up: kept']);
  });

  it('brings in creatures of the bestiary, who then fight', () => {
    const call = { kind: 'bringIn', name: 'cinder drake', count: 2, side: 'The foes' };
    const ruleset = withEffect((play) => (play.scene.fighters.length === 2 ? [call] : []));
    const { after, winner } = playFight(ruleset, duel(), 1, 0);
    expect(after.slice(2).map(({ name, side, sheet }) => [name, side, sheet.breath])).toEqual([
      ['Cinder drake 1', 'foes', 'fire'],
      ['Cinder drake 2', 'foes', 'fire'],
    ]);
    expect(winner).toBe(1);
  });

  it('lets a fighter leave, which is no fall', () => {
    const leaving = withAttack(() => ({ run: (play) => play.effects.push({ kind: 'dismiss', id: 1 }) }));
    expect(playFight(leaving, duel(), 1, 0)).toMatchObject({ winner: 1, rounds: 1, fallen: new Set() });
  });
});
