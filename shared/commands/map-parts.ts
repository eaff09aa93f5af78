import { z } from 'zod';
import { Whole } from './parts.ts';

export const Cell = z.strictObject({ col: Whole, row: Whole });

const Line = z.int().min(-1_000_000).max(1_000_000);
export const Offset = z.strictObject({ col: Line, row: Line });

export const Grid = z.union([
  z.strictObject({ shape: z.enum(['hex-flat', 'hex-pointy']), shift: z.enum(['odd', 'even']) }),
  z.strictObject({ shape: z.literal('square'), shift: z.null() }),
]);

export const Naming = z.strictObject({
  style: z.enum(['digits', 'number-letter', 'letter-number']),
  swapped: z.boolean().optional(),
  rowsUp: z.boolean().optional(),
  origin: Offset.optional(),
});
