import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../hosts/folder.ts';

const real = join(import.meta.dirname, '../..');

/** Each stand-in notes its call, fails while `fail-NAME` exists, and waits while `hold-NAME` does. */
const standIn = (name: string, work: string) => `
  const fs = process.getBuiltinModule('fs');
  const at = (path) => process.env.PROJECT + '/' + path;
  const write = (path, text) => {
    fs.mkdirSync(process.getBuiltinModule('path').dirname(path), { recursive: true });
    fs.writeFileSync(path, text, { mode: 0o755 });
  };
  const args = process.argv.slice(2);
  if (args[0] === 'config') process.exit(0);
  fs.appendFileSync(at('calls'), '${name}\\n');
  console.log('chatter from ${name}');
  while (fs.existsSync(at('hold-${name}'))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  if (fs.existsSync(at('fail-${name}'))) process.exit(1);
  const newNode = '#!/bin/sh\\nexec "' + process.execPath + '" "$@"';
  ${work}`;

const shebang = `#!${process.execPath}\n`;

const FILES = {
  'package.json': '{ "type": "module" }',
  'package-lock.json': JSON.stringify({
    packages: { '': {}, 'node_modules/a': { version: '1.0.0' }, 'node_modules/mac-only': { optional: true } },
  }),
  'renderer/page.ts': '',
  'main/dice/word.txt': 'first',
  'main/cli.js': `
    import { stopRequested } from '${pathToFileURL(join(real, 'main/hosts/cli/stop.ts')).href}';
    const args = process.argv.slice(2);
    if (args[0] === 'exit') process.exitCode = Number(args[1]);
    if (args[0] === 'serve') {
      const serving = setInterval(() => {}, 1000);
      stopRequested().then(() => (clearInterval(serving), console.log('closed')));
    }
    console.log(args[0] === 'cwd' ? process.cwd() : ['WORD', ...args].join(' '));`,
  'build/bundle.ts': standIn(
    'build',
    `const word = fs.readFileSync(at('main/dice/word.txt'), 'utf8');
     write(at('dist/cli/main.js'), fs.readFileSync(at('main/cli.js'), 'utf8').replace('WORD', word));`,
  ),
  'bin/npm':
    shebang +
    standIn(
      'npm',
      `if (args[0] === 'ci') write('node_modules/.package-lock.json', fs.readFileSync('package-lock.json'));
       else write('node_modules/node/bin/node', newNode);`,
    ),
  'bin/micromamba': shebang + standIn('micromamba', `write(args[args.indexOf('-p') + 1] + '/bin/node', newNode);`),
  'old-node.cjs': `
    Object.defineProperty(process.versions, 'node', { value: '20.0.0' });
    process.execPath = '/nowhere/node';`,
};

/** The real launcher, in a tiny project whose npm, micromamba and bundler are stand-ins. */
export function smallProject({ oldNode = false } = {}) {
  const root = join(temporaryFolder(), 'small project');
  const read = (path: string) => readFileSync(join(root, path), 'utf8');
  function write(path: string, text = '') {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  }
  cpSync(join(real, 'build/launcher'), join(root, 'build/launcher'), { recursive: true });
  for (const [path, text] of Object.entries(FILES)) write(path, text);

  function start(args: string[] = [], { entry = 'sixwatch.js', env = {}, under = [] } = {}) {
    const flags = oldNode ? ['--require', join(root, 'old-node.cjs')] : [];
    const [file, ...words] = [...under, process.execPath, ...flags, join(root, 'build/launcher', entry), ...args];
    const child = spawn(file, words, {
      cwd: root,
      env: { PATH: join(root, 'bin'), PROJECT: root, SIXWATCH_CACHE: join(root, 'cache'), ...env },
    });
    const said = { stdout: '', stderr: '' };
    child.stdout.on('data', (chunk) => (said.stdout += chunk));
    child.stderr.on('data', (chunk) => (said.stderr += chunk));
    // `close` waits for all who hold the pipes, and so for the launcher's children too.
    const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...said }));
    return { child, said, ended };
  }

  return {
    root,
    read,
    write,
    remove: (path: string) => rmSync(join(root, path), { recursive: true }),
    start,
    run: (...args: string[]) => start(args).ended,
    calls: () => (existsSync(join(root, 'calls')) ? read('calls').trim().split('\n') : []),
  };
}
