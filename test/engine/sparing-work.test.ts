import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Ask, GM, total } from '../../main/engine/ask.ts';
import { unattended } from '../../main/engine/drivers/unattended.ts';
import { firstBy, firstInQueue, inQueueOrder, rankedBy } from '../../main/engine/queue.ts';
import { lastRemembered, rememberedOfSheet } from '../../main/engine/remembered.ts';
import { maximaOf } from '../../main/engine/ruleset.ts';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { fourASide } from '../playtest/four-a-side.ts';

describe('asking with no log', () => {
  const rule = (logged) => {
    const driver = unattended((request) => request.read({ total: 7, faces: [7] }));
    const ask = new Ask(driver, { logged });
    const line = ask.line('action', 'Ada attacks');
    const rolled = ask.roll('attack', { label: 'Attack', owner: GM, dice: 'd20', read: total });
    const sum = ask.equals('sum', rolled + ask.plus('skill', 2) - ask.minus('armour', 12), { atLeast: 1 });
    const hit = ask.verdict('hit', sum > 1, { needs: '2', yes: 'a hit', no: 'a miss' });
    return { sum, hit, steps: line.steps.length };
  };

  it('gives the same answers, and takes no steps', () => {
    expect(rule(true)).toEqual({ sum: 1, hit: false, steps: 4 });
    expect(rule(false)).toEqual({ sum: 1, hit: false, steps: 0 });
  });
});

describe('a remembered answer', () => {
  it('outlasts a wound, but no change of sheet, gear or options', () => {
    const work = vi.fn(() => 1);
    const figure = rememberedOfSheet(work);
    const [ada, options] = [{ sheet: {}, items: [], tracks: { hp: 5 } }, {}];
    const worksAfter = (change, under = options) => {
      figure(ada, options);
      work.mockClear();
      figure({ ...ada, ...change }, under);
      return work.mock.calls.length;
    };
    expect(worksAfter({ tracks: { hp: 1 } })).toBe(0);
    expect([worksAfter({ sheet: {} }), worksAfter({ items: [] }), worksAfter({}, {})]).toEqual([1, 1, 1]);
  });

  it('is worked out again when either argument changes', () => {
    const work = vi.fn((a, b) => a + b);
    const sum = lastRemembered(work);
    expect([sum(1, 2), sum(1, 2), sum(1, 3), sum(2, 3)]).toEqual([3, 3, 4, 5]);
    expect(work).toHaveBeenCalledTimes(3);
  });
});

it('finds who is first as putting everyone in order would', async () => {
  const few = fc.integer({ min: 0, max: 2 });
  const ids = fc.shuffledSubarray([0, 1, 2, 3, 4, 5]);
  const agree = fc.property(fc.array(fc.tuple(few, few), { maxLength: 5 }), ids, ids, (ranks, order, done) => {
    const fighters = ranks.map((_rank, id) => ({ id }));
    const ranksOf = ({ id }) => ranks[id];
    const canAct = ({ id }) => ranks[id][0] > 0;
    expect(firstBy(fighters, ranksOf)).toBe(rankedBy(fighters, ranksOf)[0]);
    expect(firstInQueue({ fighters }, { order, done }, canAct)).toBe(
      inQueueOrder({ fighters }, { order, done }).find((one) => !done.includes(one.id) && canAct(one)),
    );
  });
  await fc.assert(agree, { seed: 8 });
});

it.each(['minimal-d6', 'infinity', 'three-lines', 'warped', 'zombie-run'])(
  'gives %s’s maximums as its profile does',
  (id) => {
    const [ruleset, { options, sides }] = [rulesetNamed(id), fourASide(id)];
    const fighters = sides.flatMap((side) => side.fighters);
    expect(fighters.map((one) => maximaOf(ruleset, one, options))).toEqual(
      fighters.map((one) => ruleset.profile(one, options).maxima),
    );
  },
);
