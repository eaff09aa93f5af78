import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Pool, workerScript } from '../../../main/commands/jobs/pool.ts';
import { tempFolder } from '../../support/table.ts';

/** A worker that does what the task's seed says, and otherwise tells what it was sent. */
const STAND_IN = `
const { parentPort, threadId } = require('node:worker_threads');
parentPort.on('message', ({ task, scenario }) => {
  if (task.seed === 1) throw new Error('a wire came loose');
  if (task.seed === 2) process.exit(3);
  if (task.seed === 3) for (;;);
  if (task.seed === 4) return parentPort.postMessage({ failure: { code: 'invalid', message: 'No such rule.' } });
  parentPort.postMessage({ fruit: { scenario, threadId }, ms: 1 });
});`;

function standIn() {
  const script = join(tempFolder(), 'worker.cjs');
  writeFileSync(script, STAND_IN);
  return script;
}

function aPool(size, script = standIn()) {
  const pool = new Pool(size, script);
  onTestFinished(() => pool.close());
  return (seed, scenario = {}, signal = undefined) =>
    pool.run({ kind: 'log', seed, index: 0 }, scenario, signal).then(
      ({ fruit }) => fruit,
      (error) => error.failure,
    );
}

describe('the pool', () => {
  it('starts no more threads than its size', async () => {
    const run = aPool(2);
    const answers = await Promise.all(Array.from({ length: 8 }, () => run(0)));
    expect(new Set(answers.map(({ threadId }) => threadId)).size).toBe(2);
  });

  it('sends a thread a scenario only when it has another', async () => {
    const run = aPool(1);
    const [a, b] = [{ rounds: 1 }, { rounds: 2 }];
    const answers = await Promise.all([a, a, b, a].map((scenario) => run(0, scenario)));
    expect(answers.map(({ scenario }) => scenario)).toEqual([a, null, b, a]);
  });

  it.each([
    [1, { code: 'internal', message: 'The playtest stopped, and changed nothing: a wire came loose' }],
    [2, { code: 'internal', message: expect.stringContaining('one of its threads ended early, with code 3.') }],
    [4, { code: 'invalid', message: 'No such rule.' }],
  ])('names the cause of failure %i, and goes on to the next task', async (seed, failure) => {
    const run = aPool(1);
    expect(await Promise.all([run(seed), run(0)])).toEqual([failure, expect.objectContaining({ scenario: {} })]);
  });

  it('says so when its script is missing', async () => {
    const run = aPool(1, join(tempFolder(), 'gone.cjs'));
    expect((await run(0)).message).toMatch(/^The playtest stopped.*gone\.cjs/);
  });

  it('cancels a task that waits and one that never ends, and replaces the stuck thread', async () => {
    const run = aPool(1);
    const stop = new AbortController();
    const tasks = [run(3, {}, stop.signal), run(0, {}, stop.signal), run(0)];
    stop.abort();
    expect((await Promise.all(tasks)).map(({ code }) => code)).toEqual(['cancelled', 'cancelled', undefined]);
  });

  it('keeps a process alive while it works, and no longer', () => {
    const pool = pathToFileURL(resolve(import.meta.dirname, '../../../main/commands/jobs/pool.ts'));
    const program = `import { Pool } from '${pool}';
      const pool = new Pool(2, ${JSON.stringify(standIn())});
      for (const _ of [1, 2]) console.log((await pool.run({ seed: 0 }, {})).ms);`;
    const ran = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
      encoding: 'utf8',
      timeout: 30_000,
    });
    expect(ran).toMatchObject({ status: 0, stdout: '1\n1\n' });
  });

  it('finds its script in a build, and beside the archive of a packaged app', () => {
    const from = (path) => workerScript(pathToFileURL(resolve(path)).href);
    expect(from('/app/dist/cli/main.js')).toBe(resolve('/app/dist/chunks/worker.cjs'));
    expect(from('/r/app.asar/dist/chunks/app.js')).toBe(resolve('/r/app.asar.unpacked/dist/chunks/worker.cjs'));
  });
});
