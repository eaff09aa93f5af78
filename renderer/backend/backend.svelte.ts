import { createContext, tick, untrack } from 'svelte';
import type { Answer, Asking } from '../../shared/asking.ts';
import type { CommandName, InputOf, ResultOf } from '../../shared/commands/index.ts';
import { failureOf, type Failure, type Trouble } from '../../shared/failure.ts';
import type { AppEvent, Bridge, Call, Reply } from '../../shared/protocol.ts';
import type { AppState } from '../../shared/views/app.ts';
import { controlInHand } from './controls.ts';
import { Followers } from './followers.ts';

export type Outcome<Result> =
  | { kind: 'done'; result: Result }
  | { kind: 'failed'; failure: Failure }
  /** The GM closed a question instead of answering. Nothing changed. */
  | { kind: 'cancelled' };

/** A question that is waiting for the GM. `refused` tells what was wrong with their last answer. */
export type Prompt = Asking & { refused: Failure | null; reply(answer: Answer | null): void };

/** One that `isPassing` tells of the latest change, and so goes with the next. */
export type Notice = { tone: 'failure' | 'news'; text: string; isPassing?: boolean };

export type Troubling = Trouble & { message: string };

/** From the button going down, which leaves a field, to its click. */
const LONGEST_PRESS_MS = 700;

/** More awaits than lie between a reply and the code that asked for it. */
const CALLER_DEPTH = 32;

/** Lets the caller go on first, yet within the same task: after a timer, the browser would draw a frame in between. */
async function afterCaller(): Promise<void> {
  for (let awaits = 0; awaits < CALLER_DEPTH; awaits += 1) await Promise.resolve();
}

/** The window's one way to the main process. */
export class Backend {
  app = $state.raw<AppState | null>(null);
  prompt = $state.raw<Prompt | null>(null);
  notice = $state.raw<Notice | null>(null);
  /** Trouble with a campaign's file, for which the GM has yet to choose a way forward. */
  trouble = $state.raw<Troubling | null>(null);

  readonly followers = new Followers((call) => this.#send(call));

  readonly #bridge: Bridge;
  /** Marks this window's changes, which it learns of from their replies. */
  readonly #ticket = crypto.randomUUID();
  /** The campaign whose screens are up. It changes only once they have gone, as a field commits while it goes. */
  #campaign: string | undefined;
  #listeners: ((event: AppEvent) => void)[] = [];
  #commits: (() => void)[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #unfinished = 0;
  #refusedAt = -Infinity;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
    bridge.listen((event) => {
      if (event.kind === 'app') void this.#loadApp();
      if (event.kind === 'failed') this.show(event.failure);
      if (event.kind === 'missed') this.followers.refreshAll();
      if (event.kind === 'changed') {
        if (event.ticket === this.#ticket) return;
        this.followers.refresh(event.stale);
      }
      this.#tell(event);
    }, this.#ticket);
    void this.#loadApp();
  }

  listen(listener: (event: AppEvent) => void): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** For typing that is saved at a pause: `commit` may run a command of its own ahead of any other. */
  beforeCommands(commit: () => void): () => void {
    this.#commits = [...this.#commits, commit];
    return () => (this.#commits = this.#commits.filter((other) => other !== commit));
  }

  get campaign(): string | undefined {
    return this.#campaign;
  }

  /** Sends whatever is half typed, before the page or its campaign goes. */
  commitTyping(): void {
    const field = document.activeElement;
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      field.blur();
      field.focus({ preventScroll: true });
    }
    for (const commit of this.#commits) commit();
  }

  /** The press that leaves a field comes before its text is saved. Waits until the window has it; false if it was refused. */
  async typingSaved(): Promise<boolean> {
    for (const commit of this.#commits) commit();
    await this.#queue;
    await afterCaller();
    await tick();
    return this.notice?.tone !== 'failure' || performance.now() - this.#refusedAt > LONGEST_PRESS_MS;
  }

  /** Reads once. To follow changes, use `live`. */
  async read<Name extends CommandName<'query' | 'app'>>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<Outcome<ResultOf<Name>>> {
    return (await this.#send({ name, input })) as Outcome<ResultOf<Name>>;
  }

  /** Runs a job to its end, unless `cancel` is given its ticket. A screen uses `job`, which follows its progress. */
  async work<Name extends CommandName<'job'>>(
    name: Name,
    input: InputOf<Name>,
    ticket: string,
  ): Promise<Outcome<ResultOf<Name>>> {
    const outcome = (await this.#send({ name, input, ticket })) as Outcome<ResultOf<Name>>;
    return outcome.kind === 'failed' && outcome.failure.code === 'cancelled' ? { kind: 'cancelled' } : outcome;
  }

  cancel(ticket: string): void {
    void this.#send({ name: 'app.cancel', input: { ticket } });
  }

  /** Runs a command, asking the GM whatever it needs. The caller shows a failure, beside its cause. */
  attempt<Name extends CommandName<'change' | 'app'>>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<Outcome<ResultOf<Name>>> {
    for (const commit of this.#commits) commit();
    const campaign = this.#campaign;
    const converse = (): Promise<Outcome<unknown>> =>
      this.#converse({ name, input, campaign, realDice: this.app?.settings.realDice }).finally(
        () => this.#unfinished--,
      );
    // One at a time, so that an edit committed by leaving a field lands before the click that left it.
    // The first goes at once, so that the main process works while the window redraws.
    const outcome = this.#unfinished++ === 0 ? untrack(converse) : this.#queue.then(converse);
    this.#queue = outcome;
    return outcome as Promise<Outcome<ResultOf<Name>>>;
  }

  /**
   * As `attempt`, but shows a failure as a notice, and puts back the tick or the menu that sent it. Gives undefined
   * unless the command was done.
   */
  async run<Name extends CommandName<'change' | 'app'>>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<ResultOf<Name> | undefined> {
    const tellControl = controlInHand();
    const outcome = await this.attempt(name, input);
    tellControl?.(outcome.kind === 'done');
    if (outcome.kind === 'done') return outcome.result;
    if (outcome.kind === 'failed') this.show(outcome.failure);
    return undefined;
  }

  #tell(event: AppEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  show({ message, trouble }: Failure): void {
    this.#refusedAt = performance.now();
    if (trouble) this.trouble = { ...trouble, message };
    else this.notice = { tone: 'failure', text: message };
  }

  async #converse(call: Call): Promise<Outcome<unknown>> {
    if (this.notice?.tone === 'failure') this.notice = null;
    let reply = await this.#change(call);
    let refused: Failure | null = null;
    while (reply.kind === 'asking') {
      const asking = reply;
      const answer = await new Promise<Answer | null>((resolve) => {
        this.prompt = { ...asking, refused, reply: resolve };
      });
      if (!answer) break;
      const next = await this.#change({ ...call, answers: { ...asking.answers, [asking.question.key]: answer } });
      refused = next.kind === 'failed' && next.failure.code === 'invalid' ? next.failure : null;
      if (!refused) reply = next;
    }
    this.prompt = null;
    // The place for a failure has gone with its campaign.
    if (reply.kind === 'failed' && (reply.failure.trouble || call.campaign !== this.#campaign))
      this.show(reply.failure);
    return reply.kind === 'asking' ? { kind: 'cancelled' } : reply;
  }

  /** One round trip makes the change and brings the live queries up to date. */
  async #change(call: Call): Promise<Reply> {
    const { follows, take } = this.followers.accompany();
    const reply = await this.#send({ ...call, follows, ticket: this.#ticket });
    if (reply.kind !== 'done' || !reply.after) return reply;
    const { after, ...done } = reply;
    if (this.notice?.isPassing) this.notice = null;
    // The caller may still read what the change removed, and then let go of it.
    void afterCaller().then(() => {
      // Listeners first: once the answers are in, a panel that is about to go would read props that are gone.
      this.#tell({ kind: 'changed', stale: after.stale });
      take(after);
    });
    return done;
  }

  async #send(call: Call): Promise<Reply> {
    try {
      // Svelte's state proxies cannot cross Electron's IPC.
      return await this.#bridge.call(JSON.parse(JSON.stringify(call)) as Call);
    } catch (error) {
      return { kind: 'failed', failure: failureOf(error) };
    }
  }

  async #loadApp(): Promise<void> {
    const reply = await this.#send({ name: 'app.state', input: {} });
    if (reply.kind === 'done') {
      const app = reply.result as AppState;
      // An answer must not land in another campaign than the one that asked.
      if (app.open?.path !== this.app?.open?.path) this.prompt?.reply(null);
      // To have opened another campaign is to have found a way forward.
      if (this.app && app.open && app.open.path !== this.app.open?.path) this.trouble = null;
      this.app = app;
      if (app.open?.path !== this.#campaign) {
        await tick();
        this.#campaign = this.app.open?.path;
      }
    }
    if (reply.kind === 'failed') this.notice = { tone: 'failure', text: reply.failure.message };
  }
}

export const [useBackend, provideBackend] = createContext<Backend>();
