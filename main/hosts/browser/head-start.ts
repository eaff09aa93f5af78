/** How long a page may take to ask for its next file: before it has a script, and after. */
const PATIENCE_MS = { atFirst: 200, afterScript: 25 };

/**
 * Loading the core holds up every request. So the page is first given its files, and then runs its script while the
 * core loads. The head start is over when the page stops asking, never comes, or calls on the core.
 */
export class HeadStart {
  readonly over: Promise<void>;
  readonly end: () => void;
  #timer: NodeJS.Timeout;
  #patience = PATIENCE_MS.atFirst;

  constructor() {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    this.over = promise;
    this.end = () => resolve(undefined);
    this.#timer = setTimeout(this.end, this.#patience).unref();
  }

  noteSent(path: string): void {
    if (path.endsWith('.js')) this.#patience = PATIENCE_MS.afterScript;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.end, this.#patience).unref();
  }
}
