import { z } from 'zod';
import { MOST_ROUNDS, MOST_SIDES, type Setup } from '../setup.ts';
import type { SavedScenario, SetupSources, SetupView } from '../views/scenarios.ts';
import { change, query } from './define.ts';
import { Until } from './lasting.ts';
import type { ExportedFile } from './exports.ts';
import { DiceText, Id, Name, Nothing, Prose, Upload, Values, Whole, Word } from './parts.ts';

const RulesText = z.string().max(2_000_000);

export const RulesFiles = z.array(RulesText).max(20);

export const TacticsInput = z.strictObject({
  targets: z.enum(['focus', 'spread']),
  resources: z.enum(['freely', 'never']),
  fleesAt: z.number().min(1).max(100).nullable(),
});

export const Rounds = z.int().min(1).max(MOST_ROUNDS);

export const Clock = z.strictObject({ time: z.int().min(0), day: z.int(), part: Word });

export const Timers = z
  .array(
    z.strictObject({
      tag: Prose,
      label: Prose,
      seconds: z.int().min(0),
      move: z.strictObject({ actor: Id, action: Word, target: Id.optional(), inputs: Values }).nullable(),
    }),
  )
  .max(5000);

const Sheet = z.strictObject({
  id: Id,
  role: z.enum(['pc', 'npc', 'template', 'extra']),
  name: z.string().max(1000),
  look: Prose,
  notes: Prose,
  sheet: Values,
  tracks: z.record(z.string(), z.number()),
  conditions: z.array(z.strictObject({ id: Word, rounds: Whole.nullable(), until: Until.optional() })),
  items: z.array(z.object({ name: Prose, kind: Word, count: Whole, equipped: z.boolean(), values: Values })),
});

const Group = z.strictObject({
  creatureId: Id.nullable(),
  name: Name,
  count: z.int().min(0).max(100_000),
  dice: DiceText.optional(),
  own: Sheet.optional(),
});

const RulesInput = z.union([z.strictObject({ id: Name }), z.strictObject({ text: RulesText })]).nullable();

export const SetupInput: z.ZodType<Setup, Setup> = z.strictObject({
  sides: z
    .array(z.strictObject({ name: Name, tactics: TacticsInput, groups: z.array(Group).max(500) }))
    .max(MOST_SIDES),
  wounds: z.enum(['standing', 'fresh']),
  rules: RulesInput,
  options: Values,
  setting: Values,
  rounds: Rounds,
  underWay: z
    .strictObject({
      round: z.int().min(0),
      turn: Id.nullable(),
      state: z.unknown(),
      timers: Timers.optional(),
      family: Word.nullable(),
      sides: z.array(z.strictObject({ id: Word, fighters: z.array(Id) })),
    })
    .nullable(),
  clock: Clock.optional(),
  brought: z
    .strictObject({
      rules: z.strictObject({ id: Name, files: RulesFiles }),
      options: Values,
      bestiary: z.array(Sheet),
    })
    .nullable(),
});

export const scenarioCommands = {
  'scenario.sources': query<SetupSources>()(() => Nothing),
  /** `party` is the party in hand, against a side that is yet to be filled. */
  'scenario.start': query<{ name: string; setup: Setup }>()(() =>
    z.union([
      z.strictObject({ from: z.enum(['party', 'fight']) }),
      z.strictObject({ from: z.literal('prepared'), id: Id }),
    ]),
  ),
  'scenario.view': query<SetupView>()(() => z.strictObject({ setup: SetupInput })),
  'scenario.list': query<SavedScenario[]>()(() => Nothing),
  /** With an `id` it replaces that one. */
  'scenario.save': change<{ id: number }>()(() => z.strictObject({ id: Id.optional(), name: Name, setup: SetupInput })),
  'scenario.delete': change()(() => z.strictObject({ id: Id })),
  /** A file that holds all that the fight needs, for another campaign or for `sixwatch simulate`. */
  'scenario.export': query<ExportedFile>()(() => z.strictObject({ name: Name, setup: SetupInput })),
  /** Saves it among the scenarios. The campaign's characters and rules stay as they are. */
  'scenario.import': change<SavedScenario>()(() => z.strictObject({ file: Upload })),
  /** Results as a spreadsheet. shared/report-rows.ts makes the rows. */
  'scenario.csv': query<ExportedFile>()(() =>
    z.strictObject({ name: Name, rows: z.array(z.array(z.union([Prose, z.number()]))) }),
  ),
};
