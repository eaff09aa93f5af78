// Usage: node --import main/hosts/worker/raw-imports.ts playtest-timing.ts [RULESET THREADS FIGHTS...]
// Plays each number of fights in turn on the built worker, in a process of its own. With no arguments, lists the games.
import { join } from 'node:path';
import { simulate } from '../../main/commands/jobs/playtests.ts';
import { Pool } from '../../main/commands/jobs/pool.ts';
import { built } from '../hosts/built.ts';
import { fourASide, playableIds } from '../playtest/four-a-side.ts';

async function timed(rulesetId, threads, ...runs) {
  const pool = new Pool(Number(threads), join(built, 'chunks/worker.cjs'));
  const scenario = fourASide(rulesetId);
  const seconds = [];
  let report;
  for (const fights of runs) {
    const start = performance.now();
    report = await simulate(scenario, Number(fights), 1, { pool });
    seconds.push((performance.now() - start) / 1000);
  }
  return { seconds, report, peakMb: process.resourceUsage().maxRSS / 1024 };
}

const args = process.argv.slice(2);
console.log(JSON.stringify(args.length > 0 ? await timed(...args) : playableIds()));
