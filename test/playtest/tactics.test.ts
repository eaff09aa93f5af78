import { describe, expect, it } from 'vitest';
import { playFight, playFights } from '../../main/engine/playtest/index.ts';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { fourASide, partyOf, scenarioOf } from './four-a-side.ts';

const withTactics = (scenario, change, place = 0) => ({
  ...scenario,
  sides: scenario.sides.map((side, at) => (at === place ? { ...side, tactics: { ...side.tactics, ...change } } : side)),
});
const tallyOf = (scenario, fights) => playFights(rulesetNamed(scenario.rules.id), scenario, 1, 0, fights);
const fightOf = (scenario, index = 0) =>
  playFight(rulesetNamed(scenario.rules.id), scenario, 1, index, { logged: true });
const textsOf = (scenario, index = 0) => fightOf(scenario, index).lines.map(({ text }) => text);
const costsOf = ({ sides }) => sides[0].fighters.flatMap(({ spent }) => Object.keys(spent));
const several = (name, count) => Array(count).fill(name);

describe('targets', () => {
  const bears = scenarioOf('fifth', [several('Bandit', 3), several('Brown bear', 3)], { rounds: 1 });
  const struck = (scenario, index) =>
    textsOf(scenario, index).flatMap((text) => /^Bandit \d attacks Brown bear (\d)/.exec(text)?.[1] ?? []);
  const fights = [...Array(12).keys()];

  it('are one foe under focus, and not the same one in every fight', () => {
    const marks = fights.map((index) => [...new Set(struck(bears, index))]);
    expect(marks.every((ones) => ones.length <= 1)).toBe(true);
    expect(new Set(marks.flat()).size).toBe(3);
  });

  it('begin with the worst hurt', () => {
    const hurt = structuredClone(bears);
    hurt.sides[1].fighters[1].tracks = { hp: 30 };
    expect(new Set(fights.flatMap((index) => struck(hurt, index)))).toEqual(new Set(['5']));
  });

  it('are a foe each when spread', () => {
    const marks = fights.map((index) => struck(withTactics(bears, { targets: 'spread' }), index));
    expect(marks.every((ones) => new Set(ones).size === ones.length)).toBe(true);
    expect(marks.some((ones) => ones.length === 3)).toBe(true);
  });

  it.each([
    ['focus', 1],
    ['spread', 4],
  ])('are declared in Warped: %s', (targets, count) => {
    const { lines } = fightOf(withTactics(fourASide('warped'), { targets }));
    const plans = lines.find(({ text }) => text === 'Stances are taken').steps.slice(0, 4);
    expect(new Set(plans.map(({ text }) => text.split(', at ')[1])).size).toBe(count);
  });
});

describe('resources', () => {
  it.each([
    ['minimal-d6', 'Spell points'],
    ['infinity', 'Resolve'],
    ['three-lines', 'Intrepid'],
    ['warped', 'Hero Points'],
    ['zombie-run', 'Luck points'],
    ['two-d6-under', 'Castings'],
    ['attribute-scores', 'First-level spells'],
    ['drudgeons', 'First-aid tin'],
    ['classic-d20', 'Healing potion'],
    ['fifth', 'Potion of healing'],
  ])('in %s, %s go freely or never', (id, resource) => {
    expect(costsOf(tallyOf(fourASide(id), 8))).toContain(resource);
    expect(costsOf(tallyOf(withTactics(fourASide(id), { resources: 'never' }), 8))).not.toContain(resource);
  });

  it('do not include a cost that is only words', () => {
    const d6 = rulesetNamed('minimal-d6');
    const worded = {
      ...d6,
      actions: d6.actions.map((one) => (one.id === 'attack' ? { ...one, cost: 'An action' } : one)),
    };
    const tally = playFights(worded, withTactics(fourASide('minimal-d6'), { resources: 'never' }), 1, 0, 8);
    expect(tally.sides[0].wins).toBeGreaterThan(3);
    expect(costsOf(tally)).not.toContain('Spell points');
  });

  it('leave free healing alone, and allow an unpriced blast once', () => {
    for (const index of [0, 1, 2, 3]) {
      const texts = textsOf(fourASide('fifth'), index);
      expect(texts.filter((text) => text.includes(' heals '))).toEqual([]);
      expect(texts.filter((text) => text.endsWith('uses Burning hands')).length).toBeLessThan(2);
    }
    expect(textsOf(fourASide('fifth'))).toContain('Ilvane Sarn uses Burning hands');
  });
});

describe('fleeing', () => {
  it('loses the fight, and spares the rest', () => {
    const scenario = scenarioOf('minimal-d6', [several('Cellar goblin', 4), several('Deserter', 8)]);
    const [side, foes] = tallyOf(withTactics(scenario, { fleesAt: 50 }), 10).sides;
    expect([side.flights, side.wins, foes.wins]).toEqual([10, 0, 10]);
    expect(side.fighters.reduce((sum, { falls }) => sum + falls, 0)).toBe(20);
  });

  it('leaves two other sides to fight on', () => {
    const scenario = scenarioOf('minimal-d6', [several('Cellar goblin', 4), ...several(several('Deserter', 3), 2)]);
    const { sides, draws } = tallyOf(withTactics(scenario, { fleesAt: 25 }), 10);
    expect([sides[0].flights, sides[1].wins + sides[2].wins, draws]).toEqual([10, 10, 0]);
  });

  it('counts a horde by its heads', () => {
    const scenario = scenarioOf('zombie-run', [partyOf('zombie-run'), several('Walker', 4)]);
    expect(tallyOf(withTactics(scenario, { fleesAt: 25 }, 1), 10).sides[1].flights).toBe(10);
  });

  it('is no fall where the rules’ own morale causes it', () => {
    const scenario = fourASide('classic-d20');
    const routs = [...Array(10).keys()].flatMap((index) => {
      const { after, fallen } = fightOf(scenario, index);
      return after
        .filter(({ conditions }) => conditions.some(({ id }) => id === 'fled'))
        .map(({ id }) => fallen.has(id));
    });
    expect(new Set(routs)).toEqual(new Set([false]));
  });
});

describe('the habits of a game', () => {
  const walkers = scenarioOf('zombie-run', [partyOf('zombie-run'), several('Walker', 4)]);

  it('keep survivors from firing what would draw more zombies, but not from using a bow', () => {
    const texts = [0, 1, 2].flatMap((index) => textsOf(walkers, index));
    expect(texts.filter((text) => /Pistol|shotgun|noise/.test(text))).toEqual([]);
    expect(texts).toContain('Wren reloads the Crossbow');
  });

  it('let them fire where noise draws nothing, and count the rounds', () => {
    const costs = costsOf(tallyOf({ ...walkers, setting: { ...walkers.setting, noise: false } }, 3));
    expect(costs).toEqual(expect.arrayContaining(['Shells', 'Bullets']));
  });

  it('try for the Initiative in Infinity, and carry out what was declared', () => {
    expect(textsOf(fourASide('infinity')).some((text) => text.endsWith('to Seize the Initiative'))).toBe(true);
    const duel = scenarioOf('infinity', [['Enforcer'], ['Enforcer']], { rounds: 1 });
    const declared = { move: { actor: 1, action: 'attack', target: 2, inputs: {} }, words: 'attack' };
    const state = { ...rulesetNamed('infinity').fight.initial, holder: 'foes', declared };
    expect(textsOf({ ...duel, underWay: { round: 1, turn: null, state } })[1]).toMatch(
      /^Enforcer 1 (hits|misses|lands)/,
    );
  });

  it('have a drake breathe', () => {
    const texts = textsOf(scenarioOf('minimal-d6', [several('Deserter', 2), ['Cinder drake']]));
    expect(texts.some((text) => text.startsWith('Cinder drake 3 breathes fire'))).toBe(true);
  });
});
