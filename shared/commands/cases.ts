import { z } from 'zod';
import type { CaseStatus, CaseView } from '../views/cases.ts';
import { change, query } from './define.ts';
import { Id, IdOrName, Name, Nothing, Prose } from './parts.ts';
import { Count, Goods } from './things-parts.ts';

const MOST_SPENT = 1_000_000;
const Wait = z.int().min(1).max(MOST_SPENT);
const EventText = z.string().trim().min(1).max(10_000);

const TheCase = IdOrName.describe('The case’s name or id.');
const One = z.strictObject({ id: Id });

export const caseCommands = {
  'case.list': query<CaseView[]>()(() => Nothing),
  'case.status': query<CaseStatus[]>()(
    () => z.strictObject({ case: IdOrName.optional().describe('A case’s name or id. Left out, every case is given.') }),
    { public: 'Tells how cases stand: their state, their clues, and the time spent on them.' },
  ),
  'case.open': change<{ id: number }>()(() => z.strictObject({ name: Name })),
  /** Setting `spent` sets off none of the events that it passes. */
  'case.edit': change()(() =>
    z
      .strictObject({
        name: Name,
        text: Prose,
        secret: Prose,
        reward: Prose,
        goods: Goods,
        addItem: z.strictObject({ name: Name, count: Count.min(1) }),
        spent: z.int().min(0).max(MOST_SPENT),
        unit: z.enum(['parts', 'days']),
        every: Wait,
        order: z.enum(['listed', 'rolled']),
        hidden: z.boolean(),
      })
      .partial()
      .extend({ id: Id }),
  ),
  'case.pause': change()(() => One),
  /** Opens one that is paused or closed. */
  'case.resume': change()(() => One),
  'case.close': change<CaseStatus>()(
    () =>
      z.strictObject({
        case: TheCase,
        outcome: z.enum(['solved', 'failed']).default('solved').describe('How it ended.'),
        pay: z.boolean().optional().describe('Whether to pay the reward. Left out, a solved case pays it once.'),
        to: IdOrName.optional().describe(
          'The name or id of the character who is paid. Left out, the party in hand is.',
        ),
      }),
    { public: 'Closes a case, which stops its count, and pays its reward.' },
  ),
  'case.remove': change()(() => One),
  'case.setClue': change<CaseStatus>()(
    () =>
      z.strictObject({
        case: TheCase,
        clue: IdOrName.describe('The clue’s name or id.'),
        state: z.enum(['unfound', 'found', 'lost']).default('found').describe('What the clue now is.'),
      }),
    { public: 'Marks a clue of a case as found, lost or unfound.' },
  ),
  'clue.add': change()(() => z.strictObject({ caseId: Id, name: Name, text: Prose.default('') })),
  'clue.edit': change()(() => z.strictObject({ id: Id, name: Name.optional(), text: Prose.optional() })),
  'clue.remove': change()(() => One),
  /** With no `at`, it takes its turn among those that recur. */
  'caseEvent.add': change()(() => z.strictObject({ caseId: Id, text: EventText, at: Wait.nullable().default(null) })),
  'caseEvent.edit': change()(() =>
    z
      .strictObject({
        text: EventText,
        at: Wait.nullable(),
        loses: z.union([Id, z.literal('any')]).nullable(),
        tableId: Id.nullable(),
      })
      .partial()
      .extend({ id: Id }),
  ),
  'caseEvent.move': change()(() => z.strictObject({ id: Id, by: z.literal([-1, 1]) })),
  'caseEvent.makeNext': change()(() => One),
  'caseEvent.setOff': change()(() => One),
  'caseEvent.remove': change()(() => One),
};
