import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { oddsChart } from '../../main/hosts/cli/odds-chart.ts';
import { built, cliScript, runCli } from './built.ts';
import { temporaryFolder } from './folder.ts';

const cli = (...args: string[]) => runCli(temporaryFolder(), args);
const json = (...args: string[]) => JSON.parse(cli(...args, '--json').stdout);

describe('roll', () => {
  it('gives the same roll for the seed that it reports', () => {
    const first = json('roll', '20d100');
    expect(json('roll', '20d100', '--seed', String(first.seed))).toEqual(first);
    expect(json('roll', `--seed=${first.seed}`, '20d100')).toEqual(first);
    expect(first.total).toBe(first.dice.reduce((sum, { face }) => sum + face, 0));
    expect(json('roll', '20d100').dice).not.toEqual(first.dice);
  });

  it('shows a person the total, the faces and the reading', () => {
    expect(cli('roll', '3d1+2').stdout).toMatch(/^3d1\+2 = 5\nFaces: .*1.*1.*1.*\nRead as: .+\n/);
  });

  it.each([
    ['-2d1', -2],
    ['-d1-1', -2],
    ['-(3)', -3],
    ['-abs(4)', -4],
    ['--1d1', 1],
  ])('reads %s as dice, not as an option', (dice, total) => {
    expect(json('roll', '--seed', '1', dice).total).toBe(total);
    expect(json('roll', dice, '--seed=1').total).toBe(total);
  });

  it('refuses a mistyped roll, with a caret at the place', () => {
    const { status, stdout, stderr } = cli('roll', '2d6 + ?', '--json');
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/\n {2}2d6 \+ \?\n {8}\^\n$/);
  });

  it('loads neither commander, the schemas, the database nor the server', () => {
    const loaded = new Set<string>();
    function follow(path: string) {
      if (loaded.has(path)) return;
      loaded.add(path);
      for (const [, next] of readFileSync(path, 'utf8').matchAll(/(?:from |import )"(\.[^"]+)"/g)) {
        follow(join(dirname(path), next));
      }
    }
    follow(cliScript);
    const code = () => [...loaded].map((path) => readFileSync(path, 'utf8')).join('');
    follow(join(built, 'chunks', /import\("[^"]*\/(dice-[^"]+)"\)/.exec(code())[1]));
    expect(code()).not.toMatch(/node_modules\/(zod|commander)\/|from "better-sqlite3"/);
  });
});

describe('odds', () => {
  it('are exact, with the mean and each total', () => {
    const { exact, mean, outcomes } = json('odds', '-dF');
    expect([exact, outcomes.map(({ total }) => total)]).toEqual([true, [-1, 0, 1]]);
    expect(mean).toBeCloseTo(0);
  });

  it('are drawn as bars for a person', () => {
    expect(cli('odds', '2d2').stdout).toContain(`2  25.00% ${'█'.repeat(20)}\n3  50.00% ${'█'.repeat(40)}\n`);
  });

  it('are drawn in bands where the totals would not fit a screen', () => {
    const lines = cli('odds', 'd1000').stdout.trim().split('\n');
    expect(lines.filter((line) => line.includes('%'))).toHaveLength(40);
    expect(lines.at(-2)).toMatch(/^976 to 1000 +2\.50%/);
  });

  it('say so where they are an estimate', () => {
    expect(oddsChart({ exact: false, mean: 3, outcomes: [{ total: 3, p: 1 }] })).toContain('an estimate');
  });

  it('come whole through a pipe, however long', () => {
    expect(json('odds', 'd50000').outcomes).toHaveLength(50_000);
  });

  it('stop without a word when the reader leaves', async () => {
    const child = spawn(process.execPath, [cliScript, 'odds', 'd50000', '--json']);
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([status, stderr]).toEqual([0, '']);
  });
});
