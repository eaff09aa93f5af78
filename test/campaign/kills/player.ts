// The process that is killed. It waits to be told what to play, and says when each command begins and is acknowledged.
import { readFileSync, writeSync } from 'node:fs';
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createApp } from '../../../main/commands/app.ts';

const [home, scriptPath] = process.argv.slice(2);
const script = JSON.parse(readFileSync(scriptPath, 'utf8'));
const app = createApp({ home });

async function run(call) {
  const reply = await app.call(call);
  if (reply.kind !== 'done') throw new Error(`${call.name}: ${JSON.stringify(reply)}`);
}

// If the test itself dies, its end of the pipe closes.
process.stdin.on('end', () => process.exit(1));
const { path, from, backsUp } = JSON.parse(String(await once(process.stdin, 'data')));
await run({ name: 'app.open', input: { path } });
for (let step = from; step < script.length; step++) {
  if (backsUp) void run({ name: 'backup.take', input: {} });
  for (let turn = 0; backsUp && turn < 40; turn++) await nextTurn();
  writeSync(1, `begun ${step}\n`);
  await run(script[step]);
  writeSync(1, `acknowledged ${step}\n`);
}
