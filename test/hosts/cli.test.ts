import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { cliScript, runCli, serve } from './built.ts';
import { temporaryFolder } from './folder.ts';

const MOOR = 'moor.sixwatch';

function aHome() {
  const home = temporaryFolder();
  const cli = (...args: string[]) => runCli(home, args);
  return { home, cli, json: (...args: string[]) => JSON.parse(cli(...args, '--json').stdout) };
}

function withSample() {
  const made = aHome();
  expect(made.cli('new', MOOR, '--sample', 'paramo').status).toBe(0);
  return made;
}

function refusal(status: number, words: string | RegExp) {
  return { status, stdout: '', stderr: expect.stringMatching(words) };
}

describe('a backup that fails before a change', () => {
  it('is told, and the change is made', () => {
    const { home, cli } = withSample();
    writeFileSync(join(home, 'backups'), '');
    const ran = cli('run', MOOR, 'clock.advance', '{"parts": 1}');
    expect(ran).toMatchObject({ status: 0, stderr: expect.stringContaining('Cannot back up the campaign') });
    expect(JSON.parse(ran.stdout).part).toBe('noon');
  });

  it('stops the change, if it finds damage anywhere in the file', () => {
    const { home, cli } = withSample();
    const path = join(home, MOOR);
    const db = new Database(path, { readonly: true });
    const size = db.pragma('page_size', { simple: true }) as number;
    const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'notes'").pluck().get() as number;
    db.close();
    const damaged = readFileSync(path).fill(7, (page - 1) * size, page * size);
    writeFileSync(path, damaged);
    expect(cli('run', MOOR, 'clock.advance', '{"parts": 1}')).toEqual(refusal(1, 'damaged'));
    expect(readFileSync(path).equals(damaged)).toBe(true);
  });
});

describe('a wrong call exits with 2', () => {
  it.each([
    [['rol', '2d6'], /Did you mean roll\?/],
    [['rulesest'], /Did you mean rulesets\?/],
    [['roll'], /missing required argument/],
    [['roll', 'd6', '--jsno'], /unknown option/],
    [['roll', 'd6', '--seed', 'x'], /whole number/],
    [['--browser', '--port', '70000'], /whole number from 0 to 65535/],
    [['inspect', 'spells', 'a.txt'], /map, tables, creatures/],
    [['new', MOOR, '--sample', 'paramo', '--ruleset', 'minimal-d6'], /cannot be used with/],
  ])('%j', (args, words) => expect(aHome().cli(...args)).toEqual(refusal(2, words)));

  it('and so does a command that is unknown, or not public', () => {
    const { cli } = withSample();
    expect(cli('run', MOOR, 'clock.stop')).toEqual(refusal(2, 'clock.stop'));
    expect(cli('run', MOOR, 'campaign.rename', '{"name":"A"}')).toEqual(refusal(2, 'campaign.rename'));
  });
});

it('--help and --version go to standard output', () => {
  const { cli } = aHome();
  expect(cli('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(cli('--help')).toEqual({ status: 0, stdout: expect.stringContaining('odds'), stderr: '' });
});

it('the listings have the fields that scripts rely on', () => {
  const { json } = aHome();
  expect(json('rulesets')).toContainEqual(expect.objectContaining({ id: 'minimal-d6', kind: 'code' }));
  expect(json('commands').find(({ name }) => name === 'clock.advance').input.required).toEqual(['parts']);
});

it('lists eleven games, six of them files, and starts a campaign of a file', () => {
  const { json } = aHome();
  const games = json('rulesets');
  const files = games.filter(({ kind }) => kind === 'file').map(({ id }) => id);
  expect(games).toHaveLength(11);
  expect(files.sort()).toEqual(['attribute-scores', 'classic-d20', 'drudgeons', 'fifth', 'freeform', 'two-d6-under']);
  json('new', MOOR, '--ruleset', 'drudgeons');
  expect(json('run', MOOR, 'clock.advance', '{"parts": 7}')).toEqual({ day: 2, part: 'noon' });
});

it('the manual lists every public command', () => {
  const manual = readFileSync(join(import.meta.dirname, '../../docs/command-line.md'), 'utf8');
  for (const { name } of aHome().json('commands')) expect(manual).toContain(`\`${name}\``);
});

describe('a campaign', () => {
  it('is never overwritten', () => {
    const { cli, home } = aHome();
    writeFileSync(join(home, MOOR), 'Mine.');
    expect(cli('new', MOOR)).toEqual(refusal(1, 'moor'));
    expect(readFileSync(join(home, MOOR), 'utf8')).toBe('Mine.');
  });

  it('exports byte for byte the same after a command and its undo', () => {
    const { cli } = withSample();
    const before = cli('export', MOOR, '--json').stdout;
    expect(JSON.parse(cli('run', MOOR, 'clock.advance', '{"parts":7}').stdout).day).toBe(2);
    expect(cli('export', MOOR, '--json').stdout).not.toBe(before);
    expect(JSON.parse(cli('run', MOOR, 'history.undo').stdout)).toEqual({ label: expect.any(String) });
    expect(cli('export', MOOR, '--json').stdout).toBe(before);
  });

  it('refuses bad input with a sentence', () => {
    const { cli } = withSample();
    expect(cli('run', MOOR, 'clock.advance', '{parts')).toEqual(refusal(1, /^The command's input is not JSON.*\n$/));
    expect(cli('run', MOOR, 'clock.advance', '{"parts":0}')).toEqual(refusal(1, /^.*parts.*\n$/i));
  });

  it('that is missing or no campaign is refused, and none is made', () => {
    const { cli, home } = aHome();
    writeFileSync(join(home, 'notes.txt'), 'Only notes.');
    expect(cli('export', MOOR)).toEqual(refusal(1, 'moor'));
    expect(cli(MOOR)).toEqual(refusal(1, 'There is no campaign at'));
    expect(cli('notes.txt', '--browser', '--no-open')).toEqual(refusal(1, 'notes.txt'));
    expect(readdirSync(home)).not.toContain(MOOR);
  });
});

describe('a map', () => {
  it('is inspected and imported from a path beside the caller', () => {
    const { cli, json, home } = withSample();
    writeFileSync(join(home, 'vale.txt'), '0101 forest "Old Wood"\n0201 swamp\n');
    const { grid, cells } = json('inspect', 'map', 'vale.txt');
    expect([grid, cells.length]).toEqual(['hex-flat', 2]);
    expect(cli('inspect', 'map', 'vale.txt').stdout).toMatch(/1 +1 +forest +Old Wood/);
    expect(cli('import', MOOR, 'map', 'vale.txt').stdout).toContain('with 2 cells');
  });

  it('names a file that is not there', () => {
    expect(aHome().cli('inspect', 'tables', 'a.txt')).toEqual(refusal(1, 'a.txt'));
  });
});

describe('serving', () => {
  async function served(home: string, args: string[], env = {}) {
    const server = await serve(home, [cliScript, ...args], env);
    onTestFinished(async () => void (await server.end('SIGKILL')));
    return server;
  }

  it.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
    'holds the campaign until %s, with a page still listening',
    async (signal) => {
      const { cli, home } = withSample();
      const server = await served(home, [MOOR, '--browser', '--no-open']);
      const { origin, hash } = new URL(server.address);
      const headers = { authorization: `Bearer ${hash.replace('#token=', '')}` };
      const state = await fetch(`${origin}/call`, { method: 'POST', headers, body: '{"name":"app.state"}' });
      expect((await state.json()).result.open).toEqual({ path: join(home, MOOR) });
      await fetch(`${origin}/events`, { headers });
      expect(cli('run', MOOR, 'clock.advance', '{"parts":1}').status).toBe(1);

      expect([await server.end(signal), server.stderr()]).toEqual([0, '']);
      expect(cli('run', MOOR, 'clock.advance', '{"parts":1}').status).toBe(0);
    },
  );

  it('has the campaign locked by the time that it prints the address', async () => {
    const { cli, home } = withSample();
    await served(home, [MOOR, '--browser', '--no-open']);
    const ran = cli(MOOR, '--browser', '--no-open');
    expect(ran).toEqual(refusal(1, /open in another Sixwatch.*\nStart Sixwatch without the file/));
  });

  it.each([
    ['DROP TABLE timers', refusal(1, /is damaged.*\nStart Sixwatch without the file/)],
    ['PRAGMA user_version = 99', refusal(1, 'saved by a newer Sixwatch')],
    [`UPDATE campaign SET ruleset = 'chess'`, { status: 1, stderr: expect.stringContaining('no ruleset “chess”') }],
  ])('ends with the cause, after %s', (sql, ending) => {
    const { cli, home } = withSample();
    new Database(join(home, MOOR)).exec(sql).close();
    const bytes = readFileSync(join(home, MOOR));
    expect(cli(MOOR, '--browser', '--no-open')).toMatchObject(ending);
    expect(readFileSync(join(home, MOOR)).equals(bytes)).toBe(true);
  });

  it('opens a copy of a backup, and not the backup', async () => {
    const { cli, home } = withSample();
    cli('run', MOOR, 'clock.advance', '{"parts":1}');
    const backup = readdirSync(join(home, 'backups'), { recursive: true }).find((name) => name.endsWith('.sixwatch'));
    const { origin, hash } = new URL((await served(home, [join('backups', backup), '--browser', '--no-open'])).address);
    const headers = { authorization: `Bearer ${hash.replace('#token=', '')}` };
    const state = await fetch(`${origin}/call`, { method: 'POST', headers, body: '{"name":"app.state"}' });
    expect((await state.json()).result.open.path).toMatch(/campaigns.moor \(restored/);
  });

  it('refuses a port in use', async () => {
    const { cli, home } = aHome();
    const { port } = new URL((await served(home, ['--browser', '--no-open'])).address);
    expect(cli('--browser', '--no-open', '--port', port)).toEqual(refusal(1, `Port ${port} is already in use`));
  });

  it.runIf(process.platform === 'linux')('is what happens without a display, and one line says so', async () => {
    const server = await served(aHome().home, [], { DISPLAY: '', WAYLAND_DISPLAY: '' });
    await server.end('SIGTERM');
    expect(server.stderr()).toBe('There is no display, so Sixwatch is served to your browser instead.\n');
  });
});
