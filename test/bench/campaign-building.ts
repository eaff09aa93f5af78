// Given a path and a scale, grows the sample into a campaign of that many times the usual size. See campaigns.ts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { CampaignFile } from '../../main/campaign/file.ts';
import { MOST_STEPS } from '../../main/campaign/history.ts';
import { campaignIn, freshId, recordsOf, sceneIn, updateCampaign, type Records } from '../../main/campaign/records.ts';
import { BLANK_CELL } from '../../main/campaign/rows-of/maps.ts';
import { dispatch } from '../../main/commands/dispatcher.ts';
import { createSample } from '../../main/commands/new-campaign.ts';
import { addTables } from '../../main/commands/play/table-saving.ts';
import { seededGenerator } from '../../main/dice/index.ts';

const [path, times] = process.argv.slice(2);
const scale = Number(times);
const USUAL = { cells: 2500, creatures: 1000, tables: 300, notes: 1000, log: 20_000, results: 1000, paths: 25 };
const LINES_A_SESSION = 400;
const COMMON = `the of and a in old road under with tower river ash stone night gold crow well mist bone door`.split(
  ' ',
);
const SYLLABLES = 'ka mor ith bel dra un sho ver gal tes ny orn pli wex fa rud cel hom zi ast'.split(' ');
const TERRAINS = ['plains', 'scrub', 'hills', 'forest', 'swamp', 'badlands'];

const { face } = seededGenerator(1);
const pick = (list) => list[face(list.length) - 1];
const upTo = (count) => Array.from({ length: Math.max(0, count) }, (_, at) => at);
const coined = (at) => [...at.toString(20).padStart(3, '0')].map((digit) => SYLLABLES[parseInt(digit, 20)]).join('');
const proper = (at) => coined(at).replace(/^./, (first) => first.toUpperCase());
/** Half of it is a few common words, as in any prose, and the rest is drawn from 8,000. */
const prose = (words) =>
  upTo(words)
    .map(() => (face(2) === 1 ? pick(COMMON) : coined(face(8000) - 1)))
    .join(' ');

/** The party's own map grows, with a place in every tenth cell, and rivers and roads. */
function growMap(records: Records) {
  const mapId = records.maps.first()!.id;
  const [columns, rows] = scale === 1 ? [50, 50] : [125, (USUAL.cells * scale) / 125];
  for (let col = 1; col <= columns; col++) {
    for (let row = 1; row <= rows; row++) {
      if (records.cells.first({ mapId, col, row })) continue;
      const place = face(10) === 1 && { label: `${proper(col * rows + row)} Cross`, notes: prose(30) };
      const terrain = TERRAINS[((col >> 2) + (row >> 2) * 5) % TERRAINS.length];
      records.cells.insert({ ...BLANK_CELL, mapId, col, row, terrain, ...place });
    }
  }
  for (const at of upTo(USUAL.paths * scale)) {
    const [col, from] = [10 + face(columns - 10), face(rows - 20)];
    const cells = upTo(20).map((step) => ({ col, row: from + step }));
    records.paths.insert({ mapId, kind: at % 2 ? 'road' : 'river', label: '', cells });
  }
}

function growLibrary(records: Records) {
  const models = records.characters.all({ role: 'template' });
  const creatures = upTo(USUAL.creatures * scale - models.length).map((at) => {
    const model = models[at % models.length];
    const name = `${proper(at)} ${model.name.split(' ').at(-1)!.toLowerCase()}`;
    const role = at % 20 === 0 ? 'npc' : 'template';
    records.characters.insert({ ...model, id: freshId(records), role, name, notes: prose(30) });
    return name;
  });

  const entries = [() => `1d4 ${pick(creatures)}s, ${prose(6)}`, () => prose(12), () => `${prose(5)} [[Omens 1]]`];
  const tables = upTo(USUAL.tables * scale - records.rollTables.count()).map((at) => ({
    name: `Omens ${at + 1}`,
    dice: 'd12',
    rows: upTo(12).map((row) => {
      const text = entries[at === 0 ? 1 : row % 3]();
      return { min: row + 1, max: row + 1, entry: { text, creatures: [] } };
    }),
  }));
  addTables(records, tables);

  for (const at of upTo(USUAL.notes * scale - records.notes.count())) {
    const text = `${prose(60)}\n\n[[${pick(creatures)}]] ${prose(60)}`;
    records.notes.insert({ id: freshId(records), name: `Of ${proper(at)}`, text });
  }
}

/** An evening's real play, which is then told over and over. Gives its lines, results and steps, and takes it back. */
function anEvening() {
  const home = mkdtempSync(join(tmpdir(), 'sixwatch-'));
  const file = CampaignFile.open(path, home);
  const run = (name, input = {}) => dispatch(file, name, input, { answers: {}, realDice: null }).reply.result;
  const { records } = file;
  for (const to of ['8H', '8G', '8H', '8I']) {
    run('travel.move', { to });
    run('table.roll', { name: 'Páramo encounters' });
    run('dice.roll', { dice: '2d6+1' });
  }
  const bandit = records.characters.first({ name: 'Bandit' })!;
  run('fight.bringIn', { joining: [{ creatureId: bandit.id, name: bandit.name, count: 4 }] });
  for (let turn = 0; turn < 30 && !run('fight.status').decided; turn++) {
    const { fighters, acting } = run('fight.status');
    run('fight.act', { action: fighters.find(({ id }) => id === acting[0]).actions[0] });
  }
  run('fight.end');
  const evening = { lines: records.log.all().slice(1), results: records.tableResults.all() };
  run('history.goTo', { id: null });
  file.close();
  rmSync(home, { recursive: true });
  return evening;
}

function growPast(records: Records, { lines, results }) {
  const { time } = campaignIn(records);
  let sceneId = sceneIn(records).id;
  for (const at of upTo(USUAL.log * scale - records.log.count())) {
    if (at % LINES_A_SESSION === LINES_A_SESSION / 2) {
      const sessionId = records.sessions.insert({ startedAt: time });
      sceneId = records.scenes.insert({ sessionId, startedAt: time, setting: {} });
    }
    records.log.insert({ ...lines[at % lines.length], id: undefined, sceneId, time });
  }
  for (const at of upTo(USUAL.results * scale))
    records.tableResults.insert({ ...results[at % results.length], id: undefined });
}

/** To its bound, so that each new step drops the oldest. These are as heavy as real steps, but change nothing. */
function fillHistory(db) {
  const steps = db.prepare('SELECT label, changes FROM history').all();
  db.exec('DELETE FROM history');
  const add = db.prepare(`INSERT INTO history (undone, label, changes, aside) VALUES (0, ?, ?, 0)`);
  for (const at of upTo(MOST_STEPS)) {
    const { label, changes } = steps[at % steps.length];
    add.run(label, '[]'.padEnd(changes.length));
  }
}

function inFile(work) {
  const db = new Database(path);
  db.transaction(() => work(recordsOf(db), db))();
  db.close();
}

createSample(path, 'paramo');
inFile((records) => updateCampaign(records, { dice: seededGenerator(2).state() }));
const evening = anEvening();
inFile((records, db) => {
  growMap(records);
  growLibrary(records);
  growPast(records, evening);
  fillHistory(db);
});
