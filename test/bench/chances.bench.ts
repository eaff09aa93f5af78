import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const MOST_MS = 50;

const RAW_IMPORTS = new URL('../../main/hosts/worker/raw-imports.ts', import.meta.url).href;

/** In a fresh process, so that nothing is cached. */
function timing(...args: string[]) {
  const script = join(import.meta.dirname, 'chances-timing.ts');
  return JSON.parse(execFileSync(process.execPath, ['--import', RAW_IMPORTS, script, ...args], { encoding: 'utf8' }));
}

for (const id of timing()) {
  test(`${id}: the chances of every action in a fight of four against four`, () => {
    const all = timing(id).sort((a, b) => b.ms - a.ms);
    const told = all.filter((one) => one.told);
    const estimated = told.filter(({ exact }) => !exact);
    const [slowest] = all;
    console.log(
      `${id}: ${told.length} actions, ${estimated.length} estimated; median ${told[told.length >> 1].ms.toFixed(1)} ms, ` +
        `slowest ${slowest.ms.toFixed(1)} ms (${slowest.name})`,
    );
    expect(estimated.filter(({ isSingleAttack }) => isSingleAttack)).toEqual([]);
    expect(slowest.ms).toBeLessThan(MOST_MS);
  });
}
