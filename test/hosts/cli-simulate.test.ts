import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { runCli } from './built.ts';
import { temporaryFolder } from './folder.ts';

const DUEL = `format: 1
scenario: Duel
rules: three-lines
sides:
  - { name: '=Red', fighters: [{ kit: Toll guard }] }
  - { name: Blue, fighters: [{ kit: Toll guard }] }
`;

function simulate(args: string[], text = DUEL) {
  const home = temporaryFolder();
  writeFileSync(join(home, 'duel.yaml'), text);
  return runCli(home, ['simulate', ...args]);
}

const fifty = (...args: string[]) => simulate(['duel.yaml', '--fights', '50', ...args]);

describe('sixwatch simulate', () => {
  it('counts wins and draws, the same for one seed in JSON and in CSV', () => {
    const { fights, sides, draws } = JSON.parse(fifty('--seed', '7', '--json').stdout);
    expect(sides.map(({ name }) => name)).toEqual(['=Red', 'Blue']);
    expect([fights, sides[0].wins + sides[1].wins + draws]).toEqual([50, 50]);

    const { data } = Papa.parse(fifty('--seed', '7', '--csv').stdout, { header: true, skipEmptyLines: true });
    expect(data.filter(({ measure }) => measure === 'wins')).toMatchObject([
      { side: "'=Red", fights: String(sides[0].wins) },
      { side: 'Blue', value: String(sides[1].wins / 50) },
    ]);
  });

  it('reports for a person', () => {
    const { status, stdout } = fifty('--option', 'armour=die');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Duel \(Three Lines\), with armour=die\n50 fights, seed 1/);
    expect(stdout).toMatch(/Won by Blue +[\d.]+% \([\d.]+% to [\d.]+%\)/);
  });

  it('finds no difference in an option that does not touch the fight', () => {
    expect(fifty('--versus', 'magicIgnores=yes').stdout).toMatch(
      /Rounds .* 0\.00 .*within noise\n\nNo more than noise/,
    );
  });

  it.each([
    [1, ['gone.yaml'], DUEL, /gone\.yaml/],
    [1, ['.'], DUEL, /is a folder/],
    [1, ['duel.yaml'], DUEL.replace('kit:', 'kti:'), /^duel\.yaml, line 5: .*Did you mean “kit”/],
    [1, ['duel.yaml', '--option', 'armor=die'], DUEL, /^There is no option “armor”/],
    [1, ['duel.yaml'], DUEL.replace('three-lines', 'freeform').replaceAll('kit:', 'name:'), /GM/],
    [2, ['duel.yaml', '--fights', '0'], DUEL, /whole number from 1/],
    [2, ['duel.yaml', '--versus', 'die'], DUEL, /such as armour=flat/],
  ])('exits with %i for %j', (status, args, text, words) => {
    expect(simulate(args, text)).toEqual({ status, stdout: '', stderr: expect.stringMatching(words) });
  });
});
