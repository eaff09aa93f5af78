import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { failureOf } from '../../../shared/failure.ts';
import type { App } from '../../commands/app.ts';
import { callIn, refuseStrangers, requireToken, Unwelcome } from './guards.ts';

/** The page posts a longer call. */
const LARGEST_MESSAGE = 2 ** 20;

/** Any other request to upgrade, as to HTTP/2, is answered as a plain one. */
export const wantsSocket = ({ url }: IncomingMessage): boolean => url === '/changes';

function answerCalls(socket: WebSocket, app: App): void {
  const gone = new AbortController();
  const answer = async (message: Buffer): Promise<string> =>
    JSON.stringify(await app.call(callIn(message), gone.signal));

  socket.on('error', () => socket.terminate());
  socket.on('close', () => gone.abort());
  socket.on('message', (message: Buffer) => {
    void answer(message)
      .catch((error: unknown) => JSON.stringify({ kind: 'failed', failure: failureOf(error) }))
      .then((reply) => socket.send(reply));
  });
}

/** Takes the window's changes over a WebSocket, which answers a key press some milliseconds sooner than a request. */
export class ChangeSockets {
  readonly #core: Promise<App>;
  readonly #token: string;
  readonly #connections = new Set<Duplex>();

  constructor(core: Promise<App>, token: string) {
    this.#core = core;
    this.#token = token;
  }

  async admit(request: IncomingMessage, connection: Duplex, head: Buffer): Promise<void> {
    this.#connections.add(connection);
    connection.on('error', () => connection.destroy()).once('close', () => this.#connections.delete(connection));
    try {
      refuseStrangers(request);
      // The only header of a WebSocket that a page can set.
      requireToken(request.headers['sec-websocket-protocol'], this.#token);
      const [app, { WebSocketServer }] = await Promise.all([this.#core, import('ws')]);
      const handshake = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
      handshake.handleUpgrade(request, connection, head, (socket) => answerCalls(socket, app));
    } catch (error) {
      const status = error instanceof Unwelcome ? error.status : 500;
      connection.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`, () => connection.destroy());
    }
  }

  close(): void {
    for (const connection of this.#connections) connection.destroy();
  }
}
