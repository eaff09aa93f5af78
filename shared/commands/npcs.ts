import { z } from 'zod';
import { NPC_PARTS, type Dossier, type NpcTable, type PreparedCell, type PreparedView } from '../views/npcs.ts';
import { change, query } from './define.ts';
import { CellAt, DiceText, Id, Name, Nothing, Prose, TypedFaces, Upload, Word } from './parts.ts';

const Part = z.enum(NPC_PARTS);
const Cell = z.strictObject(CellAt);

const namedNpcCommands = {
  /** Blank for a character who has none. */
  'npc.dossier': query<Dossier>()(() => z.strictObject({ id: Id })),
  /** Rolls all four parts. Without a template, the sheet is left to the dice too. */
  'npc.create': change<{ id: number }>()(() => z.strictObject({ templateId: Id.optional() })),
  'npc.roll': change()(() => z.strictObject({ id: Id, part: Part })),
  'npc.edit': change()(() => z.strictObject({ id: Id, want: Prose.optional(), secret: Prose.optional() })),
  'npc.setPortrait': change()(() => z.strictObject({ id: Id, image: Upload.nullable() })),
  'npc.tables': query<NpcTable[]>()(() => Nothing),
  /** A table of null is the starter table, which is added if the campaign lacks it. */
  'npc.setTable': change<{ tableId: number }>()(() => z.strictObject({ part: Part, tableId: Id.nullable() })),
};

export const preparedCommands = {
  /** By name. */
  'prepared.list': query<PreparedView[]>()(() => Nothing),
  /** Whether an encounter would join a fight. It is cheaper to ask than the fight itself. */
  'prepared.fighting': query<boolean>()(() => Nothing),
  /** On every map, by number or name. With no text, the party's cell and then the named places. */
  'prepared.findCells': query<PreparedCell[]>()(() => z.strictObject({ text: Word })),
  'prepared.add': change<{ id: number }>()(() => z.strictObject({ name: Name.optional(), cell: Cell.optional() })),
  /** The copy is unmet, and tied to no cell. */
  'prepared.duplicate': change<{ id: number }>()(() => z.strictObject({ id: Id })),
  'prepared.edit': change()(() =>
    z.strictObject({
      id: Id,
      name: Name.optional(),
      text: Prose.optional(),
      notes: Prose.optional(),
      met: z.boolean().optional(),
    }),
  ),
  'prepared.delete': change()(() => z.strictObject({ id: Id })),
  'prepared.addFoe': change()(() =>
    z.strictObject({ id: Id, creatureId: Id.nullable(), name: Name, count: DiceText.default('1') }),
  ),
  'prepared.countFoe': change()(() => z.strictObject({ foeId: Id, count: DiceText })),
  'prepared.removeFoe': change()(() => z.strictObject({ foeId: Id })),
  'prepared.tie': change()(() => z.strictObject({ id: Id, cell: Cell, tied: z.boolean().default(true) })),
  /** A `meeting` waits as the party's encounter. A `fight` begins, or joins the one that is running. */
  'encounter.meet': change<{ foes: { name: string; count: number }[] }>()(
    () => z.strictObject({ name: Name.describe('The name of a prepared encounter.'), faces: TypedFaces }),
    { public: 'Meets a prepared encounter, which then waits to be fought or let pass.' },
  ),
  'prepared.start': change()(() => z.strictObject({ id: Id, as: z.enum(['meeting', 'fight']) })),
};

export const npcCommands = { ...namedNpcCommands, ...preparedCommands };
