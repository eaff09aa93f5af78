import { describe, expect, it } from 'vitest';
import { minimalD6 } from '../../../main/rulesets/minimal-d6/index.ts';
import { rulesOf } from '../../support/rules.ts';

const { aFighter, aFight, atPeace, run, take } = rulesOf(minimalD6);

function profileOf(how) {
  const { title, maxima, stats } = minimalD6.profile(aFighter('Ana', how), atPeace([]).options);
  return { title, ...maxima, ...Object.fromEntries(stats.map(({ id, value }) => [id, value])) };
}

describe('rank', () => {
  it('gives a Champion of 10 HP two attacks, and with shield and heavy armour 12 HP and armour 3', () => {
    const profile = profileOf({ sheet: { hp: 10 }, kit: ['Shield', 'Heavy armour'] });
    expect(profile).toMatchObject({ title: 'Champion', armour: '3', attacks: '2', hp: 12 });
  });

  it('ignores HP from armour, which cannot lift 5 HP to Warrior', () => {
    expect(profileOf({ sheet: { hp: 5 }, kit: ['Light armour'] })).toMatchObject({ title: '', armour: '0', hp: 7 });
  });

  it('gives a Hero 3 attacks', () => {
    expect(profileOf({ sheet: { hp: 14 } })).toMatchObject({ title: 'Hero', attacks: '3' });
  });

  it('climbs the magic ladder by SP, but not by SP from gear', () => {
    expect(profileOf({ sheet: { sp: 3 }, kit: ['Crystal'] })).toMatchObject({ title: 'Initiate', magic: 'd4', sp: 4 });
    expect(profileOf({ sheet: { sp: 4 } })).toMatchObject({ title: 'Enchanter', magic: 'd6', resistance: '1' });
    expect(profileOf({ sheet: { sp: 6 }, kit: ['Amulet'] })).toMatchObject({
      title: 'Wizard',
      magic: 'd8',
      resistance: '3',
    });
  });
});

describe('creation', () => {
  function rolledUp(script, options) {
    const ana = aFighter('Ana');
    return run(atPeace([ana], options), (play) => minimalD6.creation[0].run(play, ana.id), script).now(ana).sheet;
  }

  it('gives a low die in HP with a special, and 4 HP for a high one', () => {
    expect(rolledUp({ faces: [3, 5], choices: ['parry', 'hp'] })).toMatchObject({ hp: 7, sp: 0, specials: ['parry'] });
  });

  it('leaves at least 1 HP to someone who takes only SP', () => {
    const sheet = rolledUp({ faces: [4, 6], choices: ['sp', 'cold', 'sp'] });
    expect(sheet).toMatchObject({ hp: 1, sp: 4, spells: expect.arrayContaining(['cold', 'heal']) });
  });

  it('can be on one die', () => {
    expect(rolledUp({ faces: [2], choices: ['heal'] }, { creationDice: '1' })).toMatchObject({
      hp: 2,
      spells: ['heal'],
    });
  });

  it('advances by one more die, and wounds stay', () => {
    const ana = aFighter('Ana', { sheet: { hp: 5 }, tracks: { hp: 2 } });
    const after = take(atPeace([ana]), ana, 'advance', { faces: [6], choices: ['hp'] }).now(ana);
    expect([after.sheet.hp, after.tracks.hp]).toEqual([9, 6]);
  });
});

describe('spell points', () => {
  const mage = (sp) => aFighter('Mage', { sheet: { sp: 2, spells: ['heal', 'cold'] }, tracks: { sp }, kit: ['Spear'] });

  it('each cast one spell, and Magic Resistance comes off its damage', () => {
    const [caster, witch] = [mage(2), aFighter('Witch', { role: 'extra', sheet: { sp: 4 } })];
    const { now } = take(aFight([caster, witch]), caster, 'cold', { faces: [3] });
    expect([now(caster).tracks.sp, now(witch).tracks.hp]).toEqual([1, 2]);
  });

  it('run out', () => {
    const caster = mage(0);
    expect(() => take(atPeace([caster]), caster, 'heal', { faces: [3] })).toThrow('Mage has no SP left today.');
  });
});
