import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { CommandName, ParsedInputOf, ResultOf } from '../../shared/commands/index.ts';
import { Answer, Name, RealDice } from '../../shared/commands/parts.ts';
import { playerWindowCommands } from '../../shared/commands/players.ts';
import { failureOf, Refusal } from '../../shared/failure.ts';
import type { AppEvent, Reply } from '../../shared/protocol.ts';
import type { Paper } from '../../shared/views/app.ts';
import type { PlayerUpdate } from '../../shared/views/player.ts';
import { CampaignFile } from '../campaign/file.ts';
import { campaignIn } from '../campaign/records.ts';
import { onFile } from '../campaign/trouble.ts';
import { dispatch, QUERIES, workOf } from './dispatcher.ts';
import { fileNameFor, freeCampaignPath } from './file-names.ts';
import { commandNamed, parseInput } from './input.ts';
import { Jobs } from './jobs/running.ts';
import { createCampaign, createSample } from './new-campaign.ts';
import { PlayerFeed } from './players/feed.ts';
import { readPreferences, updatePreferences } from './preferences.ts';
import { rulesInForce } from './rulesets/in-force.ts';
import { PARAMO } from './sample/paramo.ts';
import { listRulesets } from './scripting.ts';

/** What only a desktop host can do. */
export type Native = {
  pickCampaign(folder: string): Promise<string | null>;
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

const MOST_RECENT = 20;
/** The operations that leave `app.state` as it was. */
const SILENT = new Set(['app.state', 'app.cancel', 'app.readAll', ...Object.keys(playerWindowCommands)]);

const Call = z.strictObject({
  name: z.string(),
  input: z.unknown().optional(),
  answers: z.record(z.string(), Answer).default({}),
  realDice: RealDice.default('none'),
  ticket: Name.optional(),
});

/** A path as people paste one: perhaps in quotes, perhaps from their home folder. */
function typedPath(text: string): string {
  return text.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir());
}

/** The core that every window talks to: at most one open campaign, and the GM's preferences. */
export function createApp({ home, native }: { home: string; native?: Native }): App {
  const folder = join(home, 'campaigns');
  const listeners = new Set<(event: AppEvent) => void>();
  const jobs = new Jobs(tell);
  let file: CampaignFile | null = null;
  let shownName = '';
  const players = new PlayerFeed(() => file, tell);
  let playersAddress: string | null = null;

  function tell(event: AppEvent): void {
    players.hear(event);
    for (const listener of listeners) listener(event);
  }

  function nativeHost(what = 'has file dialogs'): Native {
    if (!native) throw new Refusal('forbidden', `Only the desktop app ${what}.`);
    return native;
  }

  function remember({ path, records }: CampaignFile): void {
    shownName = campaignIn(records).name;
    const opened = { path, name: shownName, openedAt: Date.now() };
    native?.shown({ path, name: shownName });
    try {
      updatePreferences(home, ({ recent }) => ({
        recent: [opened, ...recent.filter((other) => other.path !== path)].slice(0, MOST_RECENT),
      }));
    } catch (error) {
      tell({ kind: 'failed', failure: failureOf(error) });
    }
  }

  function close(): void {
    jobs.cancelAll();
    file?.close();
    file = null;
  }

  /** The campaign that is open stays open unless the new one can be played. */
  function open(path: string): void {
    if (existsSync(path) && realpathSync(path) === file?.path) return;
    const next = CampaignFile.open(path, home);
    try {
      next.read(() => rulesInForce(next.records));
    } catch (error) {
      next.close();
      throw error;
    }
    close();
    file = next;
    remember(next);
  }

  /** The GM acted on what the file held before, so the command is refused, and the window shows what it holds now. */
  function reloadAndRefuse(path: string): never {
    close();
    try {
      open(path);
    } finally {
      tell(file ? { kind: 'changed', stale: QUERIES } : { kind: 'app' });
    }
    throw new Refusal(
      'unreadable',
      `Another program touched ${path}, so it has been read again. Look, and try once more.`,
    );
  }

  function createAndOpen(name: string, create: (path: string) => void): void {
    onFile('create', folder, () => mkdirSync(folder, { recursive: true }));
    const path = freeCampaignPath(folder, name);
    create(path);
    open(path);
  }

  function read(name: string, input: unknown): Reply {
    try {
      if (commandNamed(name).kind !== 'query') throw new Refusal('invalid', `“${name}” is not a query.`);
      if (!file) throw new Refusal('forbidden', 'No campaign is open.');
      return dispatch(file, name, input, { answers: {}, realDice: null }).reply;
    } catch (error) {
      return { kind: 'failed', failure: failureOf(error) };
    }
  }

  const operations: Operations = {
    'app.state'() {
      const { recent, ...settings } = readPreferences(home);
      return {
        native: native !== undefined,
        open: file && { path: file.path },
        recent: recent.map((entry) => ({ ...entry, missing: !existsSync(entry.path) })),
        folder,
        rulesets: listRulesets(),
        settings,
      };
    },
    'app.new': ({ name, ruleset, kit }) => createAndOpen(name, (path) => createCampaign(path, name, ruleset, kit)),
    'app.sample': () => createAndOpen(PARAMO.name, (path) => createSample(path, PARAMO.id)),
    'app.open': ({ path }) => open(existsSync(path) ? path : typedPath(path)),
    async 'app.pick'() {
      const path = await nativeHost().pickCampaign(folder);
      if (path !== null) open(path);
    },
    'app.close'() {
      close();
      native?.shown(null);
    },
    'app.forget': ({ path }) =>
      updatePreferences(home, ({ recent }) => ({ recent: recent.filter((other) => other.path !== path) })),
    'app.settings': (settings) => updatePreferences(home, () => settings),
    'app.readAll': ({ queries }) => queries.map(({ name, input }) => read(name, input)),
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
    const { name, input, answers, realDice, ticket } = parseInput(Call, given);
    const command = commandNamed(name);
    if (command.kind === 'app') {
      const operation = operations[name as keyof Operations] as (input: unknown) => unknown;
      const result = (await operation(parseInput(command.input, input))) ?? null;
      if (!SILENT.has(name)) tell({ kind: 'app' });
      return { kind: 'done', result };
    }
    if (!file) throw new Refusal('forbidden', 'No campaign is open.');
    if (command.kind === 'job')
      return { kind: 'done', result: await jobs.run(workOf(file, name, input), ticket, gone) };
    if (command.kind === 'change' && file.touchedElsewhere && existsSync(file.path)) reloadAndRefuse(file.path);
    const { reply, stale } = dispatch(file, name, input, { answers, realDice });
    if (stale.length > 0) {
      if (campaignIn(file.records).name !== shownName) remember(file);
      tell({ kind: 'changed', stale });
    }
    return reply;
  }

  return {
    call: (call, gone) =>
      answer(call, gone).catch((error: unknown): Reply => ({ kind: 'failed', failure: failureOf(error) })),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    watchPlayers: (listener) => players.watch(listener),
    servePlayersAt: (address) => void (playersAddress = address),
    close,
  };
}
