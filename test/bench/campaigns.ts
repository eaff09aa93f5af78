import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../main/campaign/migrations.ts';

/** The usual campaign, and the one of ten times its size. */
export const SCALES = [1, 10] as const;
export type Scale = (typeof SCALES)[number];

const RAW_IMPORTS = new URL('../../main/hosts/worker/raw-imports.ts', import.meta.url).href;
const BUILDER = join(import.meta.dirname, 'campaign-building.ts');
const BUILT = join(import.meta.dirname, '../../node_modules/.cache/sixwatch-bench');

/** Runs a script that loads the core, which only Node itself can. Gives what it printed. */
export function runWithCore(script: string, ...args: string[]): string {
  return execFileSync(process.execPath, ['--import', RAW_IMPORTS, script, ...args], { encoding: 'utf8' });
}

/** Puts a fresh copy in `folder`, and gives its path. It is built again only when its builder or the format changes. */
export function benchCampaign(scale: Scale, folder: string): string {
  const recipe = createHash('sha256').update(readFileSync(BUILDER)).update(MIGRATIONS.join()).digest('hex');
  const built = join(BUILT, `${recipe.slice(0, 12)}-${scale}.sixwatch`);
  if (!existsSync(built)) {
    mkdirSync(BUILT, { recursive: true });
    const unfinished = `${built}.${process.pid}`;
    runWithCore(BUILDER, unfinished, String(scale));
    renameSync(unfinished, built);
  }
  const copy = join(folder, `times-${scale}.sixwatch`);
  copyFileSync(built, copy);
  return copy;
}
