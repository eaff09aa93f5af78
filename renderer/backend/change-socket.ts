import type { Reply } from '../../shared/protocol.ts';

/** The start has enough to do. */
const OPEN_AFTER_MS = 1000;

/** A quicker way to the loopback server than a request, for one call at a time. */
export class ChangeSocket {
  readonly #token: string;
  #socket: WebSocket | undefined;
  #opening: ReturnType<typeof setTimeout> | undefined;
  #waiting: ((reply: Reply | null) => void) | undefined;

  constructor(token: string) {
    this.#token = token;
  }

  get isFree(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN && !this.#waiting;
  }

  /** Call it whenever the server is known to be there. */
  openSoon(): void {
    clearTimeout(this.#opening);
    this.#opening = setTimeout(() => this.#open(), OPEN_AFTER_MS);
  }

  /** Only while it `isFree`. Gives null if the server goes away first. */
  send(call: string): Promise<Reply | null> {
    return new Promise((resolve) => {
      this.#waiting = resolve;
      this.#socket?.send(call);
    });
  }

  #open(): void {
    if (this.#socket) return;
    this.#socket = new WebSocket(`ws://${location.host}/changes`, this.#token);
    this.#socket.onmessage = ({ data }: MessageEvent<string>) => this.#settle(JSON.parse(data) as Reply);
    this.#socket.onclose = () => {
      this.#socket = undefined;
      this.#settle(null);
    };
  }

  #settle(reply: Reply | null): void {
    this.#waiting?.(reply);
    this.#waiting = undefined;
  }
}
