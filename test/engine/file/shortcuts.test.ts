import { describe, expect, it } from 'vitest';
import { act } from '../../../main/engine/actions.ts';
import { Ask } from '../../../main/engine/ask.ts';
import { diceOfFight, playtestDriver } from '../../../main/engine/drivers/playtest.ts';
import { Play } from '../../../main/engine/play.ts';
import { aDuel } from './support.ts';

describe('what is worked out from a sheet', () => {
  const { ruleset, scene, ann } = aDuel('hurt: 1', {
    more: `
conditions:
  slow: { changes: { sharp: -5 } }
values:
  sharp: '@wits + @weapon.shots + @pc'
  left: '@hp * 2'
  nerve: '@left + @sharp'
  by_name: named("hp")
  through_self: '@mine.shots + @hp.max'
  mine: { formula: '@weapon', shown: false }
  gone: '@out + 10'
  share: 60 / @hp
  broken: 1 / (@wits - 12)`,
    ann: { kit: ['Bow'] },
  });
  const profileOf = (character) => ruleset.profile(character, scene.options);
  const statsOf = (character) => Object.fromEntries(profileOf(character).stats.map(({ id, value }) => [id, value]));
  const at = (hp) => ({ ...ann, tracks: { ...ann.tracks, hp } });

  it('follows a wound, however the track is reached', () => {
    expect(statsOf(at(10))).toMatchObject({ left: '20', nerve: '35', by_name: '10', gone: '10', share: '6' });
    expect(statsOf(at(4))).toMatchObject({ left: '8', nerve: '23', by_name: '4', gone: '10', share: '15' });
    const down = at(0);
    expect(ruleset.out(down, scene.options)).toBe('Down');
    expect(statsOf(down)).toMatchObject({ nerve: '15', gone: '11', through_self: '12' });
    expect(statsOf(at(1))).toMatchObject({ gone: '10', share: '60' });
  });

  it.each([
    ['a field', { sheet: { ...ann.sheet, wits: 2 } }, '5'],
    ['gear', { items: [] }, '13'],
    ['a condition', { conditions: [{ id: 'slow', rounds: null }] }, '10'],
    ['the role', { role: 'npc' }, '14'],
  ])('follows a change of %s', (_what, change, sharp) => {
    expect(statsOf(at(10)).sharp).toBe('15');
    expect(statsOf({ ...at(10), ...change }).sharp).toBe(sharp);
  });

  it('tells its faults in every state', () => {
    const faults = (hp) => profileOf(at(hp)).displays.flatMap(({ entries }) => entries).length;
    expect([faults(10), faults(0), faults(5)]).toEqual([1, 2, 1]);
  });
});

describe('with no log', () => {
  function outcome({ ruleset, scene, ann }, index, logged) {
    const driver = playtestDriver(diceOfFight(1, index), { choose: () => null, fill: () => null }, logged);
    const play = new Play(ruleset, scene, new Ask(driver, { logged }));
    try {
      act(play, { actor: ann.id, action: 'go', inputs: {} });
      return play.scene.fighters.map(({ sheet }) => sheet.wits);
    } catch (error) {
      return error.message;
    }
  }
  const KEEP = `{ set: wits, to: '@roll * 100 + @roll.natural' }`;

  it.each([
    `{ roll: d6 + 2 - d4 + @grit }, ${KEEP}`,
    `{ roll: 3 - d8, min: 0 }, ${KEEP}`,
    `{ roll: d6 / 2 + d4 / 2 + 1 }, ${KEEP}`,
    `{ roll: d6 / 2 + @grit / 4 }, ${KEEP}`,
    `{ roll: '@grit + 2' }, ${KEEP}`,
    `{ roll: 3d6 + 1 }, { set: wits, to: '@roll.lowest * 10 + @roll.highest' }`,
    `{ roll: d20, at_least: d20 + 1, success: [{ gain: wits, amount: d6 }] }`,
    `{ say: '{if d6 > 3 then "high" else "low"}' }, { roll: d100 }, ${KEEP}`,
    `{ roll: d2 }, { note: '{1 / (@roll - 1)}' }`,
  ])('%s comes out the same', (steps) => {
    const duel = aDuel(steps);
    for (let index = 0; index < 12; index++) expect(outcome(duel, index, false)).toEqual(outcome(duel, index, true));
    expect(outcome(duel, 0, false)).not.toEqual(expect.stringMatching(/no action|no target|turn/));
  });
});
