import { z } from 'zod';
import { key, named, Words } from './parts.ts';

const Count = z.int().min(1).max(10_000);

const CaseEvent = z
  .union([
    Words,
    z.strictObject({
      text: Words.describe('What happens.'),
      at: key(Count, 'The count of parts at which it comes, once. Left out, it recurs in its turn.'),
      loses: key(z.union([Words, z.literal(true)]), 'The clue that it loses, or true for an unfound one by chance.'),
      table: key(Words, 'A table of the kit that it rolls.'),
    }),
  ])
  .meta({ id: 'case-event' });

const LOST_TIME = {
  every: key(Count, 'The parts of the day between the events that recur.'),
  rolled: key(z.boolean(), 'Picks among them by a die, and not in order.'),
  events: key(z.array(CaseEvent).max(100), 'What the time spent sets off.'),
};

const Case = z.strictObject({
  text: key(Words, 'What the players are told.'),
  secret: key(Words, 'What is really going on.'),
  reward: key(Words, 'What is promised, in words.'),
  pays: key(z.int().min(0).max(1_000_000), 'What is paid on solving it, in the usual coin.'),
  clues: key(named(Words), 'What each clue tells, by its name.'),
  ...LOST_TIME,
});

/** The keys of a kit that have to do with cases. */
export const KIT_CASES = {
  cases: key(named(Case), 'The cases that are open at first, by name.'),
  lost_time: key(z.strictObject(LOST_TIME), 'The events that each case starts with, unless it gives its own.'),
};
