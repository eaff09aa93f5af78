import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../../shared/failure.ts';
import type { Scenario } from '../../../shared/playtest.ts';
import type { Finished, FromWorker, Task, TaskKind, ToWorker } from './messages.ts';

type Errand = { task: Task; scenario: Scenario; resolve(finished: Finished): void; reject(error: unknown): void };
type Thread = { worker: Worker; errand: Errand | null; knows: Scenario | null; ending?: NodeJS.Timeout };

/** Each thread holds its own copy of every game, so more would cost memory and gain little. */
const MOST_THREADS = 8;
/** A thread that has played is quicker than a new one, so it is kept for the next run. */
const IDLE_MS = 300_000;
/** How long a cancelled task has to end by itself, before its thread is stopped. */
const GRACE_MS = 2000;
const LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 48 };

function cancellation(): Refusal {
  return new Refusal('cancelled', 'The playtest was cancelled.');
}

/** Every bundled module lies one folder deep in the build. A packaged app keeps the script outside its archive. */
export function workerScript(moduleUrl: string): string {
  const script = moduleUrl.endsWith('.ts') ? '../../hosts/worker/from-source.ts' : '../chunks/worker.cjs';
  return fileURLToPath(new URL(script, moduleUrl)).replace(/\.asar(?=[/\\]dist[/\\])/, '.asar.unpacked');
}

/** Threads that take tasks in the order given. They start when needed, and an idle one keeps no process alive. */
export class Pool {
  readonly size: number;
  readonly #script: string;
  readonly #threads = new Set<Thread>();
  #waiting: Errand[] = [];

  constructor(size = Math.min(availableParallelism(), MOST_THREADS), script = workerScript(import.meta.url)) {
    this.size = size;
    this.#script = script;
  }

  async run<Kind extends TaskKind>(
    task: Task<Kind> & { kind: Kind },
    scenario: Scenario,
    signal?: AbortSignal,
  ): Promise<Finished<Kind>> {
    if (signal?.aborted) throw cancellation();
    let drop = (): void => undefined;
    try {
      const finished = await new Promise<Finished>((resolve, reject) => {
        const errand: Errand = { task: task as Task, scenario, resolve, reject };
        drop = () => this.#drop(errand);
        signal?.addEventListener('abort', drop);
        this.#waiting.push(errand);
        this.#handOut();
      });
      return finished as Finished<Kind>;
    } finally {
      signal?.removeEventListener('abort', drop);
    }
  }

  /** Cancels all tasks, and ends the threads. */
  close(): void {
    for (const errand of this.#waiting.splice(0)) errand.reject(cancellation());
    for (const thread of this.#threads) this.#end(thread, cancellation());
  }

  #drop(errand: Errand): void {
    errand.reject(cancellation());
    this.#waiting = this.#waiting.filter((other) => other !== errand);
    const thread = [...this.#threads].find((other) => other.errand === errand);
    if (thread) this.#endAfter(thread, GRACE_MS);
  }

  #handOut(): void {
    for (let errand = this.#waiting[0]; errand; errand = this.#waiting[0]) {
      const idle = [...this.#threads].find((thread) => !thread.errand);
      if (!idle && this.#threads.size >= this.size) return;
      this.#waiting.shift();
      try {
        this.#give(idle ?? this.#start(), errand);
      } catch (error) {
        errand.reject(error);
      }
    }
  }

  #give(thread: Thread, errand: Errand): void {
    const { task, scenario } = errand;
    thread.worker.postMessage({ task, scenario: thread.knows === scenario ? null : scenario } satisfies ToWorker);
    clearTimeout(thread.ending);
    thread.errand = errand;
    thread.knows = scenario;
    thread.worker.ref();
  }

  #start(): Thread {
    // The process's own flags, such as a debugger's or a test runner's, are not for its threads.
    const worker = new Worker(this.#script, { execArgv: [], resourceLimits: LIMITS });
    const thread: Thread = { worker, errand: null, knows: null };
    const crashed = (cause: string): void =>
      this.#end(thread, new Refusal('internal', `The playtest stopped, and changed nothing: ${cause}`));
    worker.on('message', (answer: FromWorker) => this.#hear(thread, answer));
    worker.on('error', (error: NodeJS.ErrnoException) =>
      crashed(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'it ran out of memory. Try fewer fighters.' : error.message),
    );
    worker.on('exit', (code) => crashed(`one of its threads ended early, with code ${code}.`));
    worker.unref();
    this.#threads.add(thread);
    return thread;
  }

  #hear(thread: Thread, answer: FromWorker): void {
    const { errand } = thread;
    thread.errand = null;
    thread.worker.unref();
    this.#endAfter(thread, IDLE_MS);
    if ('fruit' in answer) errand?.resolve(answer);
    else errand?.reject(new Refusal(answer.failure.code, answer.failure.message, answer.failure.place));
    this.#handOut();
  }

  #endAfter(thread: Thread, ms: number): void {
    clearTimeout(thread.ending);
    thread.ending = setTimeout(() => this.#end(thread, cancellation()), ms).unref();
  }

  #end(thread: Thread, why: Refusal): void {
    if (!this.#threads.delete(thread)) return;
    clearTimeout(thread.ending);
    thread.errand?.reject(why);
    void thread.worker.terminate();
    this.#handOut();
  }
}
