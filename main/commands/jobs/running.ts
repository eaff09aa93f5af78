import type { AppEvent } from '../../../shared/protocol.ts';
import type { Watch } from './tallying.ts';

/** What a job's handler leaves to be done, once it has read all that it needs of the campaign. */
export type Work<Result = unknown> = (watch: Watch) => Promise<Result>;

const TELL_EVERY_MS = 80;
const MOST_EARLY_CANCELS = 100;

/** The jobs that one app has under way. */
export class Jobs {
  readonly #tell: (event: AppEvent) => void;
  readonly #running = new Map<AbortController, string | undefined>();
  /** A cancel travels apart from its job, and may overtake it. */
  #early: string[] = [];

  constructor(tell: (event: AppEvent) => void) {
    this.#tell = tell;
  }

  /** `gone` tells that the caller no longer waits. */
  async run(work: Work, ticket: string | undefined, gone?: AbortSignal): Promise<unknown> {
    const stop = new AbortController();
    if (ticket !== undefined && this.#early.includes(ticket)) stop.abort();
    this.#early = this.#early.filter((other) => other !== ticket);
    this.#running.set(stop, ticket);
    let toldAt = -Infinity;
    try {
      return await work({
        signal: gone ? AbortSignal.any([stop.signal, gone]) : stop.signal,
        onProgress: (progress) => {
          if (ticket === undefined || stop.signal.aborted) return;
          if (progress.done < progress.total && performance.now() - toldAt < TELL_EVERY_MS) return;
          toldAt = performance.now();
          this.#tell({ kind: 'progress', ticket, ...progress });
        },
      });
    } finally {
      stop.abort();
      this.#running.delete(stop);
    }
  }

  cancel(ticket: string): void {
    const held = [...this.#running].filter(([, other]) => other === ticket);
    for (const [stop] of held) stop.abort();
    if (held.length === 0) this.#early = [ticket, ...this.#early].slice(0, MOST_EARLY_CANCELS);
  }

  cancelAll(): void {
    for (const stop of this.#running.keys()) stop.abort();
  }
}
