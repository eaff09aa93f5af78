import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { failureOf } from '../../../shared/failure.ts';
import type { App } from '../../commands/app.ts';
import { pageAt } from '../pages.ts';
import { bearerOf, bodyOf, refuseStrangers, requireToken, Unwelcome } from './guards.ts';
import type { HeadStart } from './head-start.ts';

type Tokens = { gm: string; players: string };

function sendJson(response: ServerResponse, status: number, value: unknown): void {
  const body = JSON.stringify(value);
  response.statusCode = status;
  response.setHeader('Content-Type', 'application/json').end(body);
}

/** Sends each message as an event, until the page goes away. */
function stream(response: ServerResponse, listen: (send: (message: unknown) => void) => () => void): void {
  if (response.closed) return;
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache' });
  // A comment, since some browsers report no response until its body has begun.
  response.write(': listening\n\n');
  response.once(
    'close',
    listen((message) => response.write(`data: ${JSON.stringify(message)}\n\n`)),
  );
}

async function answerCall(app: App, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const gone = new AbortController();
  response.once('close', () => {
    if (!response.writableEnded) gone.abort();
  });
  sendJson(response, 200, await app.call(await bodyOf(request), gone.signal));
}

/**
 * The renderer's files hold nothing of a campaign, and need no token. The players' opens only `/player-events`.
 * There is no framework here, as one built on `Request` and `Response` has Node load its whole HTTP client at each start.
 */
export function routes(
  core: Promise<App>,
  headStart: HeadStart,
  tokens: Tokens,
  rendererFolder: string,
): RequestListener {
  function admit(request: IncomingMessage, token: string): Promise<App> {
    requireToken(bearerOf(request), token);
    headStart.end();
    return core;
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    refuseStrangers(request);
    const [path = '', query] = (request.url ?? '').split('?');
    switch (`${request.method} ${path}`) {
      case 'POST /call':
        return answerCall(await admit(request, tokens.gm), request, response);
      case 'GET /events': {
        const app = await admit(request, tokens.gm);
        // A page learns of its own changes from their replies, which this would hold up.
        const own = new URLSearchParams(query).get('own');
        return stream(response, (send) =>
          app.listen((event) => {
            if (event.kind !== 'changed' || event.ticket !== own) send(event);
          }),
        );
      }
      case 'GET /player-events': {
        const app = await admit(request, tokens.players);
        return stream(response, (send) => app.watchPlayers(send));
      }
    }
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    const { status, headers, body } = await pageAt(rendererFolder, isRead ? path : '');
    response.writeHead(status, { ...headers, 'Content-Length': Buffer.byteLength(body) }).end(body);
    headStart.noteSent(path);
  }

  return (request, response) =>
    void answer(request, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const status = error instanceof Unwelcome ? error.status : 500;
      if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
      sendJson(response, status, { kind: 'failed', failure: failureOf(error) });
    });
}
