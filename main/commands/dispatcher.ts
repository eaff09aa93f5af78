import type { Answers, RealDice } from '../../shared/asking.ts';
import type { CommandName, ParsedInputOf } from '../../shared/commands/index.ts';
import { Refusal } from '../../shared/failure.ts';
import type { Reply } from '../../shared/protocol.ts';
import type { CampaignFile } from '../campaign/file.ts';
import type { Replay } from '../campaign/history.ts';
import { campaignIn, timeIn, updateCampaign } from '../campaign/records.ts';
import { followTopics } from '../campaign/remembered.ts';
import { resumeGenerator } from '../dice/index.ts';
import { PlayDriver, Unanswered } from '../engine/drivers/play.ts';
import type { Changing, Reading } from './context.ts';
import { HANDLERS } from './handlers/index.ts';
import { commandNamed, parseInput } from './input.ts';
import type { Work } from './jobs/running.ts';
import { actionsTold } from './log/actions.ts';
import { isAside, rewind } from './log/replaying.ts';
import { freshDice } from './new-campaign.ts';
import { followRenames } from './notes/relinking.ts';
import { rollsPutUp, tellPlayers, Witness, type RollsPutUp } from './players/rolls.ts';
import { rulesInForce } from './rulesets/in-force.ts';
import { lagOfLines } from './parties/dating.ts';
import { staleAfter } from './staleness.ts';
import { bankTakings } from './takings.ts';
import { rescueThings } from './things/piles.ts';

/** `realDice` is null where nobody can be asked: the app then rolls, and choices take their defaults. */
export type Table = { answers: Answers; realDice: RealDice | null };

/** `stale` names the queries that may now answer differently. `rolled` is left out unless a step was taken. */
export type Dispatched = {
  reply: Exclude<Reply, { kind: 'failed' }>;
  stale: string[];
  rolled?: RollsPutUp;
  isRenamed?: boolean;
};

type Played = { label: string; result: unknown; replay: Replay | null };
type Playing = Pick<Replay, 'name' | 'input' | 'answers' | 'overruled'> & { again: boolean };

/** What can be done while the rules in force are damaged. A fight may have to end before they can be switched. */
const MENDING = /^(ruleset\.(?!addKit)|fight\.end$)/;

/** Carries a question out through the transaction, which it rolls back. */
class Stopped extends Error {
  readonly reply: Dispatched['reply'];

  constructor(reply: Dispatched['reply']) {
    super('A command stopped to ask.');
    this.reply = reply;
  }
}

/** Runs a query or a change on a campaign. A change is one transaction and one undo step, or it is nothing. */
export function dispatch(file: CampaignFile, name: string, given: unknown, table: Table): Dispatched {
  const command = commandNamed(name);
  const input = parseInput(command.input, given);
  if (command.kind === 'query') {
    const result = file.read(() => handlerOf(name)(input, readingOf(file)));
    return { reply: { kind: 'done', result }, stale: [] };
  }
  try {
    return file.write(() => change(file, name as CommandName, input, table));
  } catch (error) {
    if (error instanceof Stopped) return { reply: error.reply, stale: [] };
    throw error;
  }
}

/** Reads all that a job needs. The work that is left touches no campaign. */
export function workOf(file: CampaignFile, name: string, given: unknown): Work {
  const input = parseInput(commandNamed(name).input, given);
  return file.read(() => handlerOf(name)(input, readingOf(file))) as Work;
}

function handlerOf(name: string): (input: unknown, context: Reading | Changing) => unknown {
  if (!Object.hasOwn(HANDLERS, name)) throw new Refusal('unknown-command', `“${name}” is not a command of a campaign.`);
  return HANDLERS[name as keyof typeof HANDLERS] as (input: unknown, context: Reading | Changing) => unknown;
}

export function readingOf({ records, history, images, search }: CampaignFile): Reading {
  return { records, history, images, search, ...rulesInForce(records) };
}

function change(file: CampaignFile, name: CommandName, input: unknown, table: Table): Dispatched {
  const before = campaignIn(file.records);
  const changedTopics = followTopics(file.records);
  const moved = moveInHistory(file, name, input);
  const played = moved ? null : takeStep(file, name, input, table);
  const changes = file.changes.take();
  const touched = new Set([...changes.map(([changed]) => changed), ...changedTopics()]);
  if (played && changes.length > 0) {
    const losesRedo = file.history.canRedo;
    file.history.record(played.label, changes, played.replay, isAside(file.records, before, changes));
    // Not after every step, since it may search the whole history.
    if (losesRedo || touched.has('maps') || touched.has('playerScreen')) file.images.sweep();
  }

  const stale = staleAfter(touched);
  return {
    reply: { kind: 'done', result: moved ?? played?.result ?? null },
    stale,
    isRenamed: touched.has('campaignName'),
    ...(played && { rolled: rollsPutUp(changes) }),
  };
}

/** Null for any command that takes a step of its own. */
function moveInHistory({ history }: CampaignFile, name: CommandName, input: unknown): object | null {
  if (name === 'history.undo') return { label: history.move('undo') };
  if (name === 'history.redo') return { label: history.move('redo') };
  return name === 'history.goTo' ? history.goTo((input as ParsedInputOf<typeof name>).id) : null;
}

function takeStep(file: CampaignFile, name: CommandName, input: unknown, { answers, realDice }: Table): Played {
  if (name === 'history.overrule') {
    const { key, answer, line } = input as ParsedInputOf<typeof name>;
    const last = rewind(file, line);
    const overruled = { ...last.overruled, [key]: answer };
    const played = play(
      file,
      { ...last, answers: { ...last.answers, ...answers }, overruled, again: true },
      realDice,
      key,
    );
    return { ...played, label: `${played.label} (overruled)`, result: null };
  }
  if (name === 'history.rollAgain') {
    const last = rewind(file);
    updateCampaign(file.records, { dice: freshDice() });
    const allowed = Object.entries(last.answers).filter(([, answer]) => answer.kind === 'allow');
    const kept = { ...Object.fromEntries(allowed), ...answers };
    const played = play(file, { ...last, answers: kept, overruled: {}, again: true }, realDice);
    return { ...played, label: `${played.label} (rolled again)`, result: null };
  }
  return play(file, { name, input, answers, overruled: {}, again: false }, realDice);
}

function play(file: CampaignFile, playing: Playing, realDice: RealDice | null, mustReach?: string): Played {
  const { records } = file;
  const { name, input, answers, overruled } = playing;
  const start = { logAfter: records.log.lastId(), ownFrom: file.changes.count };
  const generator = resumeGenerator(campaignIn(records).dice);
  const driver = new PlayDriver({ face: generator.face, realDice, answers, overruled });
  const ask = new Witness(driver);

  const actionOf = actionsTold(input);
  let flushed = 0;
  const context: Changing = {
    ...readingOf(file),
    ask,
    fired: { all: 0, nested: 0 },
    typeAhead: (faces = []) => driver.typeAhead(playing.again ? [] : faces),
    flushLog() {
      if (flushed === ask.lines.length) return;
      const [sceneId, clock, lag] = [records.scenes.lastId(), timeIn(records), lagOfLines(records, name, input)];
      for (const line of ask.lines.slice(flushed)) {
        // Timers and events follow the clock, and all else a party's own time.
        const time = line.kind === 'event' || line.kind === 'time' ? clock : clock - lag;
        records.log.insert({ sceneId, time, ...line, action: actionOf(line), secret: line.secret ?? false });
      }
      flushed = ask.lines.length;
    },
  };

  if (context.damage && !MENDING.test(name)) throw new Refusal('forbidden', context.damage);

  // What an undo renamed has had its links put back with it.
  file.renames.take();
  try {
    // A campaign from before purses has its money on the sheets until its first change.
    bankTakings(context, ask);
    const { label, result } = handlerOf(name)(input, context) as { label: string; result?: unknown };
    driver.refuseUnusedFaces();
    bankTakings(context, ask);
    rescueThings(context);
    followRenames(context, file.renames.take());
    if (mustReach !== undefined && !driver.keys.has(mustReach)) {
      throw new Refusal('not-found', 'The latest step has no such roll or value.', { field: 'key' });
    }
    tellPlayers(records, name, ask);
    if (playing.again && mustReach === undefined) ask.line('edit', 'Rolled again by the GM');
    context.flushLog();
    updateCampaign(records, { dice: generator.state() });
    const span = { ...start, logThrough: records.log.lastId() };
    // What an overruling has cut off is kept, for when it is put back.
    const kept = mustReach === undefined ? driver.answers : { ...answers, ...driver.answers };
    const replay = driver.keys.size > 0 ? { name, input, answers: kept, overruled, ...span } : null;
    return { label, result, replay };
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    throw new Stopped({ kind: 'asking', question: error.question, answers: driver.answers, soFar: ask.lines });
  }
}
