// Times play on the two campaigns by turns, so that both meet the same machine. Prints medians in ms, as JSON.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { createApp } from '../../main/commands/app.ts';
import { benchCampaign, SCALES } from './campaigns.ts';

/** `asked` holds the queries that Run keeps fresh: on the map, and in a fight. */
const [folder, asked] = [process.argv[2], JSON.parse(process.argv[3])];
const WARMING = 100;
const ROUNDS = 300;
const SEARCHES = ['t', 'the', 'ban', 'bandit', 'old tower', 'morbel', '2d6 bandits', 'roll omens 2', '8H', 'zzyzx'];

const costs: Record<string, Record<string, number[]>> = {};
let counting = true;

async function timed(what, whose, work) {
  const start = performance.now();
  const result = await work();
  if (counting) ((costs[what] ??= {})[whose] ??= []).push(performance.now() - start);
  return result;
}

function bareCommit() {
  const db = new Database(join(folder, 'bare.sqlite'));
  db.exec(`
    PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON;
    CREATE TABLE lines (id INTEGER PRIMARY KEY, text TEXT NOT NULL) STRICT;
  `);
  const insert = db.prepare('INSERT INTO lines (text) VALUES (?)');
  return () => insert.run('The party moves on');
}

async function gmAt(scale) {
  const app = createApp({ home: join(folder, `home-${scale}`) });
  let stale = [];
  app.listen((event) => (stale = event.stale ?? stale));
  async function run(name, input = {}, answers = {}) {
    const reply = await app.call({ name, input, answers });
    if (reply.kind === 'done') return reply.result;
    if (reply.question?.kind !== 'choice') throw new Error(`${name}: ${JSON.stringify(reply)}`);
    const { key, default: id } = reply.question;
    return run(name, input, { ...reply.answers, [key]: { kind: 'choice', id } });
  }
  await run('app.open', { path: benchCampaign(scale, folder) });
  const time = (what, name, input) => timed(what, scale, () => run(name, input));
  return {
    scale,
    run,
    time,
    close: () => app.close(),
    /** A change, and then all that the window asks again because of it. */
    async play(what, name, input, queries) {
      await time(what, name, input);
      await timed(`queries after ${what}`, scale, async () => {
        for (const query of queries.filter((one) => stale.includes(one.name)))
          await timed(`query ${query.name}`, scale, async () => JSON.stringify(await run(query.name, query.input)));
      });
    },
  };
}

async function byTurns(turn, rounds = ROUNDS, warming = WARMING) {
  for (let round = -warming; round < rounds; round++) {
    counting = round >= 0;
    for (const gm of round % 2 ? gms : gms.toReversed()) await turn(gm, Math.abs(round));
  }
}

async function travel() {
  for (const gm of gms) await gm.run('party.put', { ...(await gm.run('party.where')), col: 1, row: 20 });
  await byTurns(async (gm) => {
    await timed('bare commit', gm.scale, commit);
    // Down a column and up the next, so that most moves lift fog.
    const { col, row } = await gm.run('party.where');
    const onward = row + (col % 2 ? 1 : -1);
    const next = onward >= 20 && onward <= 50 ? { col, row: onward } : { col: col + 1, row };
    await gm.play('a move', 'travel.move', { to: `${next.row}${String.fromCharCode(64 + next.col)}` }, asked.map);
    await gm.play('a table roll', 'table.roll', { name: 'Omens 7' }, asked.map);
  });
}

async function fight() {
  for (const gm of gms) {
    const { id: creatureId, name } = (await gm.run('creature.names')).find((one) => one.name === 'Bandit');
    await gm.run('fight.bringIn', { joining: [{ creatureId, name, count: 4 }] });
  }
  await byTurns(async (gm) => {
    await timed('bare commit', gm.scale, commit);
    const [actor] = (await gm.run('fight.status')).acting;
    await gm.play('an attack', 'character.act', { actor, action: 'attack' }, asked.fight);
    await gm.play('an undo', 'history.undo', {}, asked.fight);
    // Its result tells of every fighter, and of all that each can do.
    await gm.time('a script’s attack', 'fight.act', { action: 'attack' });
    await gm.run('history.undo');
    // So that the next attack has other dice.
    await gm.run('dice.roll', { dice: 'd6' });
    await gm.time('the log of a rare fighter', 'log.view', { lines: 100, filter: { fighter: 'Ogre' } });
  });
}

async function search() {
  counting = true;
  const reading = new Set(gms);
  while (reading.size > 0) {
    for (const gm of reading)
      if (!(await gm.time('first search', 'palette.find', { typed: 'ban' })).reading) reading.delete(gm);
  }
  await byTurns(
    async (gm) => {
      for (const typed of SEARCHES) await gm.time(`search ${typed}`, 'palette.find', { typed });
    },
    15,
    3,
  );
}

const commit = bareCommit();
const gms = [];
for (const scale of SCALES) gms.push(await gmAt(scale));
for (const part of [travel, fight, search]) await part();
for (const gm of gms) gm.close();

const summed = (all) => ({
  median: all.toSorted((a, b) => a - b)[all.length >> 1],
  first: all[0],
  total: all.reduce((sum, one) => sum + one),
});
console.log(
  JSON.stringify(Object.entries(costs).map(([what, own]) => ({ what, usual: summed(own[1]), large: summed(own[10]) }))),
);
