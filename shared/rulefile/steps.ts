import { z } from 'zod';
import { Formula, Input, key, named, Word, Words } from './parts.ts';

const FLAT = {
  if: key(Formula, 'The step is taken only if this holds.'),

  roll: key(Formula, 'Rolls this, and logs its sum term by term.'),
  as: key(Word, 'The name under which later steps read the result.'),
  label: key(Words, 'Its name in the log and in questions.'),
  who: key(Formula, 'Whom the step is about, such as target.'),
  secret: key(z.boolean(), 'Keeps the log line from the players.'),
  min: key(Formula, 'The least that the total can be.'),
  at_least: key(Formula, 'A success is this or more.'),
  at_most: key(Formula, 'A success is this or less.'),
  over: key(Formula, 'A success is more than this.'),
  under: key(Formula, 'A success is less than this.'),
  always: key(Formula, 'A success whatever the total, if this holds.'),
  never: key(Formula, 'A failure whatever the total, if this holds.'),
  words: key(z.array(Words).length(2), 'What the log calls a success and a failure.'),

  let: key(z.record(Word, Formula), 'Names some values for later steps.'),
  choose: key(Words, 'Puts this question to the GM.'),
  from: key(Formula, 'Fighters, items or rows to choose one of.'),
  default: key(Word, 'The choice that scripts and odds take. The first, if left out.'),
  ask: key(Words, 'Puts a form with this title to the GM.'),
  inputs: key(named(Input), 'What the form holds.'),

  hurt: key(Formula, 'Deals this much damage, by the game’s own rule. To the target, unless who is given.'),
  heal: key(Formula, 'Heals this much, by the game’s own rule. The target, unless who is given.'),
  lose: key(Word, 'Lowers a track or a number, such as target.hp.'),
  gain: key(Word, 'Raises a track or a number, up to its maximum.'),
  amount: key(Formula, 'By how much. 1, if left out.'),
  set: key(Word, 'Gives a field, track or option a new value.'),
  to: key(Formula, 'The new value.'),
  give: key(Word, 'Gives a condition, such as target.stunned.'),
  lasts: key(Words, 'For how long: 3 rounds, d4 hours.'),
  clear: key(Word, 'Ends a condition.'),
  add: key(Word, 'Adds a row to a list field.'),
  remove: key(Word, 'Removes a row, or uses up one of an item.'),
  take: key(Words, 'Takes a piece of the game’s gear, by name.'),
  use: key(Words, 'Uses up a carried item, by name. Having too few refuses, unless the GM allows it.'),
  equip: key(Word, 'Puts an item to use.'),

  each: key(Formula, 'Takes the steps once for each of these, such as foes. Each fighter is the target in turn.'),
  where: key(Formula, 'Only for those of whom this holds.'),
  repeat: key(Formula, 'Takes the steps this many times.'),
  run: key(Word, 'Runs a routine.'),
  with: key(z.record(Word, Formula), 'Values to hand over, by name.'),
  after: key(Words, 'Sets a timer to run it later: 1 hour.'),

  say: key(Words, 'Rewords the log line. @names and {formulas} are filled in.'),
  note: key(Words, 'Adds a remark to the log line’s working.'),
  log: key(Words, 'Begins a new log line.'),
  forbid: key(Words, 'Refuses with this sentence, unless the GM allows it.'),
  stop: key(z.literal(true), 'Ends the action or routine here.'),

  time: key(Words, 'Spends game time: 1 part, 10 minutes, until morning.'),
  table: key(Words, 'Rolls the campaign’s table of this name.'),
  clue: key(Words, 'Finds the clue of that name in an open case. With “any”, the GM picks.'),
  bring: key(Words, 'Brings this creature into the fight, or starts one.'),
  side: key(Words, 'The side that it joins. The foes, if left out.'),
};

type Maybe<Given> = Given | null | undefined;

/** A band of a roll, or an answer to a question: its label alone, its steps alone, or both. */
export type Branch =
  Words | Step[] | { label?: Maybe<Words>; text?: Maybe<Words>; if?: Maybe<Formula>; do?: Maybe<Step[]> };

export type Step = z.infer<z.ZodObject<typeof FLAT>> & {
  then?: Maybe<Step[]>;
  else?: Maybe<Step[]>;
  success?: Maybe<Step[]>;
  failure?: Maybe<Step[]>;
  do?: Maybe<Step[]>;
  outcomes?: Maybe<Record<string, Branch>>;
  choices?: Maybe<Record<string, Branch>>;
};

export const Steps: z.ZodType<Step[]> = z.lazy(() => z.array(Step)).meta({ id: 'steps' });

const Branch = z.union([
  Words,
  Steps,
  z.strictObject({
    label: key(Words, 'What it is called.'),
    text: key(Words, 'A line about it.'),
    if: key(Formula, 'A choice is offered only if this holds.'),
    do: key(Steps, 'What follows from it.'),
  }),
]);

export const Step = z.strictObject({
  ...FLAT,
  then: key(Steps, 'Steps for when it holds.'),
  else: key(Steps, 'Steps for when it does not.'),
  success: key(Steps, 'Steps for a success.'),
  failure: key(Steps, 'Steps for a failure.'),
  do: key(Steps, 'The steps.'),
  outcomes: key(z.record(Word, Branch), 'Bands of the total, such as 6 or less, 7-9 and 10+.'),
  choices: key(z.record(Word, Branch), 'The answers, by id.'),
});

/** A step has one verb. These are the other keys that may go with each; `if` goes with any. */
export const VERBS = {
  roll: [
    ...['as', 'label', 'who', 'secret', 'min', 'at_least', 'at_most', 'over', 'under'],
    ...['always', 'never', 'words', 'success', 'failure', 'outcomes'],
  ],
  then: ['else'],
  let: [],
  choose: ['choices', 'from', 'as', 'default'],
  ask: ['inputs'],
  hurt: ['who', 'with'],
  heal: ['who', 'with'],
  lose: ['amount'],
  gain: ['amount'],
  set: ['to'],
  give: ['lasts'],
  clear: [],
  add: ['with'],
  remove: [],
  take: ['who', 'amount'],
  use: ['who', 'amount'],
  equip: [],
  each: ['where', 'as', 'do'],
  repeat: ['do'],
  run: ['who', 'with', 'as', 'after', 'label', 'secret'],
  say: [],
  note: [],
  log: ['secret'],
  forbid: [],
  stop: [],
  time: [],
  table: [],
  clue: [],
  bring: ['amount', 'side'],
} as const satisfies Partial<Record<keyof Step, readonly string[]>>;

export type Verb = keyof typeof VERBS;

export function verbsOf(step: object): Verb[] {
  return Object.keys(step).filter((word): word is Verb => Object.hasOwn(VERBS, word));
}
