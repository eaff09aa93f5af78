import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';

const FIGHTS = 10_000;
/** The aim is about 2. */
const MOST_SECONDS = 2.5;
const LEAST_GAIN = 1.6;
const MOST_GROWTH = 1.2;

const RAW_IMPORTS = new URL('../../main/hosts/worker/raw-imports.ts', import.meta.url).href;

function timing(...args: (string | number)[]) {
  const script = join(import.meta.dirname, 'playtest-timing.ts');
  return JSON.parse(
    execFileSync(process.execPath, ['--import', RAW_IMPORTS, script, ...args.map(String)], { encoding: 'utf8' }),
  );
}

for (const id of timing()) {
  test(`${id}: 10,000 fights of four against four`, () => {
    test.skip(availableParallelism() < 2, 'It takes two cores.');
    // A first run also starts the threads, and compiles the rules' hot code.
    const two = timing(id, 2, FIGHTS, FIGHTS);
    const one = timing(id, 1, FIGHTS / 2, FIGHTS);
    const [first, seconds] = two.seconds;
    const gain = one.seconds[1] / seconds;
    console.log(
      `${id}: ${seconds.toFixed(2)} s on two threads (${first.toFixed(2)} s from cold), ` +
        `${one.seconds[1].toFixed(2)} s on one: ${gain.toFixed(2)} times as fast. ` +
        `A fight lasts ${two.report.length.mean.value.toFixed(1)} rounds.`,
    );
    expect(two.report).toEqual(one.report);
    expect.soft(seconds).toBeLessThanOrEqual(MOST_SECONDS);
    expect.soft(gain).toBeGreaterThanOrEqual(LEAST_GAIN);
  });
}

for (const id of ['minimal-d6', 'classic-d20']) {
  test(`${id}: memory does not grow with the fights`, () => {
    const [few, many] = [FIGHTS, FIGHTS * 10].map((fights) => timing(id, 2, fights).peakMb);
    console.log(`${id}: at most ${few.toFixed(0)} MB for 10,000 fights, and ${many.toFixed(0)} MB for 100,000.`);
    expect(many / few).toBeLessThanOrEqual(MOST_GROWTH);
  });
}
