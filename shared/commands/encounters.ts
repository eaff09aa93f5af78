import { z } from 'zod';
import { DETAILS, OUTCOMES, UNITS } from '../encounters.ts';
import type { CheckingView, RulesView, StayView } from '../views/encounters.ts';
import type { HereView } from '../views/run.ts';
import { change, query } from './define.ts';
import { DiceText, Entry, Id, Name, Nothing, Values, Whole, Word } from './parts.ts';

const Chance = z.strictObject({ in: z.int().min(0), of: z.int().min(1).max(1000) });
const Length = z.strictObject({ count: z.int().min(1).max(100), unit: z.enum(UNITS) });

export const encounterCommands = {
  'map.rules': query<RulesView>()(() => z.strictObject({ mapId: Id })),
  /** Changes only the values given. A rule left with none is removed. */
  'map.setRule': change()(() =>
    z.strictObject({
      mapId: Id,
      scope: z.strictObject({ kind: z.enum(['cell', 'path', 'region', 'terrain', 'map']), target: Word }),
      part: Word.optional(),
      chance: Chance.nullable().optional(),
      tableId: Id.nullable().optional(),
      forced: Entry.nullable().optional(),
    }),
  ),
  'map.checking': query<CheckingView>()(() => z.strictObject({ mapId: Id })),
  /** Changes only the values given. */
  'map.setChecking': change()(() =>
    z.strictObject({
      mapId: Id,
      every: Length.nullable().optional(),
      always: z.array(z.enum(DETAILS)).max(DETAILS.length).optional(),
      surprise: Chance.optional(),
      distance: z.strictObject({ dice: DiceText, close: DiceText, unit: Word }).optional(),
      reaction: z
        .strictObject({
          dice: DiceText,
          steps: z.array(z.strictObject({ upTo: Whole, word: Name })).max(20),
          best: Name,
        })
        .optional(),
      evasion: Chance.optional(),
      pursuit: Chance.optional(),
    }),
  ),
  'travel.here': query<HereView>()(() => Nothing),
  'encounter.pass': change<Record<string, never>>()(() => Nothing, { public: 'Lets the waiting encounter pass.' }),
  'encounter.roll': change()(() => z.strictObject({ details: z.array(z.enum(DETAILS)).min(1).max(DETAILS.length) })),
  /** With `roll`, the dice say whether those who flee get away. If they do not, the encounter goes on. */
  /** Starts a fight with those of an encounter that ended in talk. */
  'encounter.sour': change()(() => z.strictObject({})),
  'encounter.end': change()(() => z.strictObject({ outcome: z.enum(OUTCOMES), roll: z.boolean().optional() })),
  'stay.view': query<StayView>()(() => Nothing),
  'stay.search': change()(() => Length),
  /** With no rest, the party only waits for dawn. */
  'stay.camp': change()(() => z.strictObject({ rest: Word.nullable(), inputs: Values.optional() })),
  'stay.carryOn': change()(() => Nothing),
  'stay.giveUp': change()(() => Nothing),
};
