import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';

const root = resolve(import.meta.dirname, '../..');
/** What npm installs from here is the last commit, and not the working files. */
const gitUrl = `git+${pathToFileURL(root).href}`;

test.skip(process.platform === 'win32', 'It runs npm and the installed command by their #! lines.');

let folder: string;
test.beforeEach(() => void (folder = realpathSync(mkdtempSync(join(tmpdir(), 'sixwatch installed ')))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

/** A user's shell: its own Node and npm, and nothing that `npm run` added for the checkout. */
function asUser() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|INIT_CWD|FORCE_COLOR)/.test(name),
  );
  const PATH = process.env.PATH.split(':').filter((entry) => !entry.includes('node_modules'));
  const env = { ...Object.fromEntries(inherited), PATH: PATH.join(':'), SIXWATCH_HOME: join(folder, 'home') };
  return { cwd: folder, env };
}

function run(file: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(file, args, {
    ...asUser(),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  expect(status, `${file} ${args.join(' ')}\n${error ?? stderr}`).toBe(0);
  return stdout;
}

function installGlobally(...what: string[]): string {
  mkdirSync(join(folder, 'prefix/lib'), { recursive: true });
  run('npm', 'install', '--global', '--prefix', join(folder, 'prefix'), ...what);
  return join(folder, 'prefix/bin/sixwatch');
}

const packageOf = (bin: string) => resolve(dirname(realpathSync(bin)), '../..');

function expectCommandLine(bin: string) {
  const json = (...args: string[]) => JSON.parse(run(bin, ...args, '--json'));
  expect(json('odds', '2d6').mean).toBeCloseTo(7);
  expect(json('roll', '3d1+2').total).toBe(5);
  expect(json('rulesets').map(({ id }) => id)).toEqual(expect.arrayContaining(['warped', 'classic-d20']));

  expect(json('new', 'moor.sixwatch', '--sample', 'paramo').path).toBe(join(folder, 'moor.sixwatch'));
  writeFileSync(join(folder, 'omens.md'), '# Omens\n\n| d2 | Omen |\n| - | - |\n| 1 | Crows |\n| 2 | A red moon |\n');
  json('import', 'moor.sixwatch', 'tables', 'omens.md');
  expect(run(bin, 'export', 'moor.sixwatch')).toContain('A red moon');

  const { sides, draws } = json('simulate', join(packageOf(bin), 'docs/scenarios/warped.yaml'), '--fights', '200');
  expect(sides.reduce((sum, { wins }) => sum + wins, draws)).toBe(200);
}

async function expectSampleServed(bin: string, page: Page) {
  const server = spawn(bin, ['--browser', '--no-open'], { ...asUser(), stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  try {
    const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    await page.goto(address);
    await page.getByRole('button', { name: 'Open the sample' }).click();
    await expect(page.getByRole('main', { name: 'Run' })).toBeVisible({ timeout: 60_000 });
    await expect(page).toHaveTitle(/Páramo/);
    expect(faults).toEqual([]);
  } finally {
    server.kill();
    await closed;
  }
}

async function expectWorking(bin: string, page: Page) {
  expect(packageOf(bin).startsWith(folder)).toBe(true);
  expect(readdirSync(packageOf(bin)).filter((name) => /^(main|renderer|shared|test)$/.test(name))).toEqual([]);
  expectCommandLine(bin);
  await expectSampleServed(bin, page);
}

test('installed globally from the tarball', async ({ page }) => {
  const tarball = run('npm', 'pack', '--silent', root).trim();
  await expectWorking(installGlobally(join(folder, tarball)), page);
});

test('installed globally from a git URL', async ({ page }) => {
  await expectWorking(installGlobally('--install-links', gitUrl), page);
});

test('installed into a project from a git URL', async ({ page }) => {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run('npm', 'install', gitUrl);
  await expectWorking(join(folder, 'node_modules/.bin/sixwatch'), page);
});
