import { describe, expect, test } from 'vitest';
import { isInnate } from '../../main/engine/gear.ts';
import { defaultsOf } from '../../shared/ruleset.ts';
import { rulesOf } from '../support/rules.ts';
import { CODED, unattended } from './coded.ts';

const NOTHING = { defeated: [], treasure: 0 };
const named = (name) => ({ name, kind: 'thing', count: 1, equipped: false, values: {} });

/** Ends a session with the form's defaults, or with `given` in their place. */
function endSession(game, scene, earners, { given, ...script } = {}) {
  const { awards } = game.upkeep;
  const values = { ...defaultsOf(awards.fields(scene, earners, NOTHING)), ...given };
  return rulesOf(game).run(scene, (play) => awards.give(play, earners, values), script);
}

function morale(game, scene, follower, score, faces) {
  let holds;
  const result = rulesOf(game).run(scene, (play) => (holds = game.upkeep.morale(play, follower.id, score)), { faces });
  return { holds, ...result };
}

describe.each(['minimal-d6', 'three-lines', 'warped', 'infinity'])('advancing in %s', (id) => {
  const game = CODED[id];
  const { aFighter, atPeace } = rulesOf(game);
  const ready = (character) => game.upkeep.awards.ready(character, defaultsOf(game.info.options));

  test('is suggested after three sessions, six on a half share, and never on none', () => {
    let scene = atPeace(['Ana', 'Guide', 'Mule'].map((name) => aFighter(name)));
    const earners = scene.fighters.map((fighter, at) => ({ id: fighter.id, share: [1, 0.5, 0][at] }));
    const earned = [];
    for (let session = 1; session <= 6; session++) {
      const result = endSession(game, scene, earners);
      scene = result.scene;
      earned.push(result.lines.map(({ text }) => text.split(' ')[0]).join());
    }
    expect(earned).toEqual(['', '', 'Ana', '', '', 'Ana,Guide']);
    expect(ready(scene.fighters[0]).text).toMatch(/^Has 2 /);
    expect(ready(scene.fighters[2])).toBeNull();
  });

  test('is owed from when the GM ticks it until its action is taken', () => {
    const ana = aFighter('Ana');
    const given = { [`earns${ana.id}`]: true };
    const owed = endSession(game, atPeace([ana]), [{ id: ana.id, share: 1 }], { given }).now(ana);
    const action = game.actions.find((other) => other.id === ready(owed).action);
    const play = unattended(game, [owed], { face: () => 1 });
    const inputs = defaultsOf(action.inputs?.(play.scene, owed) ?? []);
    action.run(play, { actor: ana.id, action: action.id, inputs });
    expect(ready(play.fighter(ana.id))).toBeNull();
  });
});

test('Warped gives Hero Points for deeds, and tells who has skill points to spend', () => {
  const game = CODED.warped;
  const { aFighter, atPeace } = rulesOf(game);
  const skills = [{ name: 'Swords', rank: 1, emphasis: 'primary', breadth: 'normal' }];
  const [rich, poor] = [6, 5].map((points) => aFighter('Ana', { sheet: { points, skills } }));
  const result = endSession(game, atPeace([rich]), [{ id: rich.id, share: 1 }], { given: { [`deeds${rich.id}`]: 2 } });
  expect(result.now(rich).tracks.hero).toBe(2);
  expect(game.upkeep.awards.ready(rich, {})).toEqual({ text: 'Has 6 skill points to spend', action: 'train' });
  expect(game.upkeep.awards.ready(poor, {})).toBeNull();
});

describe('a Zombie Run session', () => {
  const game = CODED['zombie-run'];
  const { aFighter, atPeace } = rulesOf(game);
  const [ada, guide] = ['Ada', 'Guide'].map((name) => aFighter(name, { sheet: { scenes: 3 } }));
  const dead = aFighter('Bo', { conditions: ['dead'] });
  const scene = atPeace([ada, guide, dead]);
  const earners = [ada, guide, dead].map(({ id }) => ({ id, share: id === guide.id ? 0.5 : 1 }));

  test('gives the living a d6 for each scene, and a follower their share of the dice', () => {
    const { now } = endSession(game, scene, earners, { faces: [1, 2, 3, 2] });
    expect([ada, guide, dead].map((one) => now(one).tracks.xp)).toEqual([6, 2, 0]);
    expect(now(ada).sheet.scenes).toBe(0);
    expect(game.upkeep.awards.ready(now(ada), scene.options)).toEqual({ text: 'Has 6 XP to spend', action: 'advance' });
    expect(game.upkeep.awards.ready(now(guide), scene.options)).toBeNull();
  });

  test('carries its scenes over if the episode goes on', () => {
    expect(endSession(game, scene, earners, { given: { ends: false } }).now(ada)).toEqual(ada);
  });
});

describe('a follower’s morale', () => {
  test.each([
    ['minimal-d6', [2, 2], [2, 1]],
    ['three-lines', [8], [7]],
    ['warped', [8], [7]],
    ['infinity', [1, 5], [1, 6]],
    ['zombie-run', [4], [3]],
  ])('of 9 just holds, and just breaks, by the dice of %s', (id, enough, tooLow) => {
    const { aFighter, atPeace } = rulesOf(CODED[id]);
    const guide = aFighter('Guide', { role: 'npc' });
    expect(morale(CODED[id], atPeace([guide]), guide, 9, enough).holds).toBe(true);
    const broken = morale(CODED[id], atPeace([guide]), guide, 9, tooLow);
    expect(broken.holds).toBe(false);
    expect(broken.now(guide)).toEqual(guide);
  });

  test('needs no roll for a lead in Infinity', () => {
    const { aFighter, atPeace } = rulesOf(CODED.infinity);
    const guide = aFighter('Guide', { role: 'npc', sheet: { lead: true } });
    expect(morale(CODED.infinity, atPeace([guide]), guide, 2, []).holds).toBe(true);
  });
});

describe('gear', () => {
  test.each([
    ['minimal-d6', []],
    ['three-lines', ['Elemental blast', 'Sun sabre']],
    ['warped', ['Fireball', 'Ember dart', 'Forked bolt']],
    ['infinity', []],
    ['zombie-run', ['Brick']],
  ])('has a price in %s, unless nobody sells it', (id, priceless) => {
    const { info, upkeep } = CODED[id];
    expect(info.gear.filter((item) => upkeep.priceOf(item, {}) === null).map(({ name }) => name)).toEqual(priceless);
  });

  test('is known by the name that a table gives it', () => {
    const { upkeep } = CODED['minimal-d6'];
    expect(upkeep.useOf(named('torches'), {})).toEqual({ burns: { seconds: 3600 } });
    expect(upkeep.priceOf(named('ration'), {})).toBe(1);
    expect([upkeep.useOf(named('Rope'), {}), upkeep.priceOf(named('constructor'), {})]).toEqual([null, null]);
  });

  test.each([
    ['minimal-d6', 'Cinder drake', []],
    ['minimal-d6', 'Cellar goblin', ['Toasting fork']],
    ['three-lines', 'Hedge warlock', ['Dagger']],
    ['three-lines', 'Ditch robber', ['Cudgel']],
    ['warped', 'Kiln drake', []],
    ['warped', 'Hedge warlock', ['Staff']],
    ['infinity', 'Guard dog', []],
  ])('is told from what is innate: in %s, a %s leaves %j', (id, creature, left) => {
    const game = CODED[id];
    const items = game.kit.cast
      .find(({ name }) => name === creature)
      .carried.map((piece) => game.info.gear.find(({ name }) => name === piece) ?? piece);
    expect(items.filter((item) => !isInnate(game, item)).map(({ name }) => name)).toEqual(left);
  });

  test('with no mark is innate only if it is named for a part of the body', () => {
    const names = ['Claws', 'Bite', 'Chilling touch', 'Claw hammer', 'Wolf fangs'];
    expect(names.map((name) => isInnate({}, named(name)))).toEqual([true, true, true, false, false]);
  });

  test('past eight lines encumbers in Minimal d6, natural weapons aside', () => {
    const game = CODED['minimal-d6'];
    const lines = (count) => Array.from({ length: count }, (_, at) => ({ ...named(`Thing ${at}`), count: 5 }));
    const load = (kit) => game.upkeep.load(rulesOf(game).aFighter('Ana', { kit }), {});
    expect(load([...lines(8), named('Claws')])).toEqual({ carried: 8, limit: 8, unit: 'items', effect: null });
    expect(load(lines(9)).effect).toBe('Encumbered and slowed');
  });
});

describe('a follower is one of the party', () => {
  function withGuide(game, ana, guide) {
    const { aFighter, atPeace } = rulesOf(game);
    const fighters = [aFighter('Ana', ana), aFighter('Guide', { role: 'npc', side: 'party', ...guide })];
    return [{ ...atPeace(fighters), parties: { [fighters[0].id]: 1, [fighters[1].id]: 1 } }, ...fighters];
  }

  test('when they call a breather in Three Lines', () => {
    const [scene, ana, guide] = withGuide(CODED['three-lines'], { tracks: { hp: 0 } });
    expect(rulesOf(CODED['three-lines']).take(scene, guide, 'breather').now(ana).tracks.hp).toBeGreaterThan(0);
  });

  test('when it rests in Infinity', () => {
    const hurt = { tracks: { wounds: 3 } };
    const [scene, ana] = withGuide(CODED.infinity, hurt, hurt);
    expect(rulesOf(CODED.infinity).take(scene, ana, 'rest').log[0]).toContain('for Ana and Guide');
  });

  test('when a reaction is rolled in Minimal d6', () => {
    const [scene, , guide] = withGuide(CODED['minimal-d6']);
    const result = rulesOf(CODED['minimal-d6']).take(scene, guide, 'reaction', { faces: [1, 1] });
    expect(result.log[0]).toContain('Reaction of those met');
    expect(result.now(guide)).toEqual(guide);
  });
});
