import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Refusal } from '../../../shared/failure.ts';
import type { App } from '../../commands/app.ts';
import { HeadStart } from './head-start.ts';
import { routes } from './routes.ts';
import { ChangeSockets, wantsSocket } from './socket.ts';

// An `import` reads every export, and some of those load Node's whole HTTP client.
const { createServer } = process.getBuiltinModule('node:http');

const LOOPBACK = '127.0.0.1';

/** `core` settles once it has loaded. Calls that come sooner wait for it. */
type Server = { address: string; core: Promise<App>; close(): void };

const freshToken = (): string => randomBytes(32).toString('base64url');

/** Serves the app on loopback. Port 0 takes any that is free. */
export async function startServer(loadCore: () => Promise<App>, rendererFolder: string, port: number): Promise<Server> {
  const tokens = { gm: freshToken(), players: freshToken() };
  const server = createServer({ shouldUpgradeCallback: wantsSocket });

  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${error.code})`;
    throw new Refusal('forbidden', `Port ${port} ${cause}. Choose another, or leave out --port to take a free one.`);
  });

  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const headStart = new HeadStart();
  const core = headStart.over.then(loadCore).then((app) => {
    app.servePlayersAt(`${origin}/player.html#token=${tokens.players}`);
    return app;
  });
  server.on('request', routes(core, headStart, tokens, rendererFolder));
  const sockets = new ChangeSockets(core, tokens.gm);
  server.on('upgrade', (request, connection, head) => void sockets.admit(request, connection, head));
  return {
    core,
    // A browser never sends the fragment, so the token stays out of requests and referrers.
    address: `${origin}/#token=${tokens.gm}`,
    close() {
      server.close();
      server.closeAllConnections();
      sockets.close();
    },
  };
}
