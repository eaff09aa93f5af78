import { describe, expect, it } from 'vitest';
import { minimalD6 } from '../../../main/rulesets/minimal-d6/index.ts';
import {
  aFight,
  aFighter,
  aFoe,
  aHero,
  atPeace,
  aWeapon,
  expected,
  marks,
  profileOf,
  run,
  SPECIALS,
  take,
} from './support.ts';

const having = (special, sheet = {}, more = {}) => aHero({ specials: [special], ...sheet }, more);

describe('a special', () => {
  it('Monk strikes with the full d6 unarmed, and has 2 more HP', () => {
    const [ana, orc] = [having('monk', {}, { kit: [] }), aFoe()];
    expect(take(aFight([ana, orc]), ana, 'attack', { faces: [4] }).now(orc).tracks.hp).toBe(1);
    expect(profileOf(ana).hp).toBe(7);
  });

  it('Strong re-rolls 1s in melee alone, and carries 2 more items', () => {
    const [ana, orc] = [having('strong', {}, { kit: ['Spear', 'Bow'] }), aFoe()];
    const scene = aFight([ana, orc]);
    expect(take(scene, ana, 'attack', { faces: [1, 3] }).now(orc).tracks.hp).toBe(2);
    expect(take(scene, ana, 'attack', { faces: [1], inputs: { weapon: 'Bow' } }).now(orc).tracks.hp).toBe(4);
    expect([profileOf(ana).load, profileOf(aHero()).load]).toEqual(['2 of 10', '1 of 8']);
  });

  it('Agility gives 1 armour only while unencumbered', () => {
    const armour = (kit) => profileOf(having('agility', {}, { kit })).armour;
    expect([armour(['Light armour']), armour(Array(9).fill('Rope')), armour(['Heavy armour'])]).toEqual([
      '1',
      '0',
      '1',
    ]);
  });

  it('is needed for a feat, which is a d6 against 4', () => {
    const ana = having('agility');
    expect(take(atPeace([ana]), ana, 'feat', { faces: [4] }).lines[0].text).toBe('Ana manages a feat of agility');
    expect(take(atPeace([ana]), ana, 'feat', { faces: [3] }).lines[0].text).toBe('Ana fails at a feat of agility');
    expect(() => take(atPeace([ana]), ana, 'feat', { inputs: { of: 'strong' } })).toThrow('takes the special Strong');
  });

  it('Marksman adds a d4 to the one shot after a turn’s aim', () => {
    const [ana, orc] = [having('marksman', {}, { kit: ['Bow'] }), aFoe({}, { tracks: { hp: 50 } })];
    const { scene } = take(take(aFight([ana, orc]), ana, 'aim').scene, orc, 'pass');
    expect(expected(scene, ana, 'attack', {}, (play) => 50 - play.fighter(orc.id).tracks.hp)).toBeCloseTo(6, 12);
    expect(marks(take(scene, ana, 'attack', { faces: [2, 3] }).now(ana))).toEqual([]);
  });

  it('Fend drops a poor attack with a staff or sword, for 1 armour until the next turn', () => {
    const [ana, orc] = [having('fend', {}, { kit: ['Staff'] }), aFoe()];
    const fended = take(aFight([ana, orc]), ana, 'attack', { faces: [2], choices: ['fend'] });
    expect(fended.now(orc).tracks.hp).toBe(5);
    const answered = take(fended.scene, orc, 'attack', { faces: [6] });
    expect(answered.log[0]).toContain('− armour 1 (Fend) = 3');
    expect(marks(answered.now(ana))).toEqual([]);
    const pike = having('fend');
    expect(() => take(aFight([pike, orc]), pike, 'attack', { faces: [2], choices: ['fend'] })).toThrow('Never asked');
  });

  it('Healer restores a d6 for 1 point, and for 3 rolls how many people get it', () => {
    const ana = having('healer', { sp: 3 });
    const hurt = [1, 2, 3].map((hp) => aFighter(`Hurt ${hp}`, { sheet: { hp: 9 }, tracks: { hp } }));
    const scene = atPeace([ana, ...hurt]);
    const one = take(scene, ana, 'healer', { faces: [6] });
    expect([one.now(hurt[0]).tracks.hp, one.now(ana).tracks.sp]).toEqual([7, 2]);
    const many = take(scene, ana, 'healer-many', { faces: [4, 2] });
    expect([...hurt.map((patient) => many.now(patient).tracks.hp), many.now(ana).tracks.sp]).toEqual([5, 6, 3, 0]);
    expect(() => take(one.scene, ana, 'healer-many')).toThrow('Ana has 2 SP left today, and this takes 3.');
  });

  it('Divination costs 2 points a question, and needs quiet', () => {
    const ana = having('divination', { sp: 2 });
    const { log } = take(atPeace([ana], SPECIALS), ana, 'divination', {
      inputs: { question: 'Is it safe?' },
      choices: ['no'],
    });
    expect(log).toEqual(['Ana divines “Is it safe?”: Ana: MP 2 → 0; No']);
    expect(() => take(aFight([ana, aFoe()]), ana, 'divination')).toThrow('needs quiet');
    expect(() => take(atPeace([ana], {}, { noisy: true }), ana, 'divination')).toThrow('needs quiet');
  });

  it('Charm buys a d6 for each point, and each 6 improves the reaction a step', () => {
    const [ana, orc] = [having('charm', { sp: 3 }), aFoe({ reaction: 'hostile' })];
    const { now } = take(aFight([ana, orc]), ana, 'charm', { inputs: { dice: 3 }, faces: [6, 5, 6] });
    expect([now(orc).sheet.reaction, now(ana).tracks.sp]).toEqual(['open', 0]);
    expect(() => take(aFight([ana, orc]), ana, 'charm', { inputs: { dice: 4 } })).toThrow('this takes 4');
  });

  it('works from at most two items, whose HP raise no rank', () => {
    const ring = (special) => ({ name: special, kind: 'talisman', values: { special } });
    const ana = aHero({}, { kit: ['monk', 'strong', 'agility'].map(ring) });
    expect(profileOf(ana)).toMatchObject({ title: '', hp: 9, armour: '0', idle: 'agility' });
  });
});

describe('the specials edition', () => {
  const rolledUp = (script) => {
    const ana = aFighter('Ana');
    return run(atPeace([ana], SPECIALS), (play) => minimalD6.creation[0].run(play, ana.id), script).now(ana).sheet;
  };

  it('starts with two d4, of which one may be MP, and one special', () => {
    expect(rolledUp({ faces: [3, 4, 5], choices: ['hp', 'roll'] })).toMatchObject({ hp: 7, sp: 0, specials: ['fend'] });
    expect(rolledUp({ faces: [3, 2], choices: ['sp', 'healer'] })).toMatchObject({
      hp: 3,
      sp: 2,
      specials: ['healer'],
    });
  });

  it('gives a Warrior no armour', () => {
    expect(profileOf(aHero({ hp: 6 }), SPECIALS)).toMatchObject({ title: 'Warrior', armour: '0' });
  });

  it.each([
    [1, 'Initiate', '0'],
    [4, 'Seer', '1'],
    [8, 'Enchanter', '2'],
    [12, 'Wizard', '3'],
  ])('makes %i MP a %s, of Magic Rank %s', (sp, title, rank) => {
    expect(profileOf(aHero({ sp }), SPECIALS)).toMatchObject({ title, rank });
  });

  it('adds Magic Rank to magical attack and defence', () => {
    const [ana, orc] = [aHero({ sp: 8 }, { kit: [aWeapon({ magical: true })] }), aFoe({ sp: 4 })];
    const { log } = take(aFight([ana, orc], { options: SPECIALS }), ana, 'attack', { faces: [2] });
    expect(log[0]).toContain('+ Magic Rank 2 (Enchanter) − Magic Resistance 1 (Seer) = 3');
  });

  it('lets a Champion’s extra attack be another action, as the ladder does not', () => {
    const [ana, orc] = [having('healer', { hp: 10, sp: 2 }), aFoe()];
    const struck = (options) => take(aFight([ana, orc], { options }), ana, 'attack', { faces: [1] }).scene;
    expect(take(struck(SPECIALS), ana, 'healer', { faces: [1] }).scene.fight.turn).toBe(orc.id);
    expect(() => take(struck({}), ana, 'healer')).toThrow('has begun this turn with an attack');
  });

  it('teaches on advancing only what has been met, and at most 4', () => {
    const advanced = (sheet, choices) => {
      const ana = aHero(sheet);
      return take(atPeace([ana], SPECIALS), ana, 'advance', { faces: [3], choices }).now(ana).sheet;
    };
    expect(advanced({}, ['sp'])).toMatchObject({ hp: 5, sp: 3, specials: [] });
    expect(advanced({ met: ['fend'] }, ['hp', 'fend'])).toMatchObject({ hp: 8, specials: ['fend'] });
    const full = { met: ['fend'], specials: ['monk', 'strong', 'healer', 'charm'] };
    expect(advanced(full, ['hp', 'fend', 'healer']).specials).toEqual(['monk', 'strong', 'charm', 'fend']);
    expect(() => advanced(full, ['hp', 'fend', 'none'])).toThrow('has learned 4 specials already');
  });
});

describe('a character who is written in', () => {
  const faults = (values, options = {}) => minimalD6.creation[1].review({ sp: 0, ...values }, options).faults;

  it.each([
    [{ hp: 9 }, {}, 'With 0 SP and 0 specials or spells, 2 dice give 8 HP, not 9.'],
    [{ hp: 4, specials: ['monk'] }, {}, 'With 0 SP and 1 special or spell, 2 dice give 5 to 7 HP, not 4.'],
    [{ hp: 4, sp: 3 }, {}, 'SP come 2 at a time, so 3 cannot be rolled.'],
    [{ hp: 4, sp: 2 }, {}, '2 SP come with 1 spell: pick 1 more.'],
    [{ hp: 1, sp: 4 }, { creationDice: '1' }, '1 die gives at most 2 SP, not 4.'],
    [{ hp: 5, sp: 1, specials: ['monk'] }, SPECIALS, 'Whoever has MP starts with 1d4 HP, not 5.'],
    [{ hp: 5 }, SPECIALS, 'A character starts with one special, not 0.'],
  ])('is refused as %j', (values, options, fault) => {
    expect(faults(values, options)).toEqual([fault]);
  });

  it('may be any of the kit’s four', () => {
    const party = minimalD6.kit.cast.filter(({ role }) => role === 'pc');
    expect(party.map(({ sheet }) => faults(sheet))).toEqual([[], [], [], []]);
  });
});
