import { describe, expect, it } from 'vitest';
import { minimalD6 } from '../../../main/rulesets/minimal-d6/index.ts';
import { aFight, aFighter, aFoe, aHero, atPeace, aWeapon, expected, marks, profileOf, take } from './support.ts';

const aMage = (spell, sheet = {}, more = {}) => aHero({ sp: 2, spells: [spell], ...sheet }, more);

describe('Heal', () => {
  it('restores the magic die, up to the maximum', () => {
    const ana = aMage('heal', {}, { tracks: { hp: 2 } });
    expect(take(atPeace([ana]), ana, 'heal', { faces: [2] }).now(ana).tracks).toEqual({ hp: 4, sp: 1 });
    expect(take(atPeace([ana]), ana, 'heal', { faces: [4] }).now(ana).tracks.hp).toBe(5);
  });

  it('harms the undead by as much, through any armour', () => {
    const [ana, target] = [aMage('heal'), aFoe({ undead: true, hide: 3 })];
    expect(take(aFight([ana, target]), ana, 'heal', { target, faces: [3] }).now(target).tracks.hp).toBe(2);
  });

  it('lifts one curse or charm', () => {
    const ana = aMage('heal', {}, { conditions: ['charmed', 'cursed'] });
    expect(marks(take(atPeace([ana]), ana, 'heal', { choices: ['cursed'] }).now(ana))).toEqual(['charmed']);
  });
});

describe('Cold', () => {
  it('deals the magic die, and slows for as many turns', () => {
    const [ana, orc] = [aMage('cold'), aFoe({ hide: 2 })];
    const { log, now } = take(aFight([ana, orc]), ana, 'cold', { faces: [3] });
    expect(log[0]).toBe(
      'Ana casts Cold on Orc for 3 damage: Ana: SP 2 → 1; d4 3 (real dice) − Magic Resistance 0 = 3; slowed for 3 turns; HP 5 → 2',
    );
    expect(now(orc).conditions).toEqual([{ id: 'slowed', rounds: 3 }]);
  });
});

describe('Scry', () => {
  const words = (...all) => all.map((word) => ({ word }));

  it('makes an Initiate’s fifth answer one of the four words already written', () => {
    const ana = aMage('scry', {}, { tracks: { sp: 5 } });
    let scene = atPeace([ana]);
    for (const word of ['North', 'Gold', 'Never', 'Below'])
      scene = take(scene, ana, 'scry', { choices: [{ word }] }).scene;
    const fifth = take(scene, ana, 'scry', { choices: ['Never'] });
    expect(fifth.log[0]).toBe('Ana casts Scry, and is told “Never”: Ana: SP 1 → 0; Never');
    expect(fifth.now(ana).sheet.words).toEqual(words('North', 'Gold', 'Never', 'Below'));
    expect(() => take(scene, ana, 'scry', { choices: [' another'] })).toThrow('Ana has 4 words already');
    expect(
      take(scene, ana, 'scry', { choices: [' another', true, { word: 'Soon' }] }).now(ana).sheet.words,
    ).toHaveLength(5);
  });

  it('has room for more words with a larger die, and shows them on the sheet', () => {
    const ana = aMage('scry', { sp: 4, words: words('a', 'b', 'c', 'd') });
    const after = take(atPeace([ana]), ana, 'scry', { choices: [{ word: 'e' }] }).now(ana);
    expect(minimalD6.profile(after, {}).displays).toMatchObject([{ label: 'Scry’s words (5 of 6)', room: 6 }]);
  });

  it('takes exactly one word, and writes none twice', () => {
    const ana = aMage('scry', { words: words('Gold') });
    expect(() => take(atPeace([ana]), ana, 'scry', { choices: [{ word: 'Go north' }] })).toThrow('exactly one word');
    expect(take(atPeace([ana]), ana, 'scry', { choices: [{ word: ' gold' }] }).now(ana).sheet.words).toEqual(
      words('Gold'),
    );
  });

  it('answers two questions for one SP with runes', () => {
    const ana = aMage('scry', {}, { kit: ['Runes'] });
    const after = take(atPeace([ana]), ana, 'scry', { choices: [{ word: 'Yes' }, { word: 'Wolf' }] }).now(ana);
    expect([after.sheet.words, after.tracks.sp]).toEqual([words('Yes', 'Wolf'), 1]);
  });
});

describe('Wink', () => {
  it('prevents the magic die in damage this round, and takes the caster out of melee', () => {
    const [ana, orc, other] = [aMage('wink'), aFoe(), aFoe()];
    const { scene } = take(aFight([ana, orc, other]), ana, 'wink', { faces: [3] });
    expect(() => take(scene, orc, 'attack', { faces: [4] })).toThrow('Ana is out of melee.');
    const first = take(scene, orc, 'attack', { faces: [4], choices: [true] });
    expect(first.log[1]).toContain('= 2; blow 2 − Wink 2 = 0');
    const second = take(first.scene, other, 'attack', { faces: [5], choices: [true] });
    expect([second.now(ana).tracks.hp, marks(second.now(ana)), second.scene.fight.state.winks]).toEqual([3, [], {}]);
  });

  it('can answer a blow, and hide the caster until they act', () => {
    const [ana, orc] = [aMage('wink'), aFoe({}, { kit: ['Bow'] })];
    const winked = take(aFight([ana, orc]), orc, 'attack', { faces: [6, 4], choices: ['hidden'] });
    expect(winked.now(ana).tracks).toEqual({ hp: 3, sp: 1 });
    const { scene } = take(winked.scene, ana, 'pass');
    expect(() => take(scene, orc, 'attack', { faces: [6] })).toThrow('Ana is hidden.');
    expect(marks(take(winked.scene, ana, 'attack', { faces: [1] }).now(ana))).toEqual([]);
  });
});

describe('Bird', () => {
  const ana = aMage('bird', { hp: 9, bird: 'Owl', spells: ['bird', 'heal'] });
  const flown = take(atPeace([ana]), ana, 'bird', { faces: [7] });

  it('has a speed of 1d10 and at most 6 HP', () => {
    expect(flown.log[0]).toBe(
      'Ana casts Bird (Owl), and flies at speed 7: Ana: SP 2 → 1; HP 9 → 6; speed d10 7 (real dice)',
    );
    expect(profileOf(flown.now(ana))).toMatchObject({ hp: 6, pace: '1d10' });
    expect(take(flown.scene, ana, 'fly', { faces: [10] }).lines[0].text).toBe('Ana flies at speed 10');
  });

  it('works no magic, and keeps its wounds on changing back', () => {
    expect(() => take(flown.scene, ana, 'heal')).toThrow('Ana is a bird');
    const hurt = take(flown.scene, ana, 'gaze', { inputs: { kind: 'wearing' }, faces: [2] });
    expect(take(hurt.scene, ana, 'land').now(ana).tracks.hp).toBe(7);
  });
});

describe('reactions', () => {
  it.each([
    ['attacks', 1],
    ['hostile', 9],
    ['unsure', 16],
    ['open', 9],
    ['friendly', 1],
  ])('are %s %i times in 36', (step, times) => {
    const ana = aHero();
    const chance = expected(atPeace([ana]), ana, 'reaction', {}, (play) => play.scene.setting.reaction === step);
    expect(chance).toBeCloseTo(times / 36, 12);
  });

  it('are rolled for a whole side in a fight, with the GM’s modifier', () => {
    const [orc, other] = [aFoe(), aFoe()];
    const { scene } = take(aFight([aHero(), orc, other]), orc, 'reaction', { faces: [4, 4], inputs: { modifier: 1 } });
    expect(scene.fighters.map(({ sheet }) => sheet.reaction)).toEqual(['none', 'open', 'open']);
  });
});

describe('Tame', () => {
  it.each([
    ['a plain beast', {}, 2 / 4],
    ['a giant', { giant: true }, 1 / 4],
    ['a giant with Magic Resistance 1', { giant: true, sp: 4 }, 0],
  ])('needs more than 2 + Magic Resistance: %s', (_what, sheet, chance) => {
    const [ana, orc] = [aMage('tame'), aFoe(sheet)];
    const improved = (play) => play.fighter(orc.id).sheet.reaction === 'hostile';
    expect(expected(aFight([ana, orc]), ana, 'tame', {}, improved)).toBeCloseTo(chance, 12);
  });

  it('brings a friendly monster over to the caster', () => {
    const [ana, orc] = [aMage('tame'), aFoe({ reaction: 'open' })];
    const after = take(aFight([ana, orc]), ana, 'tame', { faces: [3], choices: ['join'] }).now(orc);
    expect([after.sheet.reaction, after.side]).toEqual(['friendly', 'party']);
  });

  it('outside a fight improves the reaction of those met, which is rolled first', () => {
    const ana = aMage('tame');
    expect(take(atPeace([ana]), ana, 'tame-met', { faces: [3, 4, 3] }).scene.setting.reaction).toBe('open');
  });
});

describe('Light', () => {
  it('comes at 4 SP, with a staff', () => {
    const ana = aMage('heal');
    expect(() => take(atPeace([ana]), ana, 'light')).toThrow('has no action');
    const { scene, now } = take(atPeace([ana]), ana, 'advance', { faces: [5], choices: ['sp', 'cold'] });
    expect(now(ana).items.map(({ name }) => name)).toEqual(['Spear', 'Staff']);
    expect(take(scene, ana, 'light', { faces: [5] }).effects).toMatchObject([{ kind: 'schedule', seconds: 5 * 3600 }]);
  });
});

describe('a psychic attack', () => {
  it('meets Magic Resistance, amulets included, and no armour', () => {
    const [wight, ana] = [
      aFoe({}, { kit: [aWeapon({ magical: true })] }),
      aFighter('Ana', { sheet: { sp: 4 }, kit: ['Amulet', 'Shield'] }),
    ];
    expect(take(aFight([wight, ana]), wight, 'attack', { faces: [5] }).log[0]).toContain(
      '− Magic Resistance 2 (Enchanter, Amulet) = 3',
    );
  });
});
