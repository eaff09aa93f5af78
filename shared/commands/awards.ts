import { z } from 'zod';
import type { Ended, EndingView, OpeningView } from '../views/awards.ts';
import { change, query } from './define.ts';
import { IdOrName, Nothing, Values, Word } from './parts.ts';
import { Coins } from './things-parts.ts';

const Ending = z.strictObject({
  awards: Values.optional().describe(
    'Answers to the game’s form for awards, by field. Those left out are worked out from the session.',
  ),
  divide: z
    .union([z.enum(['takings', 'purse', 'none']), Coins])
    .optional()
    .describe(
      'What to share out of the party’s purse: "takings" (the default), "purse", "none", or coins by currency.',
    ),
  without: z.array(IdOrName).max(200).optional().describe('Those who are present and earn nothing, by name or id.'),
});

export const awardCommands = {
  'session.ending': query<EndingView>()(() => Ending),
  'session.end': change<Ended>()(
    () => Ending.extend({ name: Word.optional().describe('A name for the session that ends.') }),
    {
      public: 'Ends the session: gives awards, divides treasure, writes the recap, and begins the next.',
    },
  ),
  'session.opening': query<OpeningView>()(() => Nothing),
};
