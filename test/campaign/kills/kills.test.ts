import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync, watch, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { Shelf } from '../../../main/campaign/backups/shelf.ts';
import { CampaignFile } from '../../../main/campaign/file.ts';
import { seededGenerator } from '../../../main/dice/index.ts';
import { aTable, tempFolder } from '../../support/table.ts';
import { SCRIPT } from './script.ts';

const KILLS = 200;
/** The last few commands only keep a player busy whose death comes late. */
const AIMED_AT = SCRIPT.length - 6;

/** A hash of every row, the history's too, of a file that passes SQLite's own checks. */
function stateOf(path) {
  const db = new Sqlite(path, { readonly: true });
  try {
    expect([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')]).toEqual(['ok', []]);
    const hash = createHash('sha1');
    for (const table of db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all())
      hash.update(JSON.stringify([table, db.prepare(`SELECT * FROM ${table}`).raw().all()]));
    return hash.digest('hex');
  } finally {
    db.close();
  }
}

/** The dice are in the file, so an undisturbed run shows what it must hold after each command. */
async function rehearse() {
  const gm = await aTable();
  const bytes = readFileSync(gm.path);
  const states = [stateOf(gm.path)];
  const took = [];
  for (const { name, input } of SCRIPT) {
    const start = performance.now();
    await gm.run(name, input);
    took.push(performance.now() - start);
    states.push(stateOf(gm.path));
  }
  expect(new Set(states).size).toBeGreaterThan(SCRIPT.length - 2);
  return { bytes, states, took };
}

/** One file, as Node would take several times as long to start each player from the source. */
async function bundlePlayer(folder) {
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const rolldownOptions = { input: join(import.meta.dirname, 'player.ts'), output: { entryFileNames: 'player.mjs' } };
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: { ssr: true, target: 'node24', outDir: folder, emptyOutDir: false, rolldownOptions },
  });
  writeFileSync(join(folder, 'script.json'), JSON.stringify(SCRIPT));
}

function startPlayer(home) {
  const env = { ...process.env, NODE_COMPILE_CACHE: join(home, 'compiled'), NODE_EXTRA_CA_CERTS: undefined };
  const child = spawn(process.execPath, [join(home, 'player.mjs'), home, join(home, 'script.json')], { env });
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  const ended = once(child, 'close');
  const kill = () => child.kill('SIGKILL');

  /** Plays on from a step, and is killed `wait` ms after `target` begins, or with no wait as the file is written to. */
  async function playUntilKilled({ target, wait, ...orders }) {
    const heard = { begun: orders.from, acknowledged: orders.from };
    let watcher;
    createInterface(child.stdout).on('line', (line) => {
      const [what, step] = line.split(' ');
      heard[what] = Number(step) + 1;
      if (line === `begun ${target}`) {
        if (wait === null) watcher = watch(orders.path, kill);
        else setTimeout(kill, wait);
      }
      if (heard.acknowledged === SCRIPT.length) kill();
    });
    child.stdin.write(JSON.stringify(orders));
    await ended;
    watcher?.close();
    expect([complaints, child.killed]).toEqual(['', true]);
    return heard;
  }

  return { playUntilKilled, dismiss: () => (kill(), ended) };
}

/** SQLite fills in a journal's header just before it begins to overwrite the file. */
const wasHalfWritten = (path) => existsSync(`${path}-journal`) && readFileSync(`${path}-journal`)[0] > 0;

it(`keeps each acknowledged command, and no half of one, through ${KILLS} kills`, { timeout: 600_000 }, async () => {
  const home = tempFolder();
  const path = join(home, 'killed.sixwatch');
  const [{ bytes, states, took }] = await Promise.all([rehearse(), bundlePlayer(home)]);
  const { face } = seededGenerator(Number(process.env.SIXWATCH_TEST_SEED ?? 1));

  // The next player starts while this one plays.
  const players = [startPlayer(home)];
  onTestFinished(async () => void (await Promise.all(players.map((player) => player.dismiss()))));

  const killedIn = [];
  const backupsSeen = new Set();
  let halfWritten = 0;
  let held = SCRIPT.length;
  for (let round = 0; killedIn.length < KILLS; round++) {
    expect(round, 'most kills land inside a command').toBeLessThan(KILLS * 3);
    // A player takes up the file as the last one's death left it, until the script has run out.
    if (held >= AIMED_AT) {
      held = 0;
      writeFileSync(path, bytes);
    }
    const target = held + face(2) - 1;
    const wait = round % 3 === 0 ? null : (took[target] * face(150)) / 100;
    players.push(startPlayer(home));
    const orders = { path, from: held, target, wait, backsUp: round % 5 === 0 };
    const { begun, acknowledged } = await players[0].playUntilKilled(orders);
    players.shift();
    if (begun > acknowledged) killedIn.push(SCRIPT[acknowledged].name);
    if (wasHalfWritten(path)) halfWritten += 1;

    CampaignFile.open(path, home).close();
    const state = stateOf(path);
    expect([states[acknowledged], states[begun]], `round ${round}, in ${SCRIPT[acknowledged]?.name}`).toContain(state);
    held = state === states[begun] ? begun : acknowledged;

    for (const backup of Shelf.of(home, path).backups()) {
      if (!backupsSeen.has(backup.id)) expect(states, 'a backup is of a whole state').toContain(stateOf(backup.path));
      backupsSeen.add(backup.id);
    }
  }

  const imports = ['table.import', 'creature.import', 'map.import', 'note.import'];
  expect(killedIn).toEqual(expect.arrayContaining(imports));
  expect(halfWritten, 'kills that left the file half written').toBeGreaterThan(0);
  expect(backupsSeen.size, 'backups made between kills').toBeGreaterThan(0);
});
