import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { cliScript, runCli } from '../hosts/built.ts';
import { IMPORTS } from './import-files.ts';
import { inRounds } from './rounds.ts';

const MOST_RATIO = 12;
const ROUNDS = 3;
const FEW = 4;

/** Has the process say, as it ends, the most memory that it ever held. */
const TELLING_PEAK = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS / 1024)));`;

let home = '';
test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'sixwatch-bench-'));
  expect(runCli(home, ['new', 'new.sixwatch', '--ruleset', 'fifth']).status).toBe(0);
});
test.afterAll(() => rmSync(home, { recursive: true, force: true }));

/** A whole run of `sixwatch import`, into a new campaign. */
function importing({ kind, texts }: (typeof IMPORTS)[number], count: number) {
  const folder = join(home, `${kind}-${count}`);
  mkdirSync(join(folder, 'files'), { recursive: true });
  const extension = kind === 'map' ? 'txt' : 'md';
  texts(count).forEach((text, at) => writeFileSync(join(folder, 'files', `${at}.${extension}`), text));
  const file = kind === 'map' ? 'files/0.txt' : 'files';
  return () => {
    copyFileSync(join(home, 'new.sixwatch'), join(folder, 'into.sixwatch'));
    const args = ['--import', TELLING_PEAK, cliScript, 'import', 'into.sixwatch', kind, file, '--json'];
    const began = performance.now();
    const { status, output } = spawnSync(process.execPath, args, {
      cwd: folder,
      env: { ...process.env, SIXWATCH_HOME: folder },
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    const ms = performance.now() - began;
    expect(status, output[2]!).toBe(0);
    const { added, cells } = JSON.parse(output[1]!) as { added?: number; cells?: number };
    expect(added ?? cells).toBe(count);
    return { ms, mb: Number(output[3]) };
  };
}

for (const what of IMPORTS) {
  test(`importing ten times as many ${what.noun}`, async () => {
    const { few, usual, large } = await inRounds(ROUNDS, {
      few: importing(what, FEW),
      usual: importing(what, what.usual),
      large: importing(what, what.usual * 10),
    });
    for (const [figure, name, unit] of [
      ['ms', 'time', 'ms'],
      ['mb', 'memory', 'MB'],
    ] as const) {
      const ratio = large[figure] / usual[figure];
      // What any run costs flatters the ratio, so it is also shown without that.
      const net = (large[figure] - few[figure]) / (usual[figure] - few[figure]);
      const sizes = [few, usual, large].map((run) => run[figure].toFixed(0)).join(', ');
      console.log(
        `Importing ten times the ${what.noun}: ${ratio.toFixed(1)} times the ${name}, or ${net.toFixed(1)} net of a tiny import (${sizes} ${unit})`,
      );
      expect.soft(ratio).toBeLessThanOrEqual(MOST_RATIO);
    }
  });
}
