import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute } from 'node:path';
import { z } from 'zod';
import type { CommandName, ParsedInputOf, ResultOf } from '../../shared/commands/index.ts';
import { Answer, Name, RealDice } from '../../shared/commands/parts.ts';
import { playerWindowCommands } from '../../shared/commands/players.ts';
import { Follows } from '../../shared/commands/reads.ts';
import { failureOf, Refusal } from '../../shared/failure.ts';
import type { Aftermath, AppEvent, Reply } from '../../shared/protocol.ts';
import type { Paper } from '../../shared/views/app.ts';
import type { PlayerUpdate } from '../../shared/views/player.ts';
import type { CampaignFile } from '../campaign/file.ts';
import { BackupKeeper } from './backups/keeper.ts';
import { backupOperations } from './backups/operations.ts';
import { restoreIfBackup } from './backups/restoring.ts';
import { Desk } from './desk.ts';
import { dispatch, workOf } from './dispatcher.ts';
import { errorReport, logError, loggedFailure } from './error-log.ts';
import { fileNameFor } from './file-names.ts';
import { Following } from './following.ts';
import { commandNamed, parseInput } from './input.ts';
import { Jobs } from './jobs/running.ts';
import { createCampaign, createSample } from './new-campaign.ts';
import { PlayerFeed } from './players/feed.ts';
import { readPreferences, updatePreferences } from './preferences.ts';
import { PARAMO } from './sample/paramo.ts';
import { listRulesets } from './scripting.ts';

/** What only a desktop host can do. */
export type Native = {
  pickCampaign(folder: string): Promise<string | null>;
  pickFolder(): Promise<string | null>;
  /** Gives the path that the GM picked, or null if they cancelled. */
  savePdf(suggestedFileName: string, paper: Paper): Promise<string | null>;
  /** Tells which campaign the window now shows. */
  shown(campaign: { path: string; name: string } | null): void;
  /** Opens the players' window, or brings it to the front. */
  openPlayers(): Promise<void>;
  fullScreenPlayers(): void;
};

export type App = {
  /** Never rejects: whatever goes wrong comes back as a failure. A job stops once its caller is `gone`. */
  call(call: unknown, gone?: AbortSignal): Promise<Reply>;
  listen(listener: (event: AppEvent) => void): () => void;
  /** All that a players' window is given: their whole view, and then what changes in it. */
  watchPlayers(listener: (update: PlayerUpdate) => void): () => void;
  /** A host that serves the players' page says where. */
  servePlayersAt(address: string): void;
  close(): void;
};

type Done<Name extends CommandName> = [ResultOf<Name>] extends [null] ? void : ResultOf<Name>;
type Operations = { [Name in CommandName<'app'>]: (input: ParsedInputOf<Name>) => Done<Name> | Promise<Done<Name>> };

/** The operations that leave `app.state` as it was. */
const SILENT = new Set([
  'app.state',
  'app.rulesets',
  'app.cancel',
  'app.readAll',
  'app.pickFolder',
  'app.logError',
  'app.errorLog',
  'backup.campaigns',
  'backup.list',
  'backup.take',
  ...Object.keys(playerWindowCommands),
]);

const Call = z.strictObject({
  name: z.string(),
  input: z.unknown().optional(),
  answers: z.record(z.string(), Answer).default({}),
  realDice: RealDice.default('none'),
  ticket: Name.optional(),
  campaign: z.string().optional(),
  follows: Follows.optional(),
});

/** A path as people paste one: perhaps in quotes, perhaps from their home folder. */
function typedPath(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir());
}

/** `campaign` is one to begin with: a path, or a file that is open already. */
type Setting = { home: string; native?: Native; campaign?: CampaignFile | string };

/** The core that every window talks to: at most one open campaign, and the GM's preferences. */
export function createApp({ home, native, campaign: first }: Setting): App {
  const listeners = new Set<(event: AppEvent) => void>();
  const following = new Following();
  const jobs = new Jobs(tell);
  const backups = new BackupKeeper(home, (failure) => tell({ kind: 'failed', failure }));
  const desk = new Desk({
    home,
    tell,
    opened: (file) => backups.follow(file),
    shown: (campaign) => native?.shown(campaign),
    closing() {
      jobs.cancelAll();
      backups.leave();
    },
  });
  const players = new PlayerFeed(() => desk.file, tell);
  let playersAddress: string | null = null;

  function tell(event: AppEvent): void {
    if (event.kind === 'failed') logError(home, 'In the background', event.failure.message);
    players.hear(event);
    for (const listener of listeners) listener(event);
  }

  function nativeHost(what = 'has file dialogs'): Native {
    if (!native) throw new Refusal('forbidden', `Only the desktop app ${what}.`);
    return native;
  }

  function failed(name: string | undefined, error: unknown): Reply {
    return { kind: 'failed', failure: loggedFailure(home, `The command ${name ?? 'that was sent'}`, error) };
  }

  function read(name: string, input: unknown): Reply {
    const wasDamaged = desk.file?.isDamaged;
    try {
      if (commandNamed(name).kind !== 'query') throw new Refusal('invalid', `“${name}” is not a query.`);
      return dispatch(desk.require(), name, input, { answers: {}, realDice: null }).reply;
    } catch (error) {
      // Many a query has no place to show its failure, and this one must not go unseen.
      if (desk.file?.isDamaged && !wasDamaged) tell({ kind: 'failed', failure: failureOf(error) });
      return failed(name, error);
    }
  }

  function open(path: string, readOnly = false): void {
    if (readOnly || !restoreIfBackup(desk, home, path)) desk.open(path, { readOnly });
  }

  const operations: Operations = {
    ...backupOperations(home, desk, backups),
    'app.state'() {
      const { recent, ...settings } = readPreferences(home);
      return {
        native: native !== undefined,
        open: desk.file && { path: desk.file.path },
        readOnly: desk.file?.readOnly ?? false,
        recent: recent.map((entry) => ({ ...entry, missing: !existsSync(entry.path) })),
        folder: desk.folder,
        settings,
      };
    },
    'app.rulesets': listRulesets,
    'app.new': ({ name, ruleset, kit }) => desk.create(name, (path) => createCampaign(path, name, ruleset, kit)),
    'app.sample': () => desk.create(PARAMO.name, (path) => createSample(path, PARAMO.id)),
    'app.open': ({ path, readOnly }) => open(existsSync(path) ? path : typedPath(path), readOnly),
    'app.saveCopy'({ path, folder }) {
      if (!isAbsolute(typedPath(folder)))
        throw new Refusal('invalid', `Give the folder’s whole path, such as ${desk.folder}`, { field: 'folder' });
      return { path: desk.carryOnInCopy(path, typedPath(folder)) };
    },
    'app.pickFolder': async () => ({ folder: await nativeHost().pickFolder() }),
    'app.logError': ({ details }) => logError(home, 'The window', details),
    'app.errorLog': () => ({ text: errorReport(home) }),
    async 'app.pick'() {
      const path = await nativeHost().pickCampaign(desk.folder);
      if (path !== null) open(path);
    },
    'app.close'() {
      desk.close();
      native?.shown(null);
    },
    'app.forget': ({ path }) =>
      updatePreferences(home, ({ recent }) => ({ recent: recent.filter((other) => other.path !== path) })),
    'app.settings': (settings) => updatePreferences(home, () => settings),
    'app.readAll': ({ queries }) => queries.map(following.answerer(read)),
    async 'players.open'() {
      if (playersAddress === null) await nativeHost('has windows of its own').openPlayers();
      return { address: playersAddress };
    },
    'players.fullScreen': () => nativeHost('can do that. Press F11 in the players’ window').fullScreenPlayers(),
    'players.blank': ({ blank }) => players.blank(blank),
    'players.status': () => players.status(),
    'players.preview': ({ versions }) => players.preview(versions),
    'players.cut': (cut) => players.takeCut(cut),
    'app.cancel': ({ ticket }) => jobs.cancel(ticket),
    'app.savePdf': async ({ name }) => ({
      path: await nativeHost().savePdf(`${fileNameFor(name)}.pdf`, readPreferences(home).paper),
    }),
  };

  async function answer(given: unknown, gone?: AbortSignal): Promise<Reply> {
    const { name, input, answers, realDice, ticket, campaign, follows } = parseInput(Call, given);
    const command = commandNamed(name);
    if (command.kind === 'app') {
      const operation = operations[name as keyof Operations] as (input: unknown) => unknown;
      const result = (await operation(parseInput(command.input, input))) ?? null;
      if (!SILENT.has(name)) tell({ kind: 'app' });
      return { kind: 'done', result };
    }
    if (command.kind === 'job')
      return { kind: 'done', result: await jobs.run(workOf(desk.require(), name, input), ticket, gone) };
    if (command.kind === 'change') {
      if (campaign !== undefined) desk.refuseUnlessOpen(campaign);
      desk.catchUpWithDisk();
    }
    const { reply, stale, rolled, isRenamed } = dispatch(desk.require(), name, input, { answers, realDice });
    if (stale.length === 0) return reply;
    if (isRenamed) desk.followName();
    backups.noteChange();
    if (rolled) players.noteRolls(name, rolled);
    tell({ kind: 'changed', stale, ticket });
    if (!follows || reply.kind !== 'done') return reply;
    const answerTo = following.answerer(read);
    const answerAll = (): Aftermath['answers'] =>
      follows.map((query) => (stale.includes(query.name) ? answerTo(query) : null));
    return { ...reply, after: { stale, answers: desk.require().readTogether(answerAll) } };
  }

  if (typeof first === 'string') open(first);
  else if (first) desk.take(first);

  return {
    call: (call, gone) => answer(call, gone).catch((error: unknown) => failed(Call.safeParse(call).data?.name, error)),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    watchPlayers: (listener) => players.watch(listener),
    servePlayersAt: (address) => void (playersAddress = address),
    close: () => desk.close(),
  };
}
