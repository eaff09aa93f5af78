import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApp } from '../../main/commands/app.ts';
import { exportCampaign } from '../../main/commands/scripting.ts';
import { wordLine } from '../../shared/log/words.ts';

export function tempFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sixwatch-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A GM at the app, with the sample open, or else a new campaign of the given game. */
export async function aTable(ruleset?: string, { kit = true } = {}) {
  const home = tempFolder();
  let app = createApp({ home });
  onTestFinished(() => app.close());

  const call = (name, input = {}, more = {}) => app.call({ name, input, ...more });

  async function run(name, input = {}, more = {}) {
    const reply = await call(name, input, more);
    if (reply.kind !== 'done') throw new Error(`${name}: ${JSON.stringify(reply)}`);
    return reply.result;
  }

  /**
   * Runs a command with real dice for everyone, answering each question in turn: a face or a list of
   * faces for a roll, an option's id for a choice, values for a form, and true to allow what is forbidden.
   */
  async function answering(name, input, script) {
    const left = [...script];
    let reply = await call(name, input, { realDice: 'all' });
    while (reply.kind === 'asking') {
      const { question, answers } = reply;
      if (left.length === 0) throw new Error(`No answer for ${JSON.stringify(question)}`);
      const given = left.shift();
      const answer = {
        roll: () => ({ kind: 'faces', dice: question.dice, faces: [...question.faces, given].flat(), by: 'hand' }),
        choice: () => ({ kind: 'choice', id: given }),
        form: () => ({ kind: 'form', values: given }),
        forbidden: () => given === true && { kind: 'allow' },
      }[question.kind]();
      reply = await call(name, input, { realDice: 'all', answers: { ...answers, [question.key]: answer } });
    }
    if (reply.kind !== 'done' || left.length > 0) throw new Error(`${name}: ${JSON.stringify({ reply, left })}`);
    return reply.result;
  }

  /** Runs a command, taking each default and allowing whatever is forbidden. */
  async function byDefaults(name, input, answers = {}) {
    const reply = await call(name, input, { answers });
    if (reply.kind === 'done') return reply.result;
    if (reply.kind !== 'asking') throw new Error(`${name}: ${JSON.stringify(reply)}`);
    const { kind, key, default: id } = reply.question;
    const answer = { choice: { kind, id }, form: { kind, values: {} }, forbidden: { kind: 'allow' } }[kind];
    return byDefaults(name, input, { ...reply.answers, [key]: answer });
  }

  await (ruleset ? run('app.new', { name: 'Trial', ruleset, kit }) : run('app.sample'));
  const { path } = (await run('app.state')).open;

  return {
    home,
    path,
    call,
    run,
    answering,
    byDefaults,
    listen: (listener) => app.listen(listener),
    watchPlayers: (listener) => app.watchPlayers(listener),
    refusal: async (name, input = {}, more = {}) => (await call(name, input, more)).failure?.message,
    exported: () => JSON.stringify(exportCampaign(path)),
    log: async (lines = 50) => (await run('log.view', { lines })).entries.map(wordLine),
    async named(name) {
      const fighters = (await run('fight.view'))?.fighters ?? [];
      return [...fighters, ...(await run('character.list'))].find((character) => character.name === name);
    },
    async restart() {
      app.close();
      app = createApp({ home });
      await run('app.open', { path });
    },
  };
}
