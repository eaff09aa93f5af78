import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { retrace } from '../../main/campaign/backups/retracing.ts';
import { CampaignFile } from '../../main/campaign/file.ts';
import { dispatch } from '../../main/commands/dispatcher.ts';
import { Refusal } from '../../shared/failure.ts';

/** Reads the file by itself, so that neither a cache nor a table that the export forgot can hide a difference. */
function onlooker(path) {
  const db = new Sqlite(path, { readonly: true });
  const names = (sql, ...given) =>
    db
      .prepare(sql)
      .pluck()
      .all(...given);
  const tables = names("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('history', 'images')");
  const asText = (table) => {
    const columns = names('SELECT name FROM pragma_table_info(?)', table).map((column) => `"${column}"`);
    return `(SELECT json_group_array(json_array(${columns})) FROM ${table}) AS ${table}`;
  };
  const whole = db.prepare(`SELECT ${tables.map(asText)}`);
  const top = db.prepare('SELECT coalesce(max(id), 0) FROM history WHERE undone = 0').pluck();
  const lostImages = db.prepare(`
    SELECT picture ->> 'imageId' FROM maps UNION SELECT portraitId FROM dossiers UNION SELECT imageId FROM hearsay
    UNION SELECT imageId FROM playerScreen EXCEPT SELECT id FROM images EXCEPT SELECT NULL`);
  return {
    state: () => whole.get(),
    top: () => top.get(),
    history: () => db.prepare('SELECT * FROM history').all(),
    lostImages: () => lostImages.all(),
    close: () => db.close(),
  };
}

const differing = (state, other) => Object.keys(state).filter((table) => state[table] !== other[table]);

/**
 * An open campaign that checks each command: a refusal changes nothing, a change is one step, and a move in the history
 * arrives at just what stood there. `tally` hears whether each command changed anything, or why not.
 */
export function checkedSession(path, home, tally) {
  let file = CampaignFile.open(path, home);
  const disk = onlooker(path);
  copyFileSync(path, `${path}.first`);
  file.trail.startFrom(`${path}.first`);
  const states = new Map([[0, disk.state()]]);
  /** The queries that the window has been told to ask again. */
  const stale = new Set();

  function call(name, input, answerTo, answers = {}) {
    try {
      const { reply, stale: told } = dispatch(file, name, input, { answers, realDice: 'none' });
      for (const query of told) stale.add(query);
      if (reply.kind === 'done') return reply;
      return call(name, input, answerTo, { ...reply.answers, [reply.question.key]: answerTo(reply.question) });
    } catch (error) {
      if (error instanceof Refusal && !['internal', 'unreadable'].includes(error.failure.code))
        return { refused: error.message };
      throw new Error(`${name} ${JSON.stringify(input).slice(0, 300)}: ${error.message}`, { cause: error });
    }
  }

  function change(name, input, answerTo) {
    const from = disk.top();
    const { result, refused } = call(name, input, answerTo);
    const [to, state] = [disk.top(), disk.state()];
    const isNewStep = to !== from && !/^history\.(undo|redo|goTo)$/.test(name);
    if (isNewStep) states.set(to, state);
    expect({ name, steps: refused || isNewStep ? to - from : 0 }).toEqual({ name, steps: Number(isNewStep) });
    expect({ name, astray: differing(state, states.get(to)) }).toEqual({ name, astray: [] });
    expect(disk.lostImages()).toEqual([]);
    tally(name, to !== from || (refused ?? 'It changed nothing.'));
    return result;
  }

  /** The answers of a campaign that has only just been opened, and so remembers nothing. */
  function readAfresh(views) {
    const played = file;
    file = CampaignFile.open(path, null);
    try {
      return views.map(([name, input]) => call(name, input).result);
    } finally {
      file.close();
      file = played;
    }
  }

  /** The file as it began and the trail since then must make the very campaign again. */
  function checkTrail() {
    retrace(file.trail.way, `${path}.again`, home);
    const again = onlooker(`${path}.again`);
    try {
      expect(differing(again.state(), disk.state())).toEqual([]);
      expect(again.history()).toEqual(disk.history());
      expect(again.lostImages()).toEqual([]);
    } finally {
      again.close();
    }
  }

  return {
    stale,
    checkTrail,
    readAfresh,
    get records() {
      return file.records;
    },
    change,
    read: (name, input = {}) => call(name, input).result,
    reopen() {
      file.close();
      file = CampaignFile.open(path, home);
    },
    close() {
      disk.close();
      file.close();
    },
  };
}
