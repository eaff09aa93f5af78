import { describe, expect, it } from 'vitest';
import { aFight, aGun, aSurvivor, conditionsOf, expected, facing, stepsOf, take } from './support.ts';

/** Ada's attack on three zombies, with a pool of 1 unless her sheet says more. */
function attack(action, kit, range, { sheet, breed, ...how } = {}) {
  const ada = aSurvivor(sheet, [kit].flat());
  const { scene, zombies } = facing(ada, 3, range, { breed });
  const result = take(scene, ada, action, how);
  const left = zombies(result);
  return { ...result, left, wounds: left.map((zombie) => zombie.wounds), ada: result.now(ada) };
}
const shoot = (gun, range, how) => attack('shoot', typeof gun === 'string' ? aGun(gun) : gun, range, how);

describe('a shot', () => {
  it.each([
    ['close', 0.802469],
    ['short', 0.517747],
  ])('from a pump shotgun that hits at %s range kills with probability %f', (range, chance) => {
    const ada = aSurvivor({ coordination: 2, shooting: 3 }, ['Pump shotgun']);
    const { scene, horde } = facing(ada, 30, range);
    const hits = expected(scene, ada, 'shoot', {}, (play) => stepsOf(play).find(({ key }) => key === 'hit').holds);
    const kills = expected(scene, ada, 'shoot', {}, (play) => play.fighter(horde.id).tracks.zombies === 29);
    expect(hits).toBeCloseTo(0.868313, 6);
    expect(kills / hits).toBeCloseTo(chance, 6);
  });

  it('wounds one zombie by its successes, and spends a round', () => {
    const { wounds, log } = shoot('Rifle', 'medium', { faces: [5, 5, 5, 2] });
    expect(wounds).toEqual([2, 0, 0]);
    expect(log[0]).toMatch(/^Ada hits a Walker for 2 wounds \(Rifle, medium\): .*Loaded 1 → 0; Wounds \(of 7\) 0 → 2$/);
  });

  it('logs its damage dice as a figure that the GM can overrule', () => {
    const { steps } = shoot('Rifle', 'medium', { faces: [5, 5, 5, 2] }).lines[0];
    expect(steps.find(({ key }) => key === 'damage dice')).toMatchObject({ kind: 'modifier', by: 3 });
  });

  it('kills on any 6 for damage', () => {
    expect(shoot('Rifle', 'long', { faces: [5, 1, 6, 1] }).left).toHaveLength(2);
  });

  it('rolls a decrepit zombie’s d6 at its first wound, and leaves it crawling on reaching that', () => {
    const { left, lines } = shoot('Rifle', 'long', { breed: { toughness: 0 }, faces: [5, 5, 5, 1, 2] });
    expect(left[0]).toMatchObject({ wounds: 2, toughness: 2 });
    expect(lines[0].text).toContain('it falls and crawls');
  });

  it('topples a zombie of that kind', () => {
    expect(shoot('Rifle', 'long', { breed: { topples: true }, faces: [5, 5, 1, 1] }).left[0].down).toBe(true);
  });

  it.each([
    ['Pistol', 'short', [5], 2],
    ['Pistol', 'medium', [5], 3],
    ['Carbine', 'close', [5, 1, 1], 2],
    ['Automatic shotgun', 'short', [5, 1, 1, 1], 3],
    ['Crossbow', 'close', [5, 5], 3],
  ])('from a %s at %s range, with damage %j, leaves %i of 3', (gun, range, damage, left) => {
    expect(shoot(gun, range, { faces: [5, ...damage] }).left).toHaveLength(left);
  });

  it('makes head shots of 5s for a point of Luck, and loses one to bad luck', () => {
    const lucky = shoot('Pistol', 'long', { sheet: { luck: 1 }, inputs: { luck: 'luckDamage' }, faces: [5, 5] });
    expect([lucky.left.length, lucky.ada.tracks.luck]).toEqual([2, 0]);
    const unlucky = shoot('Pistol', 'long', {
      sheet: { luck: -1 },
      inputs: { luck: 'badLuckDamage' },
      faces: [5, 6, 2],
    });
    expect([unlucky.wounds, unlucky.ada.tracks.badLuck]).toEqual([[0, 0, 0], 0]);
  });

  it('hits on a 4 with a high calibre, but only out of immediate danger', () => {
    expect(shoot('Assault rifle', 'short', { faces: [4, 6, 1, 1] }).left).toHaveLength(2);
    expect(shoot('Assault rifle', 'close', { faces: [4] }).lines[0].text).toContain('misses');
  });

  it('uses Physique with a mounted gun', () => {
    const { log } = shoot('Mounted machine gun', 'short', { sheet: { physique: 3 }, faces: [2, 2, 2] });
    expect(log[0]).toContain('Physique 3 + Shooting 0 = 3');
  });

  it('is forbidden out of range or empty, and works if the GM allows it', () => {
    expect(() => shoot('Rifle', 'short')).toThrow('No zombie is in range of the Rifle.');
    expect(shoot('Sawn-off', 'far', { choices: [true], faces: [2] }).ada.items[0].values.loaded).toBe(1);
    const empty = aGun('Magnum', { loaded: 0 });
    expect(() => shoot(empty, 'short')).toThrow('Magnum is empty.');
    const { ada, left } = shoot(empty, 'short', { choices: [true], faces: [5, 5, 1] });
    expect([ada.items[0].values.loaded, left.length]).toEqual([0, 2]);
  });

  it.each([
    ['shoot', 0, 'short', 'Magnum is empty.'],
    ['shoot', 6, 'far', 'No zombie is in range of the Magnum.'],
    ['reload', 0, 'short', 'Bo has no spare ammunition for the Magnum.'],
    ['strike', 0, 'far', 'No zombie is at close or short range.'],
  ])('out of turn (%s, %i loaded, %s) still meets its own refusal', (action, loaded, range, refusal) => {
    const bo = aSurvivor({}, [aGun('Magnum', { loaded })], { name: 'Bo' });
    const { scene } = facing([aSurvivor({ reaction: 3 }), bo], 1, range);
    expect(() => take(scene, bo, action, { choices: [true] })).toThrow(refusal);
  });

  it('falls on the zombie that is aimed at, and counts one on a comrade as at short range', () => {
    const [ada, bo] = [aSurvivor({}, ['Sawn-off']), aSurvivor({}, [], { name: 'Bo' })];
    const { scene } = facing([ada, bo], 2, 'close');
    expect(() => take(scene, ada, 'shoot', { inputs: { aim: 'Walker around Bo' } })).toThrow(
      'Sawn-off fires at close range, not at short.',
    );
  });

  it('wounds and kills the living as it does zombies', () => {
    const [ada, rex] = [aSurvivor({}, ['Magnum']), aSurvivor({}, [], { name: 'Rex', role: 'npc' })];
    const at = (range) => take(aFight([ada, rex]), ada, 'shoot', { choices: [range], faces: [5, 5, 5] }).now(rex);
    expect(at('medium').tracks.wounds).toBe(2);
    expect(conditionsOf(at('short'))).toEqual(['dead']);
  });
});

describe('a split pool', () => {
  const sheet = { coordination: 2, shooting: 3 };
  const misses = [2, 2, 2, 2, 2];
  const split = (gun, attacks, more) => shoot(gun, 'short', { sheet, inputs: { attacks }, faces: misses, ...more });

  it('of Coordination 2 and Shooting 3 is 5 dice in at most 2 shots, or 3 with a submachine gun', () => {
    expect(split('Magnum', 2).lines[0].text).toBe('Ada splits the pool 3 + 2');
    expect(split('Magnum', 2).ada.items[0].values.loaded).toBe(4);
    expect(() => split('Magnum', 3)).toThrow('at most 2 attacks');
    expect(split('Submachine gun', 3).lines[0].text).toBe('Ada splits the pool 2 + 2 + 1');
    expect(() => split('Submachine gun', 4)).toThrow('at most 3 attacks');
  });

  it('has 2 more attacks with a machine gun, and half as many with a pump shotgun, but at least 1', () => {
    expect(() => split('Machine gun', 5)).toThrow('at most 4 attacks');
    expect(() => split('Pump shotgun', 2)).toThrow('at most 1 attack.');
    expect(shoot('Pump shotgun', 'short', { faces: [2] }).lines[0].text).toContain('misses');
  });

  it('may be uneven, but must add up', () => {
    const uneven = (shares) => split('Magnum', 2, { inputs: { attacks: 2, uneven: true }, choices: [shares] });
    expect(uneven({ dice1: 1, dice2: 4 }).lines[0].text).toBe('Ada splits the pool 1 + 4');
    expect(() => uneven({ dice1: 4, dice2: 4 })).toThrow('Those come to 8 dice, and the pool has 5.');
  });

  it('is fired in full at a range that the GM allows', () => {
    const { ada } = shoot('Sawn-off', 'far', { sheet, inputs: { attacks: 2 }, choices: [true], faces: misses });
    expect(ada.items[0].values.loaded).toBe(0);
  });

  it('says why a shot is held back', () => {
    const { ada, log } = split('Double barrel', 2, { faces: [2, 2, 2] });
    expect(ada.items[0].values.loaded).toBe(1);
    expect(log[2]).toBe('Ada has no target left in range, and holds fire: Double barrel has fired its short barrel.');
  });

  it('needs a round for each shot', () => {
    expect(() => split('Crossbow', 2)).toThrow('Crossbow has 1 loaded, and that takes 2.');
  });

  it('makes a magazine weapon’s 6 a wound that is rolled again', () => {
    const { wounds } = split('Submachine gun', 2, { faces: [5, 2, 2, 6, 5, 5, 2, 2] });
    expect(wounds).toEqual([3, 0, 0]);
  });
});

describe('a weapon’s own rule', () => {
  it('gives a magazine weapon a further damage die at close range', () => {
    expect(shoot('Submachine gun', 'close', { faces: [5, 1, 1, 6] }).left).toHaveLength(2);
  });

  it('lets an assault rifle spray 4d6 for 3 shots, out to medium range', () => {
    const inputs = { weapon: 'Assault rifle, spray' };
    const { ada, wounds } = shoot('Assault rifle', 'medium', { inputs, faces: [5, 5, 5, 5, 5] });
    expect([ada.items[0].values.loaded, wounds[0]]).toEqual([5, 4]);
    expect(() => shoot('Assault rifle', 'long', { inputs })).toThrow('close to medium range, not at long');
  });

  it('gives a double barrel one shot at medium range, and the other at short', () => {
    const ada = aSurvivor({}, ['Double barrel']);
    const { scene, horde } = facing(ada, 1, 'medium');
    const fired = take(scene, ada, 'shoot', { faces: [2] }).scene;
    expect(() => take(take(fired, horde, 'pass').scene, ada, 'shoot')).toThrow('in range');
    expect(take(take(fired, horde, 'swarm').scene, ada, 'shoot', { faces: [2] }).now(ada).items[0].values.loaded).toBe(
      0,
    );
  });

  it('rolls a pistol’s clip of 10 + d6 at its first use', () => {
    const { ada } = attack('shoot', 'Pistol', 'short', { faces: [4, 2] });
    expect(ada.items[0].values).toMatchObject({ clip: 14, loaded: 13, clipDie: false });
  });
});

describe('reloading', () => {
  const shells = (count) => ({ name: 'Shells', kind: 'ammo', count, values: { ammo: 'shells' } });
  const reload = (spare, how) => attack('reload', [aGun('Carbine', { loaded: 1 }), shells(spare)], 'far', how);

  it('takes the turn, and as much spare ammunition as fits', () => {
    const [few, many] = [reload(2), reload(9)];
    expect([few, many].map(({ ada }) => [ada.items[0].values.loaded, ada.items[1].count])).toEqual([
      [3, 0],
      [6, 4],
    ]);
    expect(few.scene.fight.turn).not.toBe(few.ada.id);
  });

  it('needs spare ammunition, unless the GM allows it', () => {
    expect(() => reload(0)).toThrow('Ada has no spare ammunition for the Carbine.');
    expect(reload(0, { choices: [true] }).ada.items[0].values.loaded).toBe(6);
  });
});

describe('melee and throwing', () => {
  it('kill on a 6 in the attack, or on a 5 for a point of Luck', () => {
    expect(attack('strike', 'Crowbar', 'close', { faces: [6, 2] }).left).toHaveLength(2);
    const how = { sheet: { luck: 1 }, inputs: { luck: 'luck' }, faces: [5, 2] };
    expect(attack('strike', 'Crowbar', 'close', how).left).toHaveLength(2);
  });

  it('knock down on any other hit, which keeps the zombie from biting until the round ends', () => {
    const ada = aSurvivor();
    const { scene, horde, zombies } = facing(ada, 1, 'close');
    const after = take(take(scene, ada, 'strike', { faces: [5] }).scene, horde, 'swarm');
    expect([after.now(ada).tracks.wounds, zombies(after)[0].down]).toEqual([0, false]);
  });

  it('split by Physique in melee, and move on to the next zombie', () => {
    const how = { sheet: { physique: 2, fighting: 1 }, inputs: { attacks: 2 }, faces: [5, 2, 5] };
    expect(attack('strike', [], 'close', how).left.map(({ down }) => down)).toEqual([true, true, false]);
    expect(() => attack('strike', [], 'close', { ...how, inputs: { attacks: 3 } })).toThrow('at most 2 attacks');
  });

  it('reach short range, where melee closes the gap and a throw spends the weapon', () => {
    expect(attack('strike', [], 'short', { faces: [2] }).left[0].range).toBe('close');
    const { ada, left, log } = attack('throw', 'Brick', 'short', { faces: [5] });
    expect([ada.items[0].count, left[0].range, left[0].down]).toEqual([0, 'short', true]);
    expect(log[0]).toContain('Coordination 1 + Fighting 0');
    expect(() => attack('strike', [], 'medium')).toThrow('No zombie is at close or short range.');
  });
});
