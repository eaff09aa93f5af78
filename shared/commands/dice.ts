import { z } from 'zod';
import type { Odds } from '../dice.ts';
import { LINE_KINDS } from '../log/steps.ts';
import type { LogView } from '../views/run.ts';
import { change, query } from './define.ts';
import { DiceText, Id, Name } from './parts.ts';

const LogFilter = z.strictObject({
  fighter: Name.optional(),
  round: Id.optional(),
  kinds: z.array(z.enum(LINE_KINDS)).optional(),
});

export const diceCommands = {
  'dice.roll': change<{ total: number }>()(() => z.strictObject({ dice: DiceText })),
  'dice.odds': query<Odds & { reading: string; hints: string[] }>()(() => z.strictObject({ dice: DiceText })),
  'log.view': query<LogView>()(() =>
    z.strictObject({ lines: z.int().min(1).max(100_000), filter: LogFilter.optional() }),
  ),
};
