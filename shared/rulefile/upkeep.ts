import { z } from 'zod';
import { Formula, Input, key, named, Whole, Word, Words } from './parts.ts';
import { Steps } from './steps.ts';

const Currency = z.strictObject({
  short: key(Word, 'A few letters, such as gp. Its name, if left out.'),
  worth: key(Whole, 'How many of the least coin it is worth. 1, if left out.'),
});

const Load = z.strictObject({
  carried: key(Formula, 'How much one carries, such as sum(@items, @it.weight * @it.count).'),
  limit: key(Formula, 'The most that one can carry. At 0 there is no limit.'),
  unit: key(Words, 'What it is counted in, such as slots.'),
  effect: key(Words, 'What carrying more than the limit does.'),
});

const Use = z.strictObject({
  action: key(Word, 'The action that is taken. Its steps use the item up, with use or remove.'),
  burns: key(Words, 'For a light: how long one lasts, such as 1 hour.'),
});

const Awards = z.strictObject({
  method: key(Words, 'How experience is given, in a sentence or two.'),
  inputs: key(named(Input), 'What the GM fills in. A start can name @treasure, @defeated, @earners and @shares.'),
  do: key(Steps, 'Steps for each who earns, whose part is @share of all the @shares.'),
  ready: key(Formula, 'Whoever this holds of can advance.'),
  says: key(Words, 'What is shown beside them, such as Can reach level {@level + 1}.'),
  action: key(Word, 'The action by which they advance. The game’s advancement, if left out.'),
});

export const Upkeep = z.strictObject({
  currencies: key(named(Currency), 'The coins of a new campaign, by name. The first is the usual one.'),
  takings: key(
    Word,
    'A number field. Whatever a roll, a step or the kit puts there goes to the purse, in the usual coin.',
  ),
  prices: key(named(Formula), 'By gear or kind of item: a number of the usual coin, 5 sp, or a formula of @it.'),
  uses: key(named(Use), 'What using a thing does, by gear or kind of item.'),
  natural: key(Formula, 'Holds of an item, @it, that is part of its owner and so is never loot.'),
  load: key(Load, 'How much one can carry.'),
  awards: key(Awards, 'What the end of a session gives.'),
  morale: key(
    Steps,
    'Tests a follower’s @morale, or their @employer. They hold if the roll succeeds, or as @result says.',
  ),
});

export type Upkeep = z.infer<typeof Upkeep>;
