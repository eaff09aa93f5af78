import { describe, expect, it } from 'vitest';
import { aFight, aFighter, aFoe, aHero, atPeace, aWeapon, expected, marks, take } from './support.ts';

describe('dragon breath', () => {
  const dragon = aFoe({ breath: 'fire' }, { kit: ['Bow'] });
  const victims = (count, kit = []) =>
    Array.from({ length: count }, (_, at) => aFighter(`Victim ${at + 1}`, { tracks: { hp: 50 }, kit }));

  it.each([
    [1, 7],
    [2, 6.027778],
    [3, 5.541667],
    [4, 5.255401],
  ])('deals each of %i unshielded victims %d on average', (count, mean) => {
    const party = victims(count);
    const lost = (play) => 50 - play.fighter(party[0].id).tracks.hp;
    expect(expected(aFight([dragon, ...party]), dragon, 'breathe', {}, lost)).toBeCloseTo(mean, 6);
  });

  it('deals 7, 4 and 6 on dice of 5, 2 and 4', () => {
    const party = victims(3);
    const { now } = take(aFight([dragon, ...party]), dragon, 'breathe', { faces: [5, 2, 4] });
    expect(party.map((victim) => 50 - now(victim).tracks.hp)).toEqual([7, 4, 6]);
  });

  it.each([
    ['Heavy armour', 'own die 3 + lowest die 3 (no armour: only a shield helps) = 6'],
    ['Shield', 'own die 3 + lowest die 3 − shield 1 = 5'],
    ['Dragon shield', 'own die 3 + lowest die 3 − shield 1 − ward 1 = 4'],
  ])('against %s is %s', (gear, sum) => {
    expect(take(aFight([dragon, ...victims(1, [gear])]), dragon, 'breathe', { faces: [3] }).log[1]).toContain(sum);
  });

  it('can be applied outside a fight', () => {
    const party = victims(2);
    const inputs = { victims: party.map(({ id }) => String(id)) };
    const { now } = take(atPeace(party), party[0], 'breath', { inputs, faces: [6, 1] });
    expect(party.map((victim) => now(victim).tracks.hp)).toEqual([43, 48]);
  });
});

describe('venom', () => {
  const snake = aFoe({}, { kit: [aWeapon({ venom: 'deadly' })] });
  const chance = (sheet, options) => {
    const ana = aHero(sheet, { tracks: { hp: 50 } });
    return expected(aFight([snake, ana], { options }), snake, 'attack', {}, (play) =>
      marks(play.fighter(ana.id)).includes('poisoned'),
    );
  };

  it('poisons on any hit, or as an option on exactly 1 damage', () => {
    expect(chance({ hide: 2 })).toBeCloseTo(4 / 6, 12);
    expect(chance({ hide: 2 }, { venom: 'one' })).toBeCloseTo(1 / 6, 12);
  });

  it('does nothing to the undead', () => {
    expect(chance({ undead: true })).toBe(0);
  });
});

describe('a lingering poison', () => {
  it('is cured apart from a deadly one, and the log says so', () => {
    const ana = aHero({ lingering: 2 }, { conditions: ['poisoned'] });
    const { lines, now } = take(atPeace([ana]), ana, 'rest', { faces: [6] });
    expect(lines[0].text).toBe('Ana rests, and is rid of one poison, but not the other');
    expect([now(ana).sheet.lingering, marks(now(ana))]).toEqual([0, ['poisoned']]);
  });

  const ana = aHero({ lingering: 3 });

  it('drops by 1 with an exertion', () => {
    expect(take(atPeace([ana]), ana, 'exert').log).toEqual(['Ana strains against the poison: counter 3 → 2']);
  });

  it.each(['rest', 'treat'])('is rolled anew by %s, and a 6 cures', (action) => {
    const counter = (face) => take(atPeace([ana]), ana, action, { faces: [face] }).now(ana).sheet.lingering;
    expect([1, 5, 6].map(counter)).toEqual([1, 5, 0]);
  });

  it('keeps the worse of two doses', () => {
    const counter = (face) =>
      take(atPeace([ana]), ana, 'poison', { inputs: { kind: 'lingering' }, faces: [face] }).now(ana).sheet.lingering;
    expect([2, 6].map(counter)).toEqual([2, 3]);
  });
});

describe('a gaze that is fought looking away', () => {
  const basilisk = aFoe({ gaze: 'averted' });

  it('takes 1 off the attack', () => {
    const ana = aHero();
    expect(take(aFight([ana, basilisk]), ana, 'attack', { faces: [3] }).log[0]).toBe(
      'Ana hits Orc for 2 (Spear): d6 3 (real dice) − looking away 1 = 2, needs 2: avoids the gaze; attack total 2 − armour 0 = 2; HP 5 → 3',
    );
  });

  it.each(['attack', 'flee-gaze'])('petrifies on a total of 1 or less: %s', (action) => {
    const ana = aHero();
    const stone = (play) => marks(play.fighter(ana.id)).includes('stone');
    expect(expected(aFight([ana, basilisk]), ana, action, {}, stone)).toBeCloseTo(2 / 6, 12);
  });

  it('breaks an amulet in place of its wearer', () => {
    const ana = aHero({}, { kit: ['Spear', 'Jet eye'] });
    const after = take(aFight([ana, basilisk]), ana, 'attack', { faces: [1] }).now(ana);
    expect([marks(after), after.items.map(({ name }) => name)]).toEqual([[], ['Spear']]);
  });

  it('is nothing to someone in mirrored spectacles', () => {
    const ana = aHero({}, { kit: ['Spear', 'Mirrored spectacles'] });
    expect(take(aFight([ana, basilisk]), ana, 'attack', { faces: [1] }).now(basilisk).tracks.hp).toBe(4);
  });
});

describe('a gaze that wears down', () => {
  it('deals a d6 through armour, and petrifies at 0 HP with no death roll', () => {
    const [gorgon, ana] = [aFoe({ gaze: 'wearing' }, { kit: ['Bow'] }), aHero({ hide: 3 })];
    expect(take(aFight([gorgon, ana]), gorgon, 'stare', { faces: [4] }).now(ana).tracks.hp).toBe(1);
    expect(marks(take(aFight([gorgon, ana]), gorgon, 'stare', { faces: [5] }).now(ana))).toEqual(['stone']);
  });
});

describe('a cure', () => {
  const patient = (condition, more) => aFighter('Bo', { conditions: [condition], ...more });

  it('for the half-turned frees the paralysed, but no statue unless the GM allows it', () => {
    const [ana, half, statue] = [aHero({}, { kit: ['Softening salve'] }), patient('paralysed'), patient('stone')];
    const freed = take(atPeace([ana, half]), ana, 'remedy');
    expect([marks(freed.now(half)), freed.now(ana).items]).toEqual([[], []]);
    expect(() => take(atPeace([ana, statue]), ana, 'remedy')).toThrow('helps only the half-turned');
    expect(marks(take(atPeace([ana, statue]), ana, 'remedy', { choices: [true] }).now(statue))).toEqual([]);
  });

  it('by Stone to Flesh brings back any statue, with at least 1 HP', () => {
    const [ana, statue] = [aHero({ sp: 2, spells: ['stone-to-flesh'] }), patient('stone', { tracks: { hp: 0 } })];
    const after = take(atPeace([ana, statue]), ana, 'stone-to-flesh').now(statue);
    expect([marks(after), after.tracks.hp]).toEqual([[], 1]);
  });

  it('by Neutralize Poison ends every poison', () => {
    const [ana, bo] = [aHero({ sp: 2, spells: ['neutralize-poison'] }), patient('numbed', { sheet: { lingering: 2 } })];
    const after = take(atPeace([ana, bo]), ana, 'neutralize-poison').now(bo);
    expect([marks(after), after.sheet.lingering]).toEqual([[], 0]);
  });
});

describe('a spell that has taken hold', () => {
  it('Chill takes 1 off an attack, and then 2', () => {
    const hit = (stage) => {
      const [ana, orc] = [aHero({}, { conditions: [stage] }), aFoe()];
      return take(aFight([ana, orc]), ana, 'attack', { faces: [4] }).log[0];
    };
    expect(hit('chilled')).toContain('− Chill 1 − armour 0 = 3');
    expect(hit('icy')).toContain('− Chill 2 − armour 0 = 2');
  });

  it('a polymorph leaves HP and abilities', () => {
    const ana = aHero({ hp: 9, specials: ['strong'] });
    const changed = take(atPeace([ana]), ana, 'creeping', { inputs: { spell: 'polymorph', onset: 'now' } });
    expect([marks(changed.now(ana)), changed.now(ana).tracks.hp]).toEqual([['polymorphed'], 11]);
    expect(take(changed.scene, ana, 'feat', { faces: [6] }).lines[0].text).toContain('manages');
  });

  it('sleep ends with a wound', () => {
    const [ana, orc] = [aHero(), aFoe({}, { conditions: ['asleep'] })];
    expect(marks(take(aFight([ana, orc, aFoe()]), ana, 'attack', { target: orc, faces: [1] }).now(orc))).toEqual([]);
  });
});
