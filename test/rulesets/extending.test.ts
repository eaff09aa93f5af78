import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededGenerator } from '../../main/dice/index.ts';
import { act, offersFor } from '../../main/engine/actions.ts';
import { unharmed, viewCharacter } from '../../main/engine/characters.ts';
import { readRulesetFile } from '../../main/engine/file/index.ts';
import { isDecided, settle } from '../../main/engine/rounds.ts';
import { infoUnder } from '../../main/engine/ruleset.ts';
import { Refusal } from '../../shared/failure.ts';
import { wordLine } from '../../shared/log/words.ts';
import { rulesOf } from '../support/rules.ts';
import { CODED, constantsIn, unattended } from './coded.ts';

function compiled(text) {
  const { ruleset, problems } = readRulesetFile(text, { ids: Object.keys(CODED), named: (id) => CODED[id] });
  expect(problems).toEqual([]);
  return ruleset;
}

const ACTIONS = `
actions:
  zap: { target: foe, do: [{ hurt: 3 }] }
  salve: { when: [turn, outside], do: [{ heal: 2 }] }
`;

function extending(id, more) {
  const ruleset = compiled(`format: 1\nid: ours\nname: Ours\nextends: ${id}\n${more}`);
  const mayAct = (scene) => ruleset.fight.next(scene).may.map(({ actor }) => actor);
  return { ruleset, mayAct, ...rulesOf(ruleset) };
}

it('removes gear and a way of creation however their names are spelt', () => {
  const { ruleset } = extending('minimal-d6', 'gear: { great_axe: null }\ncreation: { Written: null }');
  expect(ruleset.info.gear.map(({ name }) => name)).not.toContain('Great axe');
  expect(ruleset.creation.map(({ id }) => id)).toEqual(['rolled']);
});

describe('a file that extends Minimal d6', () => {
  const ours = () =>
    extending('minimal-d6', `constants: { attack_die: 8 }\ngear: { Pike: { kind: weapon, reach: spear } }${ACTIONS}`);

  function aDuel(annHas = {}, boHas = {}) {
    const game = ours();
    const ann = game.aFighter('Ann', { kit: ['Pike'], ...annHas });
    const bo = game.aFighter('Bo', { role: 'npc', kit: ['Sword'], sheet: { hp: 5 }, ...boHas });
    return { ...game, ann, bo, scene: game.aFight([bo, ann]) };
  }

  it('strikes first with its longer weapon, on its larger die', () => {
    const { take, scene, ann } = aDuel({}, { role: 'extra' });
    expect(take(scene, ann, 'attack', { faces: [8] }).log.join()).toContain('Ann hits Bo for 8 (Pike)');
  });

  it('spends a Champion’s whole turn on its action', () => {
    const { take, scene, ann, bo, mayAct } = aDuel({ sheet: { hp: 10 } });
    const after = take(scene, ann, 'zap');
    expect(after.now(bo).tracks.hp).toBe(2);
    expect(mayAct(after.scene)).toEqual([bo.id]);
  });

  it('brings the death roll at 0 HP', () => {
    const { take, scene, ann, bo } = aDuel({}, { tracks: { hp: 3 } });
    expect(take(scene, ann, 'zap', { faces: [5] }).now(bo).conditions).toEqual([{ id: 'dead', rounds: null }]);
  });

  it('heals up to the maximum, and never the dead', () => {
    const { aFighter, atPeace, take, run, ruleset } = ours();
    const ann = aFighter('Ann', { tracks: { hp: 3 } });
    expect(take(atPeace([ann]), ann, 'salve').now(ann).tracks.hp).toBe(4);
    const dead = aFighter('Bo', { tracks: { hp: 0 }, conditions: ['dead'] });
    const salve = ruleset.actions.find(({ id }) => id === 'salve');
    expect(run(atPeace([dead]), (play) => salve.run(play, { actor: dead.id, inputs: {} })).now(dead)).toEqual(dead);
  });

  it('offers its spell on advancing, and its weapon to a new character', () => {
    const { aFighter, atPeace, take, ruleset } = extending(
      'minimal-d6',
      'gear: { Pike: { kind: weapon } }\nactions: { spark: { learned: spells, target: foe, do: [{ hurt: 1 }] } }',
    );
    const ann = aFighter('Ann');
    const scene = atPeace([ann]);
    const { now } = take(scene, ann, 'advance', { faces: [1], choices: ['spark'] });
    expect(now(ann).sheet).toMatchObject({ spells: ['spark'], specials: [] });
    const form = ruleset.creation
      .find(({ id }) => id === 'written')
      .fields(scene.options, infoUnder(ruleset, scene.options));
    const offered = form.flatMap(({ options = [] }) => options.map(({ id }) => id));
    expect(offered).toEqual(expect.arrayContaining(['Pike', 'spark']));
  });
});

describe('a file that extends Infinity', () => {
  function aDuel(annHas = {}, holder = null) {
    const game = extending(
      'infinity',
      `constants: { band_wounds: 3 }\ngear: { Sabre: { kind: weapon, damage: 3 } }${ACTIONS}`,
    );
    const ann = game.aFighter('Ann', { kit: ['Sabre'], sheet: { dexterity: 10 }, ...annHas });
    const bo = game.aFighter('Bo', { role: 'npc' });
    const { scene } = game.run(game.aFight([ann, bo]), (play) => play.setState({ holder }));
    return { ...game, ann, bo, scene };
  }

  it('wounds with its weapon, and injures by its narrower band', () => {
    const { take, scene, ann, bo } = aDuel();
    const { tracks, sheet } = take(scene, ann, 'attack', { faces: [2, 1] }).now(bo);
    expect(tracks.wounds).toBe(4);
    expect(sheet.injuries).toMatchObject([{ severity: 'moderate' }]);
  });

  it('spends the round’s action, which costs the faltering a Wound', () => {
    const { take, scene, ann, bo, mayAct } = aDuel({ tracks: { wounds: 6 } });
    const after = take(scene, ann, 'zap');
    expect([after.now(ann).tracks.wounds, after.now(bo).tracks.wounds]).toEqual([7, 3]);
    expect(mayAct(after.scene)).toEqual([bo.id]);
  });

  it('declares its action to the holder of the Initiative, who may let it happen', () => {
    const { take, scene, ann, bo } = aDuel({}, 'foes');
    const declared = take(scene, ann, 'zap');
    expect(declared.log.join()).toContain('Ann is about to use Zap on Bo');
    expect(declared.now(bo).tracks.wounds).toBe(0);
    const done = take(declared.scene, bo, 'resolve');
    expect(done.now(bo).tracks.wounds).toBe(3);
    expect(done.scene.fight.state).toMatchObject({ declared: null, acted: [ann.id] });
  });

  it('heals outside a fight, at no cost in Wounds', () => {
    const { take, atPeace, ann } = aDuel({ tracks: { wounds: 6 } });
    expect(take(atPeace([ann]), ann, 'salve').now(ann).tracks.wounds).toBe(4);
  });
});

describe('a file that extends Three Lines', () => {
  const ours = () =>
    extending(
      'three-lines',
      `constants: { base_defence: 5 }\ngear: { Flail: { kind: weapon, die: '10' } }${ACTIONS}  scorch: { learned: spells, do: [] }`,
    );

  function aDuel(boHas = {}, weapon = 'Flail') {
    const game = ours();
    const ann = game.aFighter('Ann', { role: 'npc', side: 'party', kit: [weapon] });
    const bo = game.aFighter('Bo', { role: 'npc', ...boHas });
    return { ...game, ann, bo, scene: game.aFight([ann, bo], { faces: [20, 1] }) };
  }

  it('hits its lower Defence with its weapon', () => {
    const { take, scene, ann, bo } = aDuel();
    expect(take(scene, ann, 'attack', { faces: [5, 10] }).now(bo).tracks).toMatchObject({ hp: 0, wounds: 15 });
  });

  it('hurts through hit points and then armour, for a turn', () => {
    const { take, scene, ann, bo, mayAct } = aDuel({ kit: ['Leather'], tracks: { hp: 1 } });
    const after = take(scene, ann, 'zap', { faces: [1] });
    expect(after.now(bo).tracks).toMatchObject({ hp: 0, wounds: 19 });
    expect(mayAct(after.scene)).toEqual([bo.id]);
  });

  it('has an archer wait for initiative order', () => {
    const { take, scene, ann, bo } = aDuel({}, 'Bow');
    expect(() => take(scene, ann, 'zap')).toThrow('not for this part of the round');
    expect(take(take(scene, ann, 'wait').scene, ann, 'zap').now(bo).tracks.hp).toBe(2);
  });

  it('heals Wounds, and with the rest hit points or a die', () => {
    const { aFighter, atPeace, take } = ours();
    const pool = [4, 1, 3].map((value) => ({ value, lost: value < 4 }));
    const ann = aFighter('Ann', { sheet: { pool }, tracks: { hp: 0, wounds: 19 } });
    expect(take(atPeace([ann]), ann, 'salve').now(ann).tracks).toMatchObject({ hp: 1, wounds: 20 });
    const { sheet } = take(atPeace([ann], { hitPoints: 'separate' }), ann, 'salve').now(ann);
    expect(sheet.pool.map(({ lost }) => lost)).toEqual([false, false, true]);
  });

  it('prints its spell among the others', () => {
    const { aFighter, atPeace, ruleset } = ours();
    const { displays } = ruleset.profile(
      aFighter('Ann', { sheet: { spells: ['egon', 'scorch'] } }),
      atPeace([]).options,
    );
    const { entries } = displays.find(({ label }) => label === 'Spells');
    expect(entries.map(({ text }) => text)).toEqual(['Egon’s Disastrous Enervation (lesser)', 'Scorch']);
  });
});

describe('a file that extends Warped', () => {
  const GEAR = 'gear: { Flail: { kind: weapon, potency: 7 }, Frost: { kind: spell, potency: 12 } }';
  const points = ({ sheet }) => sheet.wounds.map((wound) => wound.points);

  function aDuel(dice = 'd20') {
    const game = extending('warped', `constants: { tolerance_base: 0 }\n${GEAR}${ACTIONS}`);
    const options = { locations: false, dice };
    const ann = game.aFighter('Ann', { kit: ['Flail', 'Frost'], options });
    const bo = game.aFighter('Bo', { role: 'npc', options });
    const opening = game.aFight([ann, bo], { options });
    return { ...game, ann, bo, opening, scene: game.take(opening, ann, 'asBefore', { faces: [10, 8] }).scene };
  }

  it('wounds with its weapon, against its easier Damage Tolerance', () => {
    const { take, scene, ann, bo } = aDuel();
    const struck = take(scene, ann, 'attack', { faces: [9, 7] }).now(bo);
    expect([points(struck), struck.conditions]).toEqual([[7], []]);
  });

  it('casts its spell as any other', () => {
    const { take, scene, ann, bo } = aDuel();
    expect(points(take(scene, ann, 'cast', { faces: [9, 20] }).now(bo))).toEqual([8]);
  });

  it('acts after the stances, in place of the attack', () => {
    const { take, opening, scene, ann, bo, mayAct } = aDuel();
    expect(() => take(opening, ann, 'zap')).toThrow('not for this part of the round');
    const after = take(scene, ann, 'zap', { faces: [3] });
    expect(points(after.now(bo))).toEqual([3]);
    expect(mayAct(after.scene)).toEqual([bo.id]);
  });

  it('counts its amounts five times over with d100', () => {
    const { take, scene, ann, bo } = aDuel('d100');
    expect(points(take(scene, ann, 'zap', { faces: [90] }).now(bo))).toEqual([15]);
  });

  it('heals each wound', () => {
    const { aFighter, atPeace, take } = aDuel();
    const ann = aFighter('Ann', { sheet: { wounds: [{ points: 5 }, { points: 2 }] } });
    expect(points(take(atPeace([ann]), ann, 'salve').now(ann))).toEqual([3]);
  });
});

describe('a file that extends Zombie Run', () => {
  function aStand(annHas = {}) {
    const game = extending(
      'zombie-run',
      `constants: { base_wounds: 2 }\ngear: { Nail gun: { kind: gun, damage: 1, clip: 12, loaded: 12 } }${ACTIONS}`,
    );
    const ann = game.aFighter('Ann', { kit: ['Nail gun'], sheet: { faced: true }, ...annHas });
    const { name, sheet } = game.ruleset.fight.gather(
      game.aFighter('Walker', { sheet: { zombie: true, toughness: 3 } }),
      2,
    );
    const horde = game.aFighter(name, { role: 'extra', sheet });
    return { ...game, ann, horde, scene: game.aFight([ann, horde], { setting: { noise: false, arrival: 'medium' } }) };
  }

  it('fires its gun', () => {
    const { take, scene, ann, horde } = aStand();
    const { now } = take(scene, ann, 'shoot', { faces: [5, 6] });
    expect([now(horde).tracks.zombies, now(ann).items[0].values.loaded]).toEqual([1, 11]);
  });

  it('wounds one zombie for a turn, and then the next that stands', () => {
    const { take, scene, ann, horde, mayAct } = aStand();
    const wounds = ({ now }) => now(horde).sheet.zombies.map((zombie) => zombie.wounds);
    const first = take(scene, ann, 'zap');
    expect(wounds(first)).toEqual([3, 0]);
    expect(mayAct(first.scene)).toEqual([horde.id]);
    expect(wounds(take(first.scene, horde, 'salve'))).toEqual([1, 0]);
    expect(wounds(take(take(first.scene, horde, 'pass').scene, ann, 'zap'))).toEqual([3, 3]);
  });

  it('incapacitates a survivor at its lower limit', () => {
    const { take, scene, ann, horde } = aStand();
    const { log } = take(take(scene, ann, 'pass').scene, horde, 'zap');
    expect(log.join()).toContain('Ann is incapacitated, on reaching 3 wounds');
  });

  it('heals a survivor, unless they are frozen with fear', () => {
    const { take, atPeace, ann } = aStand({ tracks: { wounds: 2 } });
    expect(take(atPeace([ann]), ann, 'salve').now(ann).tracks.wounds).toBe(0);
    const frozen = { ...ann, conditions: [{ id: 'frozen', rounds: null }] };
    expect(() => take(atPeace([frozen]), ann, 'salve')).toThrow('frozen with fear');
  });
});

/** Two random characters and a creature take whatever the rules allow, at peace and then in a fight. Gives the log. */
function playedAtRandom(ruleset, seed) {
  const { face } = seededGenerator(seed);
  const { aFighter } = rulesOf(ruleset);
  const making = unattended(ruleset, [aFighter('Ann'), aFighter('Bo', { role: 'npc' })], { face });
  const { options } = making.scene;
  making.ask.leftToChance(() => making.scene.fighters.forEach(({ id }) => ruleset.createAtRandom(making, id)));
  const cast = [
    ...making.scene.fighters.map((fighter) => ({ ...fighter, ...unharmed(ruleset, options, fighter) })),
    aFighter('Thing', {
      role: 'npc',
      sheet: ruleset.info.fields.some(({ id }) => id === 'zombie') && { zombie: true },
    }),
  ];
  return [false, true].flatMap((fight) => {
    const play = unattended(ruleset, cast, { face, fight });
    for (let step = 0; step < 15 && !(fight && isDecided(ruleset, play.scene)); step++) {
      const actor = play.fighter(fight ? ruleset.fight.next(play.scene)?.may[0].actor : cast[step % 2].id);
      const open = offersFor(ruleset, play.scene, actor).filter(({ blocked, group }) => !blocked && !(fight && group));
      try {
        if (open.length > 0) act(play, { actor: actor.id, action: open[face(open.length) - 1].id, inputs: {} });
      } catch (error) {
        if (!(error instanceof Refusal && error.failure.code === 'forbidden')) throw error;
      }
      settle(play);
    }
    const views = play.scene.fighters.map((fighter) => viewCharacter(ruleset, options, fighter));
    return [...play.ask.lines.map(wordLine), ...views.flatMap(({ stats }) => stats.map(({ value }) => value))];
  });
}

describe.each(Object.entries(CODED))('%s', (id, game) => {
  it.each(['min', 'max'])('plays with each constant at its %s, alone and all together', (bound) => {
    const entries = constantsIn(game).map((constant) => `${constant.id}: ${constant[bound]}`);
    for (const [seed, replaced] of [...entries, entries.join(', ')].entries()) {
      const told = playedAtRandom(extending(id, `constants: { ${replaced} }${ACTIONS}`).ruleset, seed + 1);
      expect(told).toContain('Round 1');
      expect(told.filter((line) => /NaN|undefined|Infinity/.test(line))).toEqual([]);
    }
  });

  it('plays with all of its gear removed', () => {
    const gone = game.info.gear.map(({ name }) => `${JSON.stringify(name)}: null`);
    expect(playedAtRandom(extending(id, `gear: { ${gone.join(', ')} }`).ruleset, 1)).toContain('Round 1');
  });

  it('has a page whose file plays, and which lists every constant', () => {
    const page = readFileSync(`docs/games/${id}.md`, 'utf8');
    expect(playedAtRandom(compiled(/```yaml\n(.*?)```/s.exec(page)[1]), 1)).toContain('Round 1');
    const rows = [...page.matchAll(/^\| `(\w+)` +\|[^|]+\| (\d+) +\| (\S+) to (\d+)/gm)];
    expect(rows.map((row) => row.slice(1).join(' ').replace('−', '-'))).toEqual(
      constantsIn(game).map((constant) => [constant.id, constant.default, constant.min, constant.max].join(' ')),
    );
  });
});
