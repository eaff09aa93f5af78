import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/table.ts';
import { cliScript, runCli } from './built.ts';

const SCRIPT = join(import.meta.dirname, '../../docs/examples/bounty.sh');

test.skipIf(process.platform === 'win32')('the manual’s script plays the bounty', { timeout: 300_000 }, () => {
  const home = tempFolder();
  writeFileSync(join(home, 'sixwatch'), `#!/bin/sh\nexec node "${cliScript}" "$@"\n`, { mode: 0o755 });
  runCli(home, ['new', 'the moor.sixwatch', '--sample', 'paramo']);
  const run = (name, input = {}) =>
    JSON.parse(runCli(home, ['run', 'the moor.sixwatch', name, JSON.stringify(input)]).stdout);

  const PATH = [home, dirname(process.execPath), process.env.PATH].join(delimiter);
  const played = spawnSync(SCRIPT, ['the moor.sixwatch'], {
    cwd: home,
    env: { ...process.env, PATH, SIXWATCH_HOME: home },
    encoding: 'utf8',
  });

  expect(played).toMatchObject({ status: 0, stderr: '' });
  expect(played.stdout).toMatch(/The party takes .*Key to the strongbox/);
  expect(run('party.status')).toMatchObject([{ at: '3B' }]);
  expect(run('case.status')).toMatchObject([{ name: 'The bounty', state: 'solved' }]);
  expect(run('fight.status')).toBeNull();
});
