import { z } from 'zod';
import { Id, Name, Prose, Values, Whole, Word } from '../../../shared/commands/parts.ts';
import { Clock, Rounds, RulesFiles, TacticsInput, Timers } from '../../../shared/commands/scenarios.ts';
import { MOST_SIDES } from '../../../shared/setup.ts';

export const SCENARIO_FORMAT = 1;

/** Values that the rules themselves put on a sheet, past a field's bounds or under no field, and so not checked. */
const Kept = Values.optional();

const WrittenItem = z.strictObject({
  name: Prose,
  kind: Word.optional(),
  count: Whole.min(0).optional(),
  equipped: z.boolean().optional(),
  values: Values.optional(),
  kept: Kept,
});

const WrittenFighter = z.strictObject({
  name: Name.optional(),
  kit: Name.optional(),
  count: z.int().min(1).max(100_000).optional(),
  role: z.enum(['pc', 'npc', 'creature', 'extra']).optional(),
  id: Id.max(1e12).optional(),
  sheet: Values.optional(),
  kept: Kept,
  tracks: z.record(z.string(), Whole.min(0)).optional(),
  conditions: z.array(z.strictObject({ id: Word, rounds: Whole.min(0).optional() })).optional(),
  items: z.array(WrittenItem).max(5000).optional(),
});

export const ScenarioFile = z.strictObject({
  format: z.literal(SCENARIO_FORMAT),
  scenario: Name,
  rules: Name,
  options: Values.optional(),
  setting: Values.optional(),
  rounds: Rounds.optional(),
  sides: z
    .array(
      z.strictObject({
        name: Name,
        id: Name.optional(),
        tactics: TacticsInput.partial().optional(),
        fighters: z.array(WrittenFighter).min(1).max(500),
      }),
    )
    .max(MOST_SIDES),
  underWay: z
    .strictObject({ round: Whole.min(0), turn: Id.nullable(), state: z.json(), timers: Timers.optional() })
    .optional(),
  clock: Clock.optional(),
  bestiary: z.array(WrittenFighter).max(5000).optional(),
  files: RulesFiles.optional(),
});

export const KEYS = [ScenarioFile, WrittenFighter, WrittenItem, TacticsInput]
  .flatMap(({ shape }) => Object.keys(shape))
  .concat('tactics', 'fighters');

export type ScenarioFile = z.output<typeof ScenarioFile>;
export type WrittenFighter = z.output<typeof WrittenFighter>;
export type WrittenItem = z.output<typeof WrittenItem>;
