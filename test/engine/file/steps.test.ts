import { describe, expect, it } from 'vitest';
import { act, actOnTimer, offersFor } from '../../../main/engine/actions.ts';
import { Ask } from '../../../main/engine/ask.ts';
import { PlayDriver } from '../../../main/engine/drivers/play.ts';
import { Play } from '../../../main/engine/play.ts';
import { aDuel, gameOf } from './support.ts';

const BLOW = `{ roll: d20 + @wits - 10, at_least: '@target.grit', words: [a hit, a miss], success: [hurt: '@weapon.damage'] }`;

describe('a roll', () => {
  it('explains each term, the test and the damage', () => {
    const { bo, log } = aDuel(BLOW, { ann: { kit: ['Sword'] } }).go({ faces: [7, 3], inputs: { modifier: 1 } });
    expect(bo.tracks.hp).toBe(6);
    expect(log).toMatchInlineSnapshot(`
      [
        "Ann uses Go on Bo (a hit, 4 damage): d20 7 (real dice) + Wits 12 − penalty 10 + modifier 1 = 10, needs 10 (Grit): a hit; damage d8+1 [3] 4 (real dice); HP 10 → 6",
      ]
    `);
  });

  it('has exact odds', () => {
    const { expected, scene, ann, bo } = aDuel(BLOW);
    expect(expected(scene, ann, 'go', {}, (play) => 10 - play.fighter(bo.id).tracks.hp)).toBeCloseTo((13 / 20) * 2.5);
  });

  it.each([
    ['at_least', 6],
    ['over', 10],
    ['at_most', 6],
    ['under', 10],
  ])('%s its own total leaves %i HP', (test, hp) => {
    expect(aDuel(`{ roll: d6, ${test}: 3, success: [hurt: 4] }`).go({ faces: [3] }).bo.tracks.hp).toBe(hp);
  });

  it('takes the band of its total, and the outer ones beyond them', () => {
    const { go } = aDuel(
      `{ roll: 2d6, outcomes: { 2-6: A miss, 7-9: [hurt: 1], 10-12: { label: A rout, do: [hurt: 5] } } }`,
    );
    const left = (faces, modifier = 0) => go({ faces, inputs: { modifier } }).bo.tracks.hp;
    expect([left([1, 1], -3), left([3, 3]), left([3, 4]), left([6, 6], 4)]).toEqual([10, 10, 9, 5]);
  });

  it('tells its dice apart from what is added', () => {
    const { log } = aDuel(`{ roll: 2d6 + 1 + @wits / 5, as: r }, { say: '@r @r.natural @r.lowest @r.highest' }`).go({
      faces: [5, 2],
    });
    expect(log[0]).toMatch(/^10 7 2 5: /);
  });

  it('of a pool has no successes once its target is out of reach', () => {
    const struck = (grit, faces) =>
      aDuel(`hurt: '2d6>=@grit'`, { ann: { sheet: { grit } } }).go({ faces }).bo.tracks.hp;
    expect([struck(6, [6, 5]), struck(7, [])]).toEqual([9, 10]);
  });

  it('can be opposed', () => {
    const { go } = aDuel(`{ roll: d6, over: d6 + @target.grit / 10, success: [hurt: 1] }`);
    expect([go({ faces: [5, 3] }).bo.tracks.hp, go({ faces: [4, 3] }).bo.tracks.hp]).toEqual([9, 10]);
  });
});

describe('a change', () => {
  it('keeps within bounds, and moves a track with its maximum', () => {
    const { ann, bo, log } = aDuel('{ gain: grit, amount: 50 }, { lose: target.luck, amount: 9 }, { gain: luck }').go();
    expect([ann.sheet.grit, ann.tracks, bo.tracks.luck]).toEqual([20, { hp: 20, luck: 2 }, 0]);
    expect(log[0]).toBe('Ann uses Go on Bo: Ann: Grit 10 → 20; Ann: HP 10 → 20; Bo: Luck 2 → 0');
  });

  it('sets choices and picks', () => {
    const { ann } = aDuel(
      `{ set: kin, to: '"elf"' }, { set: knacks.climb, to: true }, { set: knacks.swim, to: false }`,
      { ann: { sheet: { knacks: ['swim'] } } },
    ).go();
    expect(ann.sheet).toMatchObject({ kin: 'elf', knacks: ['climb'] });
  });

  it('follows rows as others are removed', () => {
    const scars = [1, 2, 1, 3].map((depth) => ({ name: 'Cut', depth }));
    const steps = `{ each: scars, do: [lose: it.depth, { if: '@it.depth = 0', remove: it }] }, { add: scars, with: { depth: d6 } }`;
    expect(
      aDuel(steps, { ann: { sheet: { scars } } })
        .go({ faces: [6] })
        .ann.sheet.scars.map(({ depth }) => depth),
    ).toEqual([1, 2, 6]);
  });

  it('takes, equips, wears down and uses up gear', () => {
    const steps = `{ take: Bow }, { each: carried("weapon"), where: '@it.shots', do: [equip: it, lose: it.shots] }, lose: weapon.shots, { take: Sword, amount: 2 }, { choose: Drop?, from: items, as: dropped }, remove: dropped`;
    const { ann } = aDuel(steps, { ann: { kit: ['Sword'] } }).go({ choices: ['Sword'] });
    expect(ann.items.map(({ name, count, equipped, values }) => [name, count, equipped, values.shots])).toEqual([
      ['Sword', 2, false, 0],
      ['Bow', 1, true, 0],
    ]);
  });

  it('fells, and says so', () => {
    expect(aDuel('hurt: 10').go().log).toEqual(['Ann uses Go on Bo (10 damage): HP 10 → 0', 'Bo is down']);
  });
});

describe('a routine', () => {
  it('takes values, gives a result, and stops by itself', () => {
    const more = `routines:\n  twice: { takes: { n: 1 }, do: [let: { result: '@n * 2' }, stop: true, hurt: 9] }`;
    expect(aDuel(`{ run: twice, with: { n: 2 }, as: got }, hurt: '@got'`, { more }).go().bo.tracks.hp).toBe(6);
  });

  it('named hurt stands before the plain rule', () => {
    const more = `routines:\n  hurt: { do: [hurt: '@amount - @luck'] }`;
    const { ann, bo } = aDuel('hurt: 5', { more, bo: { tracks: { luck: 1 } } }).go();
    expect([ann.tracks.hp, bo.tracks.hp]).toEqual([10, 6]);
  });

  it('can wait on a timer, with its dice', () => {
    const more = `routines:\n  venom: { takes: { dose: 0 }, do: [hurt: '@dose'] }`;
    const { go, run, bo } = aDuel('{ run: venom, who: target, with: { dose: d4 }, after: 2 turns }', { more });
    const { effects, scene } = go();
    expect(effects).toMatchObject([{ kind: 'schedule', seconds: 1200, label: 'Venom: Bo' }]);
    const move = JSON.parse(JSON.stringify(effects[0].move));
    expect(run(scene, (play) => actOnTimer(play, move), { faces: [3] }).now(bo).tracks.hp).toBe(7);
  });
});

describe('an action', () => {
  it('spends, and is refused when it cannot', () => {
    const { go } = aDuel('', { action: 'when: [free], spend: { luck: 2 },' });
    expect(go().ann.tracks.luck).toBe(0);
    expect(() => go({}, go().scene)).toThrow('Ann has too little Luck: 0, and this takes 2.');
  });

  it('is refused with the line of a formula that fails', () => {
    expect(() => aDuel(`hurt: '5 / (@grit - 10)'`).go()).toThrow('Line 20 of the ruleset: this divides by zero.');
  });

  it('takes a bounded number of steps', () => {
    expect(() => aDuel('{ repeat: 100, do: [{ repeat: 100, do: [let: { a: 1 }] }] }').go()).toThrow(
      'more than 10,000 steps',
    );
  });

  it('asks for a choice and a form', () => {
    const steps = `{ choose: How?, choices: { soft: [hurt: 1], hard: [{ ask: How hard?, inputs: { force: { start: '@wits / 4' } } }, hurt: '@force'] } }`;
    const left = (...choices) => aDuel(steps).go({ choices }).bo.tracks.hp;
    expect([left(), left('hard'), left('hard', { force: 8 })]).toEqual([9, 7, 2]);
  });

  it('is had only by those who have learned it', () => {
    const offered = (knacks) => {
      const { ruleset, scene, ann } = aDuel('', { action: 'learned: knacks,', ann: { sheet: { knacks } } });
      return offersFor(ruleset, scene, ann).map(({ id }) => id);
    };
    expect([offered([]), offered(['go'])]).toEqual([['pass'], ['go', 'pass']]);
  });

  it('keeps a name that looks like a formula as text', () => {
    const { aFighter, atPeace, take } = gameOf(`actions: { go: { when: [outside], do: [say: '@name mails x@@y'] } }`);
    const odd = aFighter('{1/0} @name');
    expect(take(atPeace([odd]), odd, 'go').log).toEqual(['{1/0} @name mails x@y']);
  });
});

it('offers an action first where it says so', () => {
  const { ruleset } = gameOf('extends: minimal-d6\nactions: { shout: { first: true } }');
  expect(ruleset.actions[0].id).toBe('shout');
});

it.each([
  ['minimal-d6', 'attack_die'],
  ['classic-d20', 'base_save'],
])('opens the reference of %s with the house rules', (id, constant) => {
  const { sections } = gameOf(`extends: ${id}\nconstants: { ${constant}: 12 }\nreference: { Ours: [No elves.] }`)
    .ruleset.reference;
  expect(sections.slice(0, 2).map(({ title }) => title)).toEqual(['House rules', 'Ours']);
  expect(sections.length).toBeGreaterThan(4);
});

it('rests the whole party, and spends the time once', () => {
  const { aFighter, atPeace, take } = gameOf(
    `tracks: { hp: { max: 9 } }\nrests: { nap: { time: 2 hours, do: [heal: d4] } }`,
  );
  const party = ['Ann', 'Cy'].map((name) => aFighter(name, { tracks: { hp: 1 } }));
  const { scene, effects } = take(atPeace(party), party[0], 'nap', { faces: [2, 4] });
  expect([scene.fighters.map(({ tracks }) => tracks.hp), effects]).toEqual([
    [3, 5],
    [{ kind: 'spend', seconds: 7200 }],
  ]);
});

it('rolls a new character’s fields in order', () => {
  const { ruleset, aFighter, atPeace, run } = gameOf(`
fields:
  grit: { roll: 2d6 }
  coin: { roll: d6 * @grit }
  kin: { choices: [human, elf], roll: d2 }
`);
  const ann = aFighter('Ann');
  const { now } = run(atPeace([ann]), (play) => ruleset.creation[0].run(play, ann.id, {}), { faces: [3, 4, 5, 2] });
  expect(now(ann).sheet).toEqual({ grit: 7, coin: 35, kin: 'elf' });
});

it('reads 00 as 100 in a percentile band', () => {
  const { go } = aDuel('{ roll: d%, outcomes: { 01-95: Fires, 96-99: Jams, 00: Bursts } }');
  expect(go({ faces: [100] }).log[0]).toContain('Bursts');
  expect(aDuel('{ roll: d%, outcomes: { 01-95: Fires, 96-00: Jams } }').go({ faces: [100] }).log[0]).toContain('Jams');
});

it('does not log a field that the options hide', () => {
  const game = gameOf(`
options: { magic: { default: false } }
fields: { mana: { if: '@magic' }, grit: {} }
actions: { go: { when: [outside], do: [{ set: mana, to: 3 }, { set: grit, to: 2 }] } }`);
  const ann = game.aFighter('Ann');
  const logOf = (options) => game.take(game.atPeace([ann], options), ann, 'go').log[0];
  expect(logOf({ magic: true })).toContain('Mana');
  expect(logOf({})).toMatch(/: Grit 0 → 2$/);
});

it.each(['roll: 10000d6', 'if: (10000d6) > 1, then: []'])('bounds the dice of one action: %s', (step) => {
  const { ruleset, scene, ann, bo } = aDuel(`{ repeat: 100, do: [{ ${step} }] }`);
  const play = new Play(ruleset, scene, new Ask(new PlayDriver({ face: () => 1, realDice: 'none', answers: {} })));
  const move = { actor: ann.id, action: 'go', target: bo.id, inputs: {} };
  expect(() => act(play, move)).toThrow('Line 20 of the ruleset: this rolls more than 50,000 dice in all.');
});
