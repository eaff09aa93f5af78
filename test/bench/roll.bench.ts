import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { cliScript } from '../hosts/built.ts';
import { inRounds } from './rounds.ts';

const MOST_RATIO = 2;
const ROUNDS = 61;

/** The bin itself, which in a checkout also looks whether the build is fresh. It knows no build but dist/. */
const bin = process.env.SIXWATCH_DIST ? cliScript : join(import.meta.dirname, '../../build/launcher/sixwatch.js');
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined, FORCE_COLOR: undefined };

const timed = (args: string[], prints: RegExp) => () => {
  const began = performance.now();
  const { stdout } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  const ms = performance.now() - began;
  expect(stdout).toMatch(prints);
  return { ms };
};

test('sixwatch roll 1d6, against node -e 0', async () => {
  const { bare, roll } = await inRounds(ROUNDS, {
    bare: timed(['-e', '0'], /^$/),
    roll: timed([bin, 'roll', '1d6'], /^1d6 = [1-6]\n/),
  });
  const ratio = roll.ms / bare.ms;
  console.log(
    `sixwatch roll 1d6: ${ratio.toFixed(2)} times node -e 0 (${roll.ms.toFixed(0)} ms and ${bare.ms.toFixed(0)} ms, on Node ${process.versions.node})`,
  );
  expect(ratio).toBeLessThanOrEqual(MOST_RATIO);
});
