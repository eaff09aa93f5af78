import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Settings } from '../../shared/commands/app.ts';
import { onFile } from '../campaign/trouble.ts';

const { theme, textSize, realDice, paper, toured } = Settings.shape;

/** Whatever cannot be read falls back to its default: preferences must never keep the app from starting. */
const Stored = z.object({
  theme: theme.catch('system'),
  textSize: textSize.catch(100),
  realDice: realDice.catch('none'),
  paper: paper.catch('A4'),
  toured: toured.catch(false),
  recent: z.array(z.object({ path: z.string(), name: z.string(), openedAt: z.number() })).catch([]),
});

export type Preferences = z.output<typeof Stored>;

const fileIn = (home: string): string => join(home, 'settings.json');

export function readPreferences(home: string): Preferences {
  try {
    return Stored.parse(JSON.parse(readFileSync(fileIn(home), 'utf8')));
  } catch {
    return Stored.parse({});
  }
}

export function updatePreferences(home: string, change: (now: Preferences) => Partial<Preferences>): void {
  const now = readPreferences(home);
  const path = fileIn(home);
  onFile('save', path, () => {
    mkdirSync(home, { recursive: true });
    const draft = `${path}.${process.pid}`;
    try {
      writeFileSync(draft, `${JSON.stringify({ ...now, ...change(now) }, null, 2)}\n`);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
