import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exportCampaign, listRulesets, newCampaign } from '../../main/commands/scripting.ts';
import { commands } from '../../shared/commands/index.ts';
import { seedCampaigns } from '../support/seeded.ts';
import { tempFolder } from '../support/table.ts';
import { viewsOf } from '../support/views.ts';
import { checkedSession } from './checked-session.ts';
import { BOOK_MOVES } from './moves/books.ts';
import { PLAY_MOVES } from './moves/play.ts';
import { PREP_MOVES } from './moves/prep.ts';
import { WORLD_MOVES } from './moves/world.ts';
import { randomGm } from './random-gm.ts';

/** For each command, a function that makes an input which suits the campaign as it stands. */
const MOVES = { ...WORLD_MOVES, ...PLAY_MOVES, ...PREP_MOVES, ...BOOK_MOVES };
const CHANGES = Object.keys(commands).filter((name) => commands[name].kind === 'change');
const TRIES = 3;
const LOOKS_EVERY = 25;
const SEEDS = (process.env.SIXWATCH_SEEDS ?? '1').split(' ').map(Number);
const STARTS = [{ sample: 'paramo' }, ...listRulesets().map(({ id }) => ({ ruleset: id }))];

function playAndRewind({ start, order, seed }, tally) {
  const home = tempFolder();
  const path = join(home, 'Trial.sixwatch');
  seedCampaigns(seed);
  newCampaign(path, start);
  const exported = () => JSON.stringify(exportCampaign(path));
  const first = exported();
  const hasWorked = new Set();
  const session = checkedSession(path, home, (name, outcome) => {
    if (outcome === true) hasWorked.add(name);
    tally(name, outcome);
  });
  const allTheWay = (way) => {
    while (session.read('history.view')[way] !== null) session.change(`history.${way}`, {});
  };
  try {
    const gm = randomGm(session, MOVES, seed);
    for (const name of order) {
      const views = gm.face(LOOKS_EVERY) === 1 ? viewsOf(session.records, (rows) => rows.slice(-1)) : [];
      const look = () => views.map((view) => session.read(...view));
      const before = look();
      session.stale.clear();
      hasWorked.delete(name);
      for (let tries = 0; tries < TRIES && !hasWorked.has(name); tries += 1) gm.run(name);
      // Whatever a command leaves behind, the window can show it, and shows nothing from before.
      const fresh = views.length > 0 ? session.readAfresh(views) : [];
      look().forEach((answer, at) => {
        const [query] = views[at];
        expect(answer, `${query} after ${name}`).toEqual(fresh[at]);
        if (!session.stale.has(query)) expect(answer, `${query} is not asked again after ${name}`).toEqual(before[at]);
      });
    }
    allTheWay('redo');
    const last = exported();
    session.checkTrail();
    session.reopen();
    allTheWay('undo');
    expect(exported()).toBe(first);
    allTheWay('redo');
    expect(exported()).toBe(last);
  } finally {
    session.close();
  }
}

describe('every command that changes a campaign', () => {
  it('has a move in test/undo/moves', () => {
    expect(Object.keys(MOVES).sort()).toEqual(CHANGES.toSorted());
  });

  it.each(SEEDS)(
    'is undone to the first export and redone to the last, in any order (seed %i)',
    async (seed) => {
      const outcomes = new Map(CHANGES.map((name) => [name, new Set()]));
      const evenings = fc.record({
        start: fc.constantFrom(...STARTS),
        order: fc.shuffledSubarray(CHANGES, { minLength: CHANGES.length }),
        seed: fc.nat(1_000_000),
      });
      const play = (evening) => playAndRewind(evening, (name, outcome) => outcomes.get(name).add(outcome));
      await fc.assert(fc.property(evenings, play), { seed, numRuns: 3, endOnFailure: true, unbiased: true });

      // A command that chance gave no opening gets the sample to itself.
      const neverDone = () => CHANGES.filter((name) => !outcomes.get(name).has(true));
      for (const name of neverDone()) play({ start: STARTS[0], order: [name], seed });
      expect(neverDone().map((name) => `${name}: ${[...outcomes.get(name)].join(' | ')}`)).toEqual([]);
    },
    180_000,
  );
});
