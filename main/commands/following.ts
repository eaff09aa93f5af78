import { patchBetween } from '../../shared/patch.ts';
import type { Follow, Followed, Reply } from '../../shared/protocol.ts';

/** More than a window follows at once. */
const MOST_KEPT = 64;

/** The latest answers that a window was given, so that the next need only say what has changed. */
export class Following {
  readonly #answers = new Map<number, unknown>();
  // From anywhere, so that a page which outlives this process cannot name another's answer.
  #lastMark = Math.floor(Math.random() * 2 ** 50);

  /** For the queries of one moment. One that several panels ask is read once. */
  answerer(read: (name: string, input: unknown) => Reply): (query: Follow) => Reply<Followed> {
    const replies = new Map<string, Reply>();
    return ({ name, input, since }) => {
      const key = JSON.stringify([name, input]);
      const reply = replies.get(key) ?? read(name, input);
      replies.set(key, reply);
      return this.#tell(reply, since);
    };
  }

  #tell(reply: Reply, since?: number): Reply<Followed> {
    if (reply.kind !== 'done') return reply;
    const isKnown = since !== undefined && this.#answers.has(since);
    const patch = isKnown ? patchBetween(this.#answers.get(since), reply.result) : { whole: reply.result };
    if (isKnown) this.#answers.delete(since);
    const mark = ++this.#lastMark;
    this.#answers.set(mark, reply.result);
    for (const oldest of this.#answers.keys()) {
      if (this.#answers.size <= MOST_KEPT) break;
      this.#answers.delete(oldest);
    }
    return { kind: 'done', result: { mark, patch } };
  }
}
