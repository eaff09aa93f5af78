import { z } from 'zod';

/** Bounds every number that a GM types, so that sums of them stay exact. */
export const LARGEST_NUMBER = 1_000_000_000;

export const Nothing = z.strictObject({});
export const Id = z.int().positive();
export const Whole = z.int().min(-LARGEST_NUMBER).max(LARGEST_NUMBER);
export const Name = z.string().trim().min(1).max(200);
export const IdOrName = z.union([Id, Name]);
export const Word = z.string().trim().max(200);
export const Prose = z.string().max(100_000);
export const DiceText = z.string().max(10_000);

const PlainValue = z.union([z.number(), Prose, z.boolean(), z.array(Word).max(1000)]);
export const Value = z.union([PlainValue, z.array(z.record(z.string(), PlainValue)).max(1000)]);
export const Values = z.record(z.string(), Value);

export const CellAt = { mapId: Id, col: Whole, row: Whole };

export const Entry = z.strictObject({
  text: Prose,
  creatures: z.array(z.strictObject({ creatureId: Id.nullable(), name: Name, count: DiceText })).max(50),
});

/** A file's name, and its bytes in base64. */
export const Upload = z.strictObject({ name: z.string(), base64: z.string() });

const Faces = z.array(z.int()).max(100_000);

export const Answer = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('faces'), dice: DiceText, faces: Faces, by: z.enum(['app', 'hand']) }),
  z.strictObject({ kind: z.literal('total'), dice: DiceText, total: z.int() }),
  z.strictObject({ kind: z.literal('app') }),
  z.strictObject({ kind: z.literal('choice'), id: z.string() }),
  z.strictObject({ kind: z.literal('value'), value: Whole }),
  z.strictObject({ kind: z.literal('form'), values: Values }),
  z.strictObject({ kind: z.literal('allow') }),
]);

export const RealDice = z.enum(['none', 'players', 'all']);

export const TypedFaces = Faces.optional().describe(
  'Faces from real dice, in the order that they are needed. The app rolls whatever they leave open.',
);
