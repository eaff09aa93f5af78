import type { Failure } from '../../shared/failure.ts';
import { patched } from '../../shared/patch.ts';
import type { Aftermath, Call, Follow, Followed, Reply } from '../../shared/protocol.ts';

/** An input as long as a file or a ruleset's text is not sent along with every change. */
const LONGEST_CARRIED = 2000;

export type Held = { mark: number; value: unknown };

/** A query that is kept fresh. `request` is its input as JSON. */
export type Follower = {
  name: string;
  request: string;
  held(): Held | undefined;
  hold(answer: Held): void;
  fail(failure: Failure): void;
};

/** A follower, and the answer that it held when it asked. */
type Asked = { follower: Follower; base: Held | undefined };

const askedNow = (follower: Follower): Asked => ({ follower, base: follower.held() });

function queryOf({ follower: { name, request }, base }: Asked): Follow {
  return { name, input: JSON.parse(request), since: base?.mark };
}

/** A window's live queries. All that are due at one moment go out in one call, so that the window changes once. */
export class Followers {
  readonly #send: (call: Call) => Promise<Reply>;
  readonly #all = new Set<Follower>();
  readonly #due = new Set<Follower>();

  constructor(send: (call: Call) => Promise<Reply>) {
    this.#send = send;
  }

  /** Returns the function that stops following. */
  add(follower: Follower): () => void {
    this.#all.add(follower);
    this.#askSoon(follower);
    return () => this.#all.delete(follower);
  }

  refresh(stale: string[], except = new Set<Follower>()): void {
    for (const follower of this.#all) {
      if (stale.includes(follower.name) && !except.has(follower)) this.#askSoon(follower);
    }
  }

  /** For when changes may have gone unheard. */
  refreshAll(): void {
    for (const follower of this.#all) this.#askSoon(follower);
  }

  /** The queries to send along with a change, and the function that takes what comes back. */
  accompany(): { follows: Follow[]; take: (after: Aftermath) => void } {
    const carried = [...this.#all].filter(({ request }) => request.length <= LONGEST_CARRIED);
    const asked = carried.map(askedNow);
    return {
      follows: asked.map(queryOf),
      take: ({ stale, answers }) => {
        asked.forEach((one, at) => this.#take(one, answers[at]));
        this.refresh(stale, new Set(carried));
      },
    };
  }

  #askSoon(follower: Follower): void {
    if (this.#due.size === 0) queueMicrotask(() => void this.#askAllDue());
    this.#due.add(follower);
  }

  async #askAllDue(): Promise<void> {
    const asked = [...this.#due].filter((follower) => this.#all.has(follower)).map(askedNow);
    this.#due.clear();
    if (asked.length === 0) return;
    const reply = await this.#send({ name: 'app.readAll', input: { queries: asked.map(queryOf) } });
    const replies = (reply.kind === 'done' ? reply.result : asked.map(() => reply)) as Reply<Followed>[];
    asked.forEach((one, at) => this.#take(one, replies[at]));
  }

  /** Calls can overtake each other, so an answer counts only if none newer has come. */
  #take({ follower, base }: Asked, reply: Reply<Followed> | null | undefined): void {
    if (!reply || !this.#all.has(follower)) return;
    const held = follower.held();
    if (reply.kind === 'done' && (!held || reply.result.mark > held.mark)) {
      // What has not changed stays the same object, and so is not drawn again.
      follower.hold({ mark: reply.result.mark, value: patched(base?.value, reply.result.patch) });
    } else if (reply.kind === 'failed') {
      if (held === base) follower.fail(reply.failure);
      else this.#askSoon(follower);
    }
  }
}
