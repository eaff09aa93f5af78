import { z } from 'zod';
import type { ActionOffer, CharacterView, Review } from '../views/characters.ts';
import type { FightView } from '../views/run.ts';
import { Succession } from './company.ts';
import { change, query } from './define.ts';
import { Until } from './lasting.ts';
import { Id, Name, Nothing, Prose, TypedFaces, Values, Whole } from './parts.ts';
import { Item } from './things-parts.ts';

const KeptRole = z.enum(['pc', 'npc', 'template']);

const Move = {
  action: z.string().describe('One of the actions that fight.status lists for the actor.'),
  target: Id.optional().describe('A fighter. The likeliest legal target, if left out.'),
  inputs: Values.default({}).describe("The action's inputs by id. Those left out take their defaults."),
};

const Way = z.strictObject({ way: z.string(), values: Values.default({}) });

export const characterCommands = {
  /** Whole sheets of all but a fight's extras, by name. A bestiary may hold thousands: to choose among them, use `creature.names`. */
  'character.list': query<CharacterView[]>()(() =>
    z.strictObject({ templates: z.boolean().default(true), onlyCompany: z.boolean().default(false) }),
  ),
  /** With what they can do outside a fight. Null once they are deleted. */
  'character.view': query<{ character: CharacterView; offers: ActionOffer[] } | null>()(() =>
    z.strictObject({ id: Id }),
  ),
  /** What a way of creation makes of its form, as it is being filled in. */
  'character.review': query<Review>()(() => Way),
  'character.create': change<{ id: number }>()(() =>
    z.strictObject({
      role: KeptRole,
      /** Rolled, if left out. */
      name: Name.optional(),
      /** A plain sheet, one left wholly to the dice, a copy, or one made in one of the ruleset's ways. */
      from: z.union([z.enum(['plain', 'random']), z.strictObject({ copy: Id }), Way]),
      /** The player character whose place they take. */
      replaces: Succession.optional(),
    }),
  ),
  /** Changes only what is given: `sheet` and `tracks` key by key, `items` and `conditions` as whole lists. */
  'character.edit': change()(() =>
    z.strictObject({
      id: Id,
      role: KeptRole.optional(),
      name: Name.optional(),
      look: Prose.optional(),
      notes: Prose.optional(),
      sheet: Values.optional(),
      tracks: z.record(z.string(), Whole).optional(),
      items: z.array(Item).max(500).optional(),
      conditions: z
        .array(z.strictObject({ id: z.string(), rounds: Id.nullable(), until: Until.optional() }))
        .optional(),
    }),
  ),
  'character.delete': change()(() => z.strictObject({ id: Id })),
  /** An action outside a fight. */
  'character.act': change()(() => z.strictObject({ actor: Id, ...Move })),
};

/** What a script learns of a fight. */
export type FightStatus = {
  round: number;
  acting: number[];
  decided: boolean;
  fighters: {
    id: number;
    name: string;
    side: string;
    out: boolean;
    tracks: Record<string, number>;
    actions: string[];
  }[];
};

const Joining = z.strictObject({
  creatureId: Id.nullable(),
  name: Name,
  count: z.int().min(0),
  /** A side's id, or the name of a new one. */
  side: Name.default('foes'),
});

export const fightCommands = {
  /** With `offersFor`, only that fighter and the first who is to act have their offers, which are costly. */
  'fight.view': query<FightView | null>()(() => z.strictObject({ offersFor: Id.nullable().optional() })),
  'fight.status': query<FightStatus | null>()(() => Nothing, { public: 'The running fight, or null.' }),
  'fight.start': change<FightStatus>()(() => z.strictObject({ faces: TypedFaces }), {
    public: 'Starts a fight between the party and the creatures of the waiting encounter.',
  }),
  /** Brings these into the running fight, or starts one with them. */
  'fight.bringIn': change()(() => z.strictObject({ joining: z.array(Joining).min(1).max(100) })),
  'fight.act': change<FightStatus & { log: string[] }>()(
    () =>
      z.strictObject({ actor: Id.optional().describe('Whoever is to act, if left out.'), ...Move, faces: TypedFaces }),
    { public: 'Takes one action in the running fight. `log` is what happened, worded for a person.' },
  ),
  'fight.changeSide': change()(() => z.strictObject({ id: Id, side: Name })),
  'fight.remove': change()(() => z.strictObject({ id: Id })),
  'fight.end': change<Record<string, never>>()(() => Nothing, { public: 'Ends the running fight. Wounds last.' }),
};
