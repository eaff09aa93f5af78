import { z } from 'zod';
import { MOST_FIGHTS, USUAL_FIGHTS, type Comparison, type Danger, type Playtest, type Sweep } from '../views/lab.ts';
import { job } from './define.ts';
import { Id } from './parts.ts';
import { SetupInput } from './scenarios.ts';

const Fights = z.int().min(1).max(MOST_FIGHTS);
const Seed = z.int().min(0).default(1);
const Place = z.int().min(0);
const Count = z.int().min(0).max(100_000);

export const labCommands = {
  'lab.run': job<Playtest>()(() =>
    z.strictObject({ setup: SetupInput, fights: Fights.default(USUAL_FIGHTS), seed: Seed }),
  ),
  /** Plays `fights` under each. */
  'lab.compare': job<Comparison>()(() =>
    z.strictObject({ setups: z.tuple([SetupInput, SetupInput]), fights: Fights.default(USUAL_FIGHTS), seed: Seed }),
  ),
  /** Plays `fights` for each count of one group, which `side` and `group` give by place. A long range is taken in steps. */
  'lab.sweep': job<Sweep>()(() =>
    z.strictObject({
      setup: SetupInput,
      side: Place,
      group: Place,
      from: Count,
      to: Count,
      fights: Fights.default(1000),
      seed: Seed,
    }),
  ),
  /** Of a prepared encounter, for the party as it stands. */
  'lab.danger': job<Danger>()(() => z.strictObject({ id: Id, fights: Fights.default(1000), seed: Seed })),
};
