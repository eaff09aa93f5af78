import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import type { FailureCode } from '../../../shared/failure.ts';
import type { Reply } from '../../../shared/protocol.ts';
import type { App } from '../../commands/app.ts';
import { servePage } from '../pages.ts';

type Env = { Bindings: HttpBindings };

/** Room for a 50 MB file in base64, and for what comes beside it. */
const LARGEST_CALL_MB = 128;

function failed(code: FailureCode, message: string): Reply {
  return { kind: 'failed', failure: { code, message } };
}

/** `Host` keeps out a site whose name was pointed at loopback, and `Origin` keeps out any other site's page. */
const ownPagesOnly: MiddlewareHandler<Env> = async (context, next) => {
  const { host = '', origin } = context.req.header();
  const port = context.env.incoming.socket.localPort;
  const own = ['127.0.0.1', 'localhost'].some((name) => host === new URL(`http://${name}:${port}`).host);
  if (own && (origin === undefined || origin === `http://${host}`)) return next();
  return context.json(failed('forbidden', 'Sixwatch answers only its own page, at the address that it printed.'), 403);
};

function tokenHoldersOnly(token: string): MiddlewareHandler {
  const refusal = {
    message: failed('forbidden', 'This page lacks the current token. Open the whole address that Sixwatch printed.'),
  };
  return bearerAuth({
    token,
    noAuthenticationHeader: refusal,
    invalidAuthenticationHeader: refusal,
    invalidToken: refusal,
  });
}

/** Sends each message as an event, until the page goes away. */
function streamOf(context: Context<Env>, listen: (send: (message: unknown) => void) => () => void): Response {
  return streamSSE(context, async (stream) => {
    const stopListening = listen((message) => void stream.writeSSE({ data: JSON.stringify(message) }));
    const gone = new Promise((resolve) => context.env.outgoing.once('close', resolve));
    // A comment, since some browsers report no response until its body has begun.
    await stream.write(': listening\n\n');
    await gone;
    stopListening();
  });
}

/** The renderer's files hold nothing of a campaign, and need no token. The players' opens only `/player-events`. */
export function routes(app: App, tokens: { gm: string; players: string }, rendererFolder: string): Hono<Env> {
  const withToken = tokenHoldersOnly(tokens.gm);
  const withinLimit = bodyLimit({
    maxSize: LARGEST_CALL_MB * 2 ** 20,
    onError: (context) =>
      context.json(failed('invalid', `That is more than the ${LARGEST_CALL_MB} MB that one call can carry.`), 413),
  });

  return new Hono<Env>()
    .use(ownPagesOnly)
    .post('/call', withToken, withinLimit, (context) =>
      context.req.json<unknown>().then(
        async (call) => Response.json(await app.call(call, context.req.raw.signal)),
        () => context.json(failed('invalid', 'The call is not JSON.'), 400),
      ),
    )
    .get('/events', withToken, (context) => streamOf(context, (send) => app.listen(send)))
    .get('/player-events', tokenHoldersOnly(tokens.players), (context) =>
      streamOf(context, (send) => app.watchPlayers(send)),
    )
    .get('*', (context) => servePage(rendererFolder, context.req.url));
}
