import { describe, expect, it } from 'vitest';
import { threeLines } from '../../../main/rulesets/three-lines/index.ts';
import { aDuel, aFight, aFighter, atPeace, expected, statOf, take } from './support.ts';

const said = (words) => (play) => play.ask.lines[0].text.includes(words);

describe('saves and checks', () => {
  const sheet = { level: 4, health: 14, agility: 16, courage: 8 };
  const ann = aFighter('Ann', { sheet });
  const saving = (inputs, options) => expected(atPeace([ann], options), ann, 'save', { inputs }, said('saves'));

  it('a save adds BCB and Health, Agility or Courage', () => {
    expect(['fortitude', 'reflex', 'will'].map((id) => statOf(ann, id))).toEqual(['+4', '+5', '+1']);
    expect(saving({ save: 'reflex', difficulty: 15 })).toBeCloseTo(11 / 20);
  });

  it('a static save is 10 + its bonus, and the attacker rolls', () => {
    expect(statOf(ann, 'reflex', { saves: 'static' })).toBe('15');
    expect(saving({ save: 'reflex', difficulty: 15 }, { saves: 'static' })).toBeCloseTo(9 / 20);
  });

  it('3d6 stands in for the d20', () => {
    expect(saving({ save: 'reflex', difficulty: 21 }, { dice: 'threeD6' })).toBeCloseTo(10 / 216);
  });

  it('a spell’s victim with no sheet is “a stranger”, with a capital only where the line begins', () => {
    const mage = aFighter('Mo', { sheet: { spells: ['egon'] } });
    const cast = (face) => take(atPeace([mage]), mage, 'egon-outside', { faces: [face] }).lines[0].text;
    expect(cast(9)).toBe('Mo lays Egon’s Disastrous Enervation on a stranger');
    expect(cast(10)).toBe('A stranger resists Mo’s Enervation');
  });

  it('a forced save is against 10 + the attacker’s BCB and modifier', () => {
    const { strike } = aDuel({ ann: { sheet: { level: 2, brawn: 14 } } });
    expect(strike([12], { action: 'force-save' }).lines[0].text).toBe('Ann overcomes Bo (Fortitude)');
    expect(strike([13], { action: 'force-save' }).lines[0].text).toBe('Bo resists Ann (Fortitude)');
  });

  it.each([
    ['Leather', 'agility', 9],
    ['Mail', 'agility', 7],
    ['Plate', 'brawn', 5],
    ['Plate', 'wits', 9],
  ])('in %s, a check of %s passes %i times in 20', (armour, attribute, times) => {
    const bo = aFighter('Bo', { kit: [armour] });
    expect(expected(atPeace([bo]), bo, 'check', { inputs: { attribute } }, said('passes'))).toBeCloseTo(times / 20);
  });

  it('a failed save against fear costs 2 on checks', () => {
    const { scene } = take(atPeace([ann]), ann, 'save', { inputs: { save: 'fear' }, faces: [1] });
    expect(take(scene, ann, 'check', { faces: [14] }).log[0]).toContain('− afraid 2 = 12');
  });
});

describe('Intrepid', () => {
  it('buys a re-roll of a miss', () => {
    const { strike, ann } = aDuel({ ann: { role: 'pc' } });
    const { now, hp } = strike([2, 15, 3], { choices: ['again'] });
    expect([now(ann).tracks.intrepid, hp]).toEqual([2, 2]);
  });

  it('makes the attacker roll again against a static save', () => {
    const ann = aFighter('Ann');
    const { lines } = take(atPeace([ann], { saves: 'static' }), ann, 'save', { faces: [19, 1], choices: ['again'] });
    expect(lines[0].text).toBe('Ann saves (Fortitude)');
  });

  it('is not offered when it is spent, and says so', () => {
    const ann = aFighter('Ann', { tracks: { intrepid: 0 } });
    expect(() => take(atPeace([ann]), ann, 'check', { faces: [1], choices: ['again'] })).toThrow('Never asked');
    expect(() => take(atPeace([ann]), ann, 'intrepid')).toThrow('Ann has no Intrepid left this session.');
  });
});

describe('the round', () => {
  const names = (scene) => threeLines.fight.order(scene).map(({ name }) => name);
  function aSkirmish(options) {
    const ann = aFighter('Ann', { kit: ['Sword'], sheet: { agility: 16 } });
    const bo = aFighter('Bo', { role: 'npc', kit: ['Javelin'] });
    const cy = aFighter('Cy', { role: 'npc', kit: ['Bow'] });
    return { ann, bo, cy, scene: aFight([ann, bo, cy], { options, faces: [10, 12, 1] }) };
  }

  it('begins with ranged weapons, and goes on by d20 + Agility', () => {
    expect(names(aSkirmish().scene)).toEqual(['Cy', 'Ann', 'Bo']);
  });

  it('begins with thrown weapons too, under that option', () => {
    expect(names(aSkirmish({ thrownFirst: true }).scene)).toEqual(['Bo', 'Cy', 'Ann']);
  });

  it('lets an archer wait for initiative order, but not strike early by hand', () => {
    const { scene, cy } = aSkirmish();
    expect(names(take(scene, cy, 'wait').scene)).toEqual(['Ann', 'Bo', 'Cy']);
    expect(() => take(scene, cy, 'attack', { inputs: { weapon: 'Unarmed' } })).toThrow('does not act at the start');
  });

  it('of surprise leaves out those who were caught, and a critical on them goes to Wounds', () => {
    const { scene, ann, bo } = aSkirmish();
    const sprung = take(scene, ann, 'surprise').scene;
    expect(threeLines.fight.next(sprung)).toMatchObject({ phase: 'Surprise round', turn: ann.id });
    const after = take(sprung, ann, 'attack', { target: bo, faces: [20, 6] });
    expect(after.log[0]).toContain('+ flat-footed 2');
    expect(after.now(bo)).toMatchObject({ tracks: { hp: 5, wounds: 14 }, conditions: [] });
    expect(after.scene.fight.round).toBe(2);
    expect(() => take(after.scene, ann, 'surprise')).toThrow('before anyone has acted');
  });
});

describe('rulings', () => {
  const ann = aFighter('Ann');

  it('are noted once, and then applied by name', () => {
    const note = (scene, modifier) => take(scene, ann, 'note-ruling', { inputs: { when: 'Crowd', modifier } }).scene;
    const scene = note(note(atPeace([ann]), -1), -3);
    expect(scene.options.rulings).toEqual([{ when: 'Crowd', then: '', modifier: -3 }]);
    expect(take(scene, ann, 'check', { inputs: { ruling: 'noted Crowd' }, faces: [18] }).log[0]).toContain(
      '− Crowd 3 = 15',
    );
  });

  it('keep what a space was, for a later scene to pick', () => {
    const { options } = take(atPeace([ann]), ann, 'note-space', { inputs: { where: 'Tavern', size: 'a foot' } }).scene;
    const spaceUnder = (setting) => threeLines.fight.displays(atPeace([ann], options, setting))[0]?.facts[0].value;
    expect([{}, { place: 'noted Tavern' }, { space: 'a yard' }].map(spaceUnder)).toEqual([
      undefined,
      'a foot',
      'a yard',
    ]);
  });
});
