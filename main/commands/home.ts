import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The folder for settings, locks and the campaigns that the app makes. */
export function homeFolder(): string {
  const chosen = process.env.SIXWATCH_HOME;
  return chosen ? resolve(chosen) : envPaths('sixwatch', { suffix: '' }).data;
}
