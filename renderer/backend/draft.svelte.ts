import type { CommandName } from '../../shared/commands/index.ts';
import { makesStale } from '../../shared/protocol.ts';
import type { Backend, Outcome } from './backend.svelte.ts';

const PAUSE_MS = 1500;

/** Typing that the campaign has not got yet, and the text that it started from. */
type Stash = { from: string; text: string };

/** Where the campaign keeps a text. `name` tells it from all others, and it is read again when `query` goes stale. */
type Keeping = {
  name: string;
  query: CommandName<'query'>;
  read(): Promise<Outcome<string | null>>;
  save(text: string): Promise<Outcome<unknown>>;
};

/** The editor counts any line break as one character, and the marks of mistakes must agree with it. */
const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

/**
 * A long text as the GM has it. Typing is saved at a pause, and ahead of any other command. While
 * nothing is unsaved it follows the campaign, and so its undo and redo.
 */
export class TextDraft {
  /** Undefined until it has been read. */
  text = $state<string>();
  /** The text as the campaign has it. */
  kept = $state<string>();
  /** Why the latest save or reading failed. */
  trouble = $state<string | null>(null);
  /** Typing that could not be saved, where the text has changed since. */
  stranded = $state<string | null>(null);

  readonly #backend: Backend;
  readonly #keeping: Keeping;
  readonly #campaignPath: string | undefined;
  readonly #stashKey: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waiting = false;
  #isComparing = false;
  #saving: Promise<void> = Promise.resolve();
  /** Counts edits, so that a reading which one has overtaken is dropped. */
  #turn = 0;

  constructor(backend: Backend, keeping: Keeping) {
    this.#backend = backend;
    this.#keeping = keeping;
    this.#campaignPath = backend.app?.open?.path;
    this.#stashKey = `${keeping.name} of ${this.#campaignPath}`;
  }

  /** Returns the function that saves what is left, and stops. */
  open(): () => void {
    const stash = JSON.parse(localStorage.getItem(this.#stashKey) ?? 'null') as Stash | null;
    const stops = [
      this.#backend.beforeCommands(() => {
        if (this.#waiting) void this.flush();
      }),
      this.#backend.listen((event) => {
        if (makesStale(event, this.#keeping.query)) void this.#follow();
      }),
    ];
    void this.#follow().then(() => {
      if (!stash || this.text === undefined) return;
      if (stash.text === this.text) this.dropStranded();
      else if (stash.from === this.text) this.change(stash.text);
      else this.stranded = stash.text;
    });
    return () => {
      for (const stop of stops) stop();
      void this.flush();
    };
  }

  type(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.#turn += 1;
    this.#waiting = true;
    this.#stash();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), PAUSE_MS);
  }

  /** One finished edit, which is one undo step. */
  change(text: string): void {
    void this.flush();
    this.type(text);
    void this.flush();
  }

  /** Settles once all that was typed has been saved, or has failed to be. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    // Another campaign may have a text of the same name.
    const atHome = this.#backend.campaign === this.#campaignPath;
    if (this.#waiting && atHome && !this.#isComparing && this.text !== undefined) {
      this.#waiting = false;
      this.#saving = this.#save(this.text);
    }
    return this.#saving;
  }

  /** For a command that rewrites the text, which is up to date when this settles. */
  async after<Result>(command: () => Promise<Result>): Promise<Result | undefined> {
    await this.flush();
    if (this.#waiting) return undefined;
    const result = await command();
    await this.#follow();
    return result;
  }

  dropStranded(): void {
    this.stranded = null;
    this.#stash();
  }

  async #save(text: string): Promise<void> {
    const outcome = await this.#keeping.save(text);
    if (outcome.kind === 'done') {
      this.kept = text;
      this.trouble = null;
      this.#stash();
    } else {
      this.#waiting = true;
      this.trouble = outcome.kind === 'failed' ? outcome.failure.message : 'A question went unanswered.';
      if (outcome.kind === 'failed' && outcome.failure.trouble?.kind === 'replaced') await this.#giveWay();
    }
  }

  /** Another program changed the file. If it changed this text too, its version stands, and the typing is offered. */
  async #giveWay(): Promise<void> {
    this.#isComparing = true;
    const outcome = await this.#keeping.read();
    this.#isComparing = false;
    const theirs = outcome.kind === 'done' ? outcome.result && withPlainBreaks(outcome.result) : null;
    if (theirs === null || theirs === this.kept) return;
    this.stranded = this.text ?? null;
    this.text = this.kept = theirs;
    [this.#waiting, this.trouble] = [false, null];
  }

  async #follow(): Promise<void> {
    const turn = this.#turn;
    await this.#saving;
    const outcome = await this.#keeping.read();
    if (turn !== this.#turn || this.#waiting) return;
    if (outcome.kind === 'failed') this.trouble = outcome.failure.message;
    if (outcome.kind !== 'done' || outcome.result === null) return;
    this.text = this.kept = withPlainBreaks(outcome.result);
    this.trouble = null;
  }

  /** A page that is reloaded or closed may not live to finish its save. */
  #stash(): void {
    try {
      if (this.text === this.kept) localStorage.removeItem(this.#stashKey);
      else localStorage.setItem(this.#stashKey, JSON.stringify({ from: this.kept, text: this.text }));
    } catch {
      // The browser's store is full. The save itself does not depend on it.
    }
  }
}
