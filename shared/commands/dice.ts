import { z } from 'zod';
import type { Odds } from '../dice.ts';
import type { LogView } from '../views/run.ts';
import { change, query } from './define.ts';
import { DiceText } from './parts.ts';

export const diceCommands = {
  'dice.roll': change<{ total: number }>()(z.strictObject({ dice: DiceText })),
  'dice.odds': query<Odds & { reading: string; hints: string[] }>()(z.strictObject({ dice: DiceText })),
  'log.view': query<LogView>()(z.strictObject({ lines: z.int().min(1).max(100_000) })),
};
