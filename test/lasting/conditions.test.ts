import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { aFight, GAMES } from './fights.ts';

const turn = (edge, who, more = {}) => ({ kind: 'turn', edge, who, ...more });

describe.each(GAMES)('a condition in %s', (game) => {
  it('lasts for rounds, ends with a reminder, and comes back with undo', async () => {
    const gm = await aFight(game);
    await gm.give(gm.hero.id, 'Hexed', { kind: 'rounds', rounds: 2 });
    const { before, after } = await gm.outlast(gm.hero.id, 'Hexed');
    expect([before.round, after.round]).toEqual([2, 3]);
    expect(await gm.reminders()).toContain(`Hexed ends for ${gm.hero.name}`);
    await gm.run('history.undo');
    expect(await gm.conditionsOf(gm.hero.id)).toContainEqual({ id: 'Hexed', rounds: 1 });
    expect(await gm.reminders()).not.toContain(`Hexed ends for ${gm.hero.name}`);
  });

  it('lasts until the start or the end of a turn', async () => {
    const gm = await aFight(game);
    if (game === 'warped') await gm.next();
    const { acting, fighters } = await gm.view();
    const who = fighters.findLast(({ id }) => id !== acting[0]).id;
    await gm.give(gm.hero.id, 'Early', turn('start', who));
    await gm.give(gm.hero.id, 'Late', turn('end', who));
    const early = await gm.outlast(gm.hero.id, 'Early');
    expect([early.after.round, early.after.acting[0]]).toEqual([1, who]);
    const late = await gm.outlast(gm.hero.id, 'Late');
    expect([late.before.round, late.before.acting[0]]).toEqual([1, who]);
  });

  it('outlasts the present turn of the one who is shown to act, when it waits for their next', async () => {
    const gm = await aFight(game);
    if (game === 'warped') await gm.next();
    const [who] = (await gm.view()).acting;
    await gm.give(who, 'Dodging', turn('start', who));
    expect((await gm.outlast(who, 'Dodging')).after.round).toBeGreaterThan(1);
  });

  it('outlasts the coming of more foes, which ends nobody’s turn', async () => {
    const gm = await aFight(game);
    if (game === 'warped') await gm.next();
    for (let turns = 0; turns < 4; turns++) await gm.next();
    const { acting, round } = await gm.view();
    await gm.give(gm.hero.id, 'Awed', turn('end', acting[0], { present: true }));
    for (const name of ['Thug', 'Rat', 'Wolf']) await gm.meet(name, 2);
    expect(await gm.has(gm.hero.id, 'Awed')).toBe(true);
    if (game === 'fifth') expect((await gm.view()).acting).toEqual(acting);
    expect((await gm.outlast(gm.hero.id, 'Awed')).before.round).toBeLessThanOrEqual(round + 1);
  });

  it('waits through another fight for the turn of a parked foe', async () => {
    const gm = await aFight(game);
    await gm.give(gm.hero.id, 'Awed', turn('end', gm.thug.id));
    await gm.run('fight.park');
    await gm.meet('Rat', 3);
    await gm.give(gm.hero.id, 'Hexed', { kind: 'rounds', rounds: 3 });
    await gm.outlast(gm.hero.id, 'Hexed');
    await gm.byDefaults('fight.end', {});
    await gm.byDefaults('fight.resume', { id: (await gm.run('fight.parked'))[0].id });
    expect((await gm.outlast(gm.hero.id, 'Awed')).before.round).toBeLessThan(3);
    expect(await gm.reminders()).toContain(`Awed ends for ${gm.hero.name}`);
  });

  it('does not wait for ever on someone who has left', async () => {
    const gm = await aFight(game);
    await gm.give(gm.hero.id, 'Awed', turn('end', gm.thug.id));
    const [{ until }] = (await gm.conditionsOf(gm.hero.id)).filter(({ id }) => id === 'Awed');
    await gm.byDefaults('fight.remove', { id: gm.thug.id });
    const { before, after } = await gm.outlast(gm.hero.id, 'Awed');
    expect([before.round, after.round]).toEqual([until.round, until.round + 1]);
  });

  it('lasts by the clock, to the second, and outlasts the fight', async () => {
    const gm = await aFight(game);
    await gm.give(gm.hero.id, 'Glowing', { kind: 'time', seconds: 600 });
    await gm.give(gm.hero.id, 'Shaken', turn('start', gm.thug.id));
    await gm.byDefaults('fight.end', {});
    expect(await gm.has(gm.hero.id, 'Shaken')).toBe(false);
    await gm.byDefaults('clock.spend', { seconds: 599 });
    expect(await gm.has(gm.hero.id, 'Glowing')).toBe(true);
    await gm.byDefaults('clock.spend', { seconds: 1 });
    expect(await gm.has(gm.hero.id, 'Glowing')).toBe(false);
    const { entries } = await gm.run('log.view', { lines: 20 });
    expect(entries).toContainEqual(
      expect.objectContaining({ kind: 'event', text: `Glowing ends for ${gm.hero.name}` }),
    );
    await gm.run('history.undo');
    expect(await gm.has(gm.hero.id, 'Glowing')).toBe(true);
  });

  it('of the game’s own keeps the length that the GM gave it', async () => {
    const gm = await aFight(game);
    const { ruleset } = await gm.run('campaign.view');
    for (const { id, label } of ruleset.conditions) {
      await gm.give(gm.hero.id, label, { kind: 'time', seconds: 86_400 });
      expect((await gm.conditionsOf(gm.hero.id)).find((held) => held.id === id)?.until?.kind, id).toBe('time');
      await gm.run('history.undo');
    }
    expect(await gm.conditionsOf(gm.hero.id)).toEqual(gm.hero.conditions);
  });
});

describe('a condition that waits for a turn', () => {
  it.each(['classic-d20', 'infinity'])('is over before the roll of one who goes sooner, in %s', async (game) => {
    const gm = await aFight(game);
    const { acting, fighters } = await gm.view();
    const { id, offers } = fighters.findLast((one) => one.id !== acting[0]);
    await gm.give(id, 'Early', turn('start', id));
    await gm.give(id, 'Late', turn('end', id));
    await gm.byDefaults('roster.act', { ids: [id], action: offers.find(({ attacks }) => attacks).id });
    const { entries } = await gm.run('log.view', { lines: 20 });
    const [early, late] = ['Early', 'Late'].map((name) =>
      entries.findIndex(({ text }) => text.startsWith(`${name} ends`)),
    );
    expect(early).toBeGreaterThan(0);
    expect(entries.slice(early, late).flatMap(({ steps }) => steps.map(({ kind }) => kind))).toContain('roll');
    expect(await gm.has(id, 'Late')).toBe(false);
  });

  it('keeps to its round in Infinity, where a saved one may name no more than that', async () => {
    const gm = await aFight('infinity');
    const [who] = (await gm.view()).acting;
    await gm.give(who, 'Dodging', turn('start', who));
    await gm.run('app.close');
    const db = new Sqlite(gm.path);
    const loosen = `UPDATE characters SET conditions = json_remove(conditions, '$[0].until.noSooner')
      WHERE conditions LIKE '%noSooner%'`;
    expect(db.prepare(loosen).run().changes).toBe(1);
    db.close();
    await gm.run('app.open', { path: gm.path });
    expect((await gm.outlast(who, 'Dodging')).after.round).toBe(2);
  });

  it('tells the turn that is under way from the next', async () => {
    const gm = await aFight();
    const [who] = (await gm.view()).acting;
    await gm.give(gm.hero.id, 'Now', turn('end', who, { present: true }));
    await gm.give(gm.hero.id, 'Next', turn('end', who));
    await gm.next();
    expect((await gm.conditionsOf(gm.hero.id)).map(({ id }) => id)).toEqual(['Next']);
    const { before } = await gm.outlast(gm.hero.id, 'Next');
    expect([before.round, before.acting]).toEqual([2, [who]]);
  });

  it('ends as play passes the place of one who has fallen', async () => {
    const gm = await aFight('minimal-d6');
    const { fighters } = await gm.view();
    const at = fighters.findIndex(({ side }, place) => side === 'foes' && place > 0);
    await gm.give(gm.hero.id, 'Awed', turn('start', fighters[at].id));
    await gm.byDefaults('character.edit', { id: fighters[at].id, tracks: { hp: 0 } });
    const { before } = await gm.outlast(gm.hero.id, 'Awed');
    expect([before.round, before.acting]).toEqual([1, [fighters[at - 1].id]]);
  });

  it('is not ended by a delay', async () => {
    const gm = await aFight();
    const [who] = (await gm.view()).acting;
    await gm.give(gm.hero.id, 'Now', turn('end', who, { present: true }));
    await gm.give(gm.hero.id, 'Next', turn('start', who));
    await gm.byDefaults('roster.delay', {});
    expect((await gm.outlast(gm.hero.id, 'Now')).before.acting).toEqual([who]);
    expect(await gm.has(gm.hero.id, 'Next')).toBe(true);
  });

  it('is refused outside a fight', async () => {
    const gm = await aTable();
    const [{ id }] = await gm.run('character.list');
    expect(await gm.refusal('condition.give', { ids: [id], condition: 'Awed', lasts: turn('end', id) })).toContain(
      'in the running fight',
    );
    expect(await gm.refusal('condition.end', { ids: [id], condition: 'Awed' })).toContain('no condition “Awed”');
  });

  it('goes to the lab as a count of rounds', async () => {
    const gm = await aFight();
    await gm.give(gm.hero.id, 'Prone', turn('start', (await gm.view()).acting[0]));
    const { setup } = await gm.run('scenario.start', { from: 'fight' });
    await gm.run('scenario.save', { name: 'Now', setup });
    expect(JSON.stringify(setup)).toContain('{"id":"prone","rounds":2}');
  });
});

describe.each([
  ['minimal-d6', 'numbed'],
  ['infinity', 'broken'],
  ['warped', 'unconscious'],
  ['zombie-run', 'turned'],
  ['attribute-scores', 'held'],
  ['classic-d20', 'held'],
])('one who is put out until their own turn, in %s', (game, condition) => {
  async function begun() {
    const gm = await aFight(game);
    if (game === 'warped') await gm.next();
    return gm;
  }

  /** Those of the first three rounds in which they are shown to act. */
  async function roundsOf(gm, id) {
    const shown = [];
    for (let view = await gm.view(); view.round <= 3; view = await gm.view()) {
      if (view.acting[0] === id && view.phase !== 'Stances') shown.push(view.round);
      await gm.next();
    }
    return shown;
  }

  it.each([
    ['start', 1, [1, 2, 3]],
    ['start', -1, [1, 2, 3]],
    ['end', 1, [2, 3]],
    ['end', -1, [2, 3]],
  ])('at its %s, from place %i, acts in rounds %j', async (edge, place, rounds) => {
    const gm = await begun();
    const { id } = (await gm.view()).fighters.at(place);
    await gm.give(id, condition, turn(edge, id));
    expect(await roundsOf(gm, id)).toEqual(rounds);
  });

  it('loses the next round’s, having had this one', async () => {
    const gm = await begun();
    const [id] = (await gm.view()).acting;
    await gm.next();
    await gm.give(id, condition, turn('end', id));
    expect(await roundsOf(gm, id)).toEqual([3]);
  });

  // Warped puts the fallen last, so play passes them only as the round ends.
  if (game !== 'warped')
    it('loses the next round’s, having been passed over in this one', async () => {
      const gm = await begun();
      const { id } = (await gm.view()).fighters[1];
      await gm.give(id, condition, { kind: 'rounds', rounds: 5 });
      await gm.next();
      await gm.give(id, condition, turn('end', id));
      expect(await roundsOf(gm, id)).toEqual([3]);
    });

  it('loses the next round’s, having gone sooner in this one', async () => {
    const gm = await begun();
    const { id } = (await gm.view()).fighters.at(-1);
    const { offers } = (await gm.run('fight.view', { offersFor: id })).fighters.at(-1);
    await gm.byDefaults('roster.act', { ids: [id], action: offers.find(({ attacks }) => attacks).id });
    await gm.give(id, condition, turn('end', id));
    expect(await roundsOf(gm, id)).toEqual([3]);
  });
});

describe('a condition on the clock', () => {
  const timers = async (gm) => (await gm.run('clock.view')).timers;

  it('ends in mid-fight as the rounds spend the time', async () => {
    const gm = await aFight();
    await gm.give(gm.thug.id, 'Glowing', { kind: 'time', seconds: 12 });
    const { before, after } = await gm.outlast(gm.thug.id, 'Glowing');
    expect([before.round, after.round]).toEqual([2, 3]);
  });

  it('has a timer for just as long as it is held', async () => {
    const gm = await aFight();
    await gm.give(gm.hero.id, 'Glowing', { kind: 'time', seconds: 60 });
    await gm.give(gm.hero.id, 'glowing', { kind: 'time', seconds: 90 });
    expect(await timers(gm)).toMatchObject([{ label: `Glowing ends for ${gm.hero.name}`, inSeconds: 90 }]);
    await gm.run('condition.end', { ids: [gm.hero.id], condition: 'Glowing' });
    expect(await timers(gm)).toEqual([]);
  });

  it('lasts until it is removed once its timer is stopped', async () => {
    const gm = await aFight();
    await gm.give(gm.hero.id, 'Glowing', { kind: 'time', seconds: 60 });
    await gm.run('timer.cancel', { id: (await timers(gm))[0].id });
    expect(await gm.conditionsOf(gm.hero.id)).toEqual([{ id: 'Glowing', rounds: null }]);
  });

  it('lets the rules tidy up after it', async () => {
    const gm = await aFight('minimal-d6');
    await gm.byDefaults('fight.end', {});
    await gm.give(gm.hero.id, 'bird', { kind: 'time', seconds: 60 });
    expect((await gm.named(gm.hero.name)).tracks).not.toEqual(gm.hero.tracks);
    await gm.byDefaults('clock.spend', { seconds: 60 });
    expect((await gm.named(gm.hero.name)).tracks).toEqual(gm.hero.tracks);
  });
});

it.each([
  [1, [], ['Thug × 3'], ''],
  [3, ['Thug × 3'], [], '3 × Thug'],
])('with %i of 3 foes held for two rounds, the beaten are %j', async (count, beaten, standing, defeated) => {
  const gm = await aFight('classic-d20');
  const thugs = (await gm.view()).fighters.filter(({ side }) => side === 'foes');
  const ids = thugs.slice(0, count).map(({ id }) => id);
  await gm.byDefaults('condition.give', { ids, condition: 'held', lasts: { kind: 'rounds', rounds: 2 } });
  await gm.run('fight.end');
  expect(await gm.run('fight.summary')).toMatchObject({ beaten, standing });
  expect((await gm.run('session.ending')).defeated).toBe(defeated);
});
