import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../../../shared/failure.ts';
import type { App } from '../../commands/app.ts';
import { routes } from './routes.ts';

// An `import` reads every export, and some of those load Node's whole HTTP client.
const { createServer } = process.getBuiltinModule('node:http');

const LOOPBACK = '127.0.0.1';

type Server = { address: string; close(): void };

const freshToken = (): string => randomBytes(32).toString('base64url');

/** Serves the app on loopback. Port 0 takes any that is free. */
export async function startServer(app: App, rendererFolder: string, port: number): Promise<Server> {
  const tokens = { gm: freshToken(), players: freshToken() };
  const server = createServer(routes(app, tokens, rendererFolder));

  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${error.code})`;
    throw new Refusal('forbidden', `Port ${port} ${cause}. Choose another, or leave out --port to take a free one.`);
  });

  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  app.servePlayersAt(`${origin}/player.html#token=${tokens.players}`);
  return {
    // A browser never sends the fragment, so the token stays out of requests and referrers.
    address: `${origin}/#token=${tokens.gm}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
