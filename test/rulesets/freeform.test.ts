import { describe, expect, it } from 'vitest';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { rulesOf } from '../support/rules.ts';
import { aTable } from '../support/table.ts';

const game = rulesetNamed('freeform');
const { aFighter, aFight, take } = rulesOf(game);

const hp = (value, max = 10) => ({ name: 'HP', value, max });
const cast = (sheet = {}) => [aFighter('Ada'), aFighter('Ogre', { role: 'extra', sheet }), aFighter('Bo')];
const mayAct = (scene) =>
  game.fight.next(scene).may.map(({ actor }) => scene.fighters.find(({ id }) => id === actor).name);

/** Ada does it to the ogre, who is the likeliest target. */
function toOgre(sheet, action, inputs = {}, how = {}) {
  const [ada, ogre] = cast(sheet);
  const { now, lines, scene } = take(aFight([ada, ogre]), ada, action, { inputs, ...how });
  return { ogre: now(ogre), told: lines.map(({ text }) => text), scene };
}

it('a combatant needs only a name', async () => {
  const gm = await aTable('freeform');
  await gm.run('fight.bringIn', {
    joining: [
      { creatureId: null, name: 'Ada', count: 1, side: 'party' },
      { creatureId: null, name: 'Ogre', count: 1 },
    ],
  });
  expect(await gm.named('Ogre')).toMatchObject({ tracks: [], stats: [], tags: [], out: null });
});

describe('a track', () => {
  it.each([
    ['full', { value: 6, max: 6 }, 'Ogre has Stress 6 of 6'],
    ['empty', { value: 0, max: 6 }, 'Ogre has Stress 0 of 6'],
    ['open', { value: 6, max: 0 }, 'Ogre has Stress 6'],
  ])('can start %s', (shape, row, line) => {
    const { ogre, told } = toOgre({}, 'add_track', { track: 'Stress', number: '6', shape });
    expect(ogre.sheet.tracks).toEqual([{ name: 'Stress', ...row }]);
    expect(told).toEqual([line]);
  });

  it('is rolled for each target, and replaces one of its name', () => {
    const [ada, ogre, bo] = cast({ tracks: [hp(1)] });
    const inputs = { number: '2d8', targets: [String(ogre.id), String(bo.id)] };
    const { now } = take(aFight([ada, ogre, bo]), ada, 'add_track', { inputs, faces: [3, 4, 8, 8] });
    expect([ada, ogre, bo].map((one) => now(one).sheet.tracks)).toEqual([[], [hp(7, 7)], [hp(16, 16)]]);
  });

  it.each([
    ['lost', hp(10), hp(6), 'Ogre loses 4 HP'],
    ['gained', hp(9), hp(10), 'Ogre gains 1 HP'],
    ['gained', hp(9, 0), hp(13, 0), 'Ogre gains 4 HP'],
  ])('with 4 %s goes from %j to %j', (way, before, after, line) => {
    const { ogre, told } = toOgre({ tracks: [before] }, 'change_track', { way }, { faces: [4] });
    expect(ogre.sheet.tracks).toEqual([after]);
    expect(told).toContain(line);
  });

  it('can go below 0, which puts nobody out', () => {
    const { ogre, scene } = toOgre({ tracks: [hp(1)] }, 'change_track', {}, { faces: [4] });
    expect([ogre.sheet.tracks, mayAct(scene)]).toEqual([[hp(-3)], ['Ada', 'Ogre']]);
  });

  it('is picked where there are several', () => {
    const tracks = [hp(10), { name: 'Mana', value: 5, max: 0 }];
    const spent = toOgre({ tracks }, 'change_track', {}, { faces: [2], choices: ['Mana'] });
    expect(spent.ogre.sheet.tracks).toMatchObject([{ value: 10 }, { value: 3 }]);
    expect(toOgre({ tracks }, 'remove_track', {}, { choices: ['Mana'] }).ogre.sheet.tracks).toEqual([hp(10)]);
  });
});

describe('fields and tags', () => {
  const [ac, speed] = [
    { name: 'AC', value: '12' },
    { name: 'Speed', value: 'slow' },
  ];

  it('a field is added, changed in its place, and removed', () => {
    const set = (fields, value) => toOgre({ fields }, 'set_field', { field: 'AC', value }).ogre.sheet.fields;
    expect(set([speed], '12')).toEqual([speed, ac]);
    expect(set([ac, speed], '15')).toEqual([{ ...ac, value: '15' }, speed]);
    expect(set([ac, speed], '')).toEqual([speed]);
  });

  it('a tag is added once, and removed', () => {
    const tags = [{ name: 'prone' }, { name: 'hasted' }];
    expect(toOgre({ tags: [tags[0]] }, 'add_tag', { tag: 'hasted' }).ogre.sheet.tags).toEqual(tags);
    expect(toOgre({ tags }, 'add_tag', { tag: 'Prone' }).ogre.sheet.tags).toEqual(tags);
    expect(toOgre({ tags }, 'remove_tag', {}, { choices: ['hasted'] }).ogre.sheet.tags).toEqual([tags[0]]);
  });

  it('stand beside the name, just as they were typed', () => {
    const { ogre, scene, told } = toOgre({ fields: [ac] }, 'add_tag', { tag: '@name {d6}' });
    expect(game.fight.tags(scene, ogre)).toEqual(['AC 12', '@name {d6}']);
    expect(told).toEqual(['Ogre is tagged “@name {d6}”']);
  });

  it.each([
    ['add_track', { track: '' }, 'A track needs a name.'],
    ['set_field', { value: '3' }, 'A field needs a name.'],
    ['add_tag', {}, 'A tag needs a word.'],
  ])('%s refuses %j', (action, inputs, why) => {
    expect(() => toOgre({}, action, inputs)).toThrow(why);
  });
});

describe('turns', () => {
  function ordered(by, how = {}) {
    const fighters = cast();
    return take(aFight(fighters), fighters[0], 'turn_order', { inputs: { by }, ...how }).scene;
  }

  function roundOf(scene, lastFaces = []) {
    const names = [];
    for (let left = 3; left > 0; left--) {
      const actor = scene.fighters.find(({ name }) => name === mayAct(scene)[0]);
      names.push(actor.name);
      ({ scene } = take(scene, actor, 'pass', { faces: left === 1 ? lastFaces : [] }));
    }
    return { names, scene };
  }

  it('a turn is logged, with its one roll', () => {
    const { told, scene } = toOgre({}, 'act', { deed: 'swings', dice: 'd20+2' }, { faces: [3] });
    expect([told, mayAct(scene)]).toEqual([['Ada swings, and rolls 5'], ['Ogre']]);
    expect(toOgre({}, 'act').told).toEqual(['Ada takes a turn']);
  });

  it('pass over whoever is marked out, until they are brought back', () => {
    expect(mayAct(toOgre({}, 'mark_out').scene)).toEqual(['Ada']);
    expect(mayAct(toOgre({ is_out: true }, 'bring_back').scene)).toEqual(['Ada', 'Ogre']);
  });

  it('by hand, go to anyone who has not acted', () => {
    const fighters = cast();
    expect(mayAct(take(aFight(fighters), fighters[1], 'pass').scene)).toEqual(['Ada', 'Bo']);
  });

  it('by side, go to one side and then the next', () => {
    const scene = ordered('side');
    expect([mayAct(scene), roundOf(scene).names]).toEqual([
      ['Ada', 'Bo'],
      ['Ada', 'Bo', 'Ogre'],
    ]);
  });

  it('by typed numbers, go highest first', () => {
    const scene = ordered('typed', { choices: [{ number: 3 }, { number: 12 }, { number: 7 }] });
    expect(roundOf(scene).names).toEqual(['Ogre', 'Bo', 'Ada']);
  });

  it('by typed numbers, change at once when typed again at the top of a round', () => {
    const typed = (...numbers) => ({ choices: numbers.map((number) => ({ number })) });
    const { scene } = roundOf(ordered('typed', typed(3, 12, 7)));
    expect(mayAct(take(scene, scene.fighters[1], 'turn_order', typed(9, 1, 2)).scene)).toEqual(['Ada']);
  });

  it('by typed numbers, ask each who joins', () => {
    const [ada, ogre] = cast();
    const scene = aFight([ada, ogre], { options: { order: 'typed' }, choices: [{ number: 3 }, { number: 12 }] });
    expect(mayAct(scene)).toEqual(['Ogre']);
  });

  it('by dice, are rolled once a fight or every round', () => {
    const rolled = (again) => ordered('dice', { choices: [{ dice: 'd6', again }], faces: [1, 3, 5] });
    const once = roundOf(rolled(false));
    expect([once.names, mayAct(once.scene)]).toEqual([['Bo', 'Ogre', 'Ada'], ['Bo']]);
    expect(mayAct(roundOf(rolled(true), [6, 2, 1]).scene)).toEqual(['Ada']);
  });

  it('by dice, add each fighter’s bonus', () => {
    const [ada, ogre] = cast({ initiative_bonus: 3 });
    expect(mayAct(aFight([ada, ogre], { options: { order: 'dice' }, faces: [10, 8] }))).toEqual(['Ogre']);
  });
});
