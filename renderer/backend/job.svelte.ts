import { untrack } from 'svelte';
import type { CommandName, InputOf, ResultOf } from '../../shared/commands/index.ts';
import type { Failure } from '../../shared/failure.ts';
import type { Progress } from '../../shared/protocol.ts';
import { useBackend } from './backend.svelte.ts';
import { staleness } from './staleness.svelte.ts';

export type Job<Name extends CommandName<'job'>> = {
  /** The last result. It stays while the next is on its way, and after a cancel; a failure clears it. */
  readonly value: ResultOf<Name> | undefined;
  readonly failure: Failure | null;
  readonly running: boolean;
  /** Null unless it is running. `total` is 0 until the work has begun. */
  readonly progress: Progress | null;
  /** Cancels any run that is under way. Gives undefined unless this one was done. */
  start(input: InputOf<Name>): Promise<ResultOf<Name> | undefined>;
  cancel(): void;
  /** Cancels, and forgets the result. */
  clear(): void;
};

/** A browser opens six connections at most, and a job holds one until it ends. */
const MOST_AT_ONCE = 3;
let underWay = 0;
const waiting: (() => void)[] = [];

async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (underWay < MOST_AT_ONCE) underWay += 1;
  else await new Promise<void>((resume) => waiting.push(resume));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else underWay -= 1;
  }
}

/** Long work that the calling component starts. It is cancelled when the component goes. */
export function job<Name extends CommandName<'job'>>(name: Name): Job<Name> {
  const backend = useBackend();
  let value = $state.raw<ResultOf<Name>>();
  let failure = $state.raw<Failure | null>(null);
  let progress = $state.raw<Progress | null>(null);
  let current: string | null = null;

  function cancel(): void {
    if (current !== null) backend.cancel(current);
    current = null;
    progress = null;
  }

  async function start(input: InputOf<Name>): Promise<ResultOf<Name> | undefined> {
    cancel();
    const ticket = crypto.randomUUID();
    const asked = JSON.parse(untrack(() => JSON.stringify(input))) as InputOf<Name>;
    current = ticket;
    failure = null;
    progress = { done: 0, total: 0 };
    const outcome = await inTurn(async () => (current === ticket ? backend.work(name, asked, ticket) : null));
    if (current !== ticket) return undefined;
    current = null;
    progress = null;
    if (outcome?.kind === 'done') return (value = outcome.result);
    if (outcome?.kind === 'failed') [value, failure] = [undefined, outcome.failure];
    return undefined;
  }

  $effect(() => {
    const stopListening = backend.listen((event) => {
      if (event.kind === 'progress' && event.ticket === current) progress = { done: event.done, total: event.total };
    });
    return () => {
      stopListening();
      cancel();
    };
  });

  return {
    get value() {
      return value;
    },
    get failure() {
      return failure;
    },
    get running() {
      return progress !== null;
    },
    get progress() {
      return progress;
    },
    start,
    cancel,
    clear() {
      cancel();
      value = undefined;
      failure = null;
    },
  };
}

/** A job that runs by itself, and again whenever `input` or the campaign changes. An input of null runs nothing. */
export function liveJob<Name extends CommandName<'job'>>(name: Name, input: () => InputOf<Name> | null): Job<Name> {
  const work = job(name);
  const changes = staleness(name);
  const request = $derived(JSON.stringify(input()));

  $effect(() => {
    changes();
    const asked = JSON.parse(request) as InputOf<Name> | null;
    if (asked === null) work.clear();
    else void work.start(asked);
  });

  return work;
}
