import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startServer } from '../../main/hosts/browser/server.ts';
import { temporaryFolder } from './folder.ts';

/** A server over a core that only notes what reaches it. */
async function aServer(loading = async () => {}) {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'renderer/assets'), { recursive: true });
  writeFileSync(join(folder, 'renderer/index.html'), '<p>Page</p>');
  writeFileSync(join(folder, 'renderer/assets/index-a_1.js'), 'export {};');
  writeFileSync(join(folder, 'beside.txt'), 'private');

  const calls = [];
  const listeners = new Set();
  const core = {
    call: async (call) => ({ kind: 'done', result: calls.push(call) }),
    listen: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    servePlayersAt() {},
    close() {},
  };
  const server = await startServer(() => loading().then(() => core), join(folder, 'renderer'), 0);
  onTestFinished(() => server.close());
  const { origin, port, hash } = new URL(server.address);
  const authorization = `Bearer ${hash.replace('#token=', '')}`;

  // fetch() would tidy the path and refuse to set Host.
  const send = (path, headers = {}, body = undefined) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      request({ host: '127.0.0.1', port, path, method, headers }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  const call = (headers = {}, body = '{"name":"app.state"}') => send('/call', { authorization, ...headers }, body);
  const socket = (token = hash.replace('#token=', ''), options = { origin }) =>
    new WebSocket(`ws://127.0.0.1:${port}/changes`, token, options);
  return {
    address: server.address,
    close: server.close,
    socket,
    origin,
    port,
    authorization,
    core,
    calls,
    listeners,
    send,
    call,
  };
}

describe('a call', () => {
  it('reaches the core with the token, from its own page', async () => {
    const { call, calls, origin } = await aServer();
    expect(await call({ origin })).toMatchObject({ status: 200, body: '{"kind":"done","result":1}' });
    expect(calls).toEqual([{ name: 'app.state' }]);
  });

  it('tells the core when its page has gone, so that a job can stop', async () => {
    const { core, origin, authorization } = await aServer();
    const leave = new AbortController();
    const gone = new Promise((heard) => {
      core.call = (_call, signal) => {
        signal.addEventListener('abort', () => heard(true));
        leave.abort();
        return gone.then(() => ({ kind: 'done', result: null }));
      };
    });
    const sent = fetch(`${origin}/call`, {
      method: 'POST',
      headers: { authorization },
      body: '{}',
      signal: leave.signal,
    });
    await expect(sent).rejects.toThrow();
    expect(await gone).toBe(true);
  });

  it('is refused without the token, and so are the events', async () => {
    const [{ call, calls, send, listeners }, other] = [await aServer(), await aServer()];
    expect((await send('/call', {}, '{}')).status).toBe(401);
    expect((await call({ authorization: other.authorization })).status).toBe(401);
    expect((await send('/events')).status).toBe(401);
    expect([calls.length, listeners.size]).toEqual([0, 0]);
  });

  it('is refused from another origin or under another name, token or not', async () => {
    const { call, calls, send, port } = await aServer();
    for (const origin of ['http://elsewhere.test', 'null', 'http://127.0.0.1:1']) {
      expect((await call({ origin })).status).toBe(403);
    }
    expect((await call({ host: `elsewhere.test:${port}` })).status).toBe(403);
    expect((await send('/', { host: `elsewhere.test:${port}` })).status).toBe(403);
    expect(calls).toEqual([]);
  });

  it('gets a sentence where it is not JSON', async () => {
    const { status, body } = await (await aServer()).call({}, '{"name":');
    expect([status, JSON.parse(body).failure.message]).toEqual([400, 'The call is not JSON.']);
  });

  it('carries a 50 MB file, but not a body without bound', async () => {
    const { call, calls } = await aServer();
    const base64 = Buffer.alloc(50 * 2 ** 20).toString('base64');
    expect((await call({}, JSON.stringify({ base64 }))).status).toBe(200);
    expect(calls[0].base64.length).toBe(base64.length);
    expect((await call({ 'content-length': 2 ** 30 }, '')).status).toBe(413);
  });

  it('is counted as it comes where it states no length', async () => {
    const { call, calls } = await aServer();
    const chunked = { 'transfer-encoding': 'chunked' };
    const name = 'é'.repeat(100_000);
    expect((await call(chunked, JSON.stringify({ name }))).status).toBe(200);
    const { status, body } = await call(chunked, Buffer.alloc(128 * 2 ** 20 + 1, ' '));
    expect([status, JSON.parse(body).failure.message]).toEqual([413, expect.stringContaining('128 MB')]);
    expect(calls).toEqual([{ name }]);
  });

  it('that breaks off reaches nothing, and the next is answered', async () => {
    const { call, calls, port, authorization } = await aServer();
    const headers = { authorization, 'content-length': 100 };
    const broken = request({ host: '127.0.0.1', port, path: '/call', method: 'POST', headers });
    await new Promise((ended) => broken.on('error', ended).write('{}', () => broken.destroy()));
    expect((await call()).status).toBe(200);
    expect(calls).toEqual([{ name: 'app.state' }]);
  });

  it.each(['', 'Bearer', 'Bearer x', `Bearer ${'é'.repeat(43)}`, 'Basic eDp5'])(
    'is refused with “%s” for a token',
    async (authorization) => {
      const { call, calls } = await aServer();
      expect([(await call({ authorization })).status, calls]).toEqual([401, []]);
    },
  );
});

describe('the socket for changes', () => {
  async function opened(socket) {
    await once(socket, 'open');
    return async (message) => (socket.send(message), JSON.parse((await once(socket, 'message'))[0]));
  }

  it('answers one call after another, also after one that is not JSON', async () => {
    const { socket, calls } = await aServer();
    const ask = await opened(socket());
    expect(await ask('{"name":"é"}')).toEqual({ kind: 'done', result: 1 });
    expect((await ask('{"name":')).failure.message).toBe('The call is not JSON.');
    expect(await ask('{"name":"b"}')).toEqual({ kind: 'done', result: 2 });
    expect(calls).toEqual([{ name: 'é' }, { name: 'b' }]);
  });

  it('is refused without the token, and from another origin or under another name', async () => {
    const { socket, port } = await aServer();
    await expect(opened(socket([]))).rejects.toThrow('401');
    await expect(opened(socket('x'.repeat(43)))).rejects.toThrow('401');
    await expect(opened(socket(undefined, { origin: 'http://elsewhere.test' }))).rejects.toThrow('403');
    await expect(opened(socket(undefined, { headers: { host: `elsewhere.test:${port}` } }))).rejects.toThrow('403');
  });

  it('is closed by a message without bound, and the server goes on', async () => {
    const { socket, call, calls } = await aServer();
    const open = socket();
    await opened(open);
    open.on('error', () => {}).send(' '.repeat(2 ** 21));
    await new Promise((closed) => open.on('close', closed));
    expect([(await call()).status, calls.length]).toEqual([200, 1]);
  });

  it('ends with the server', async () => {
    const { socket, close } = await aServer();
    const open = socket();
    await opened(open);
    close();
    expect((await once(open, 'close'))[0]).toBe(1006);
  });

  it('leaves a call alone that offers to upgrade, as some clients do', async () => {
    const { call } = await aServer();
    expect((await call({ connection: 'Upgrade', upgrade: 'h2c' })).status).toBe(200);
  });
});

it('events stream to a page until it leaves, but for its own changes', async () => {
  const { origin, authorization, listeners } = await aServer();
  const response = await fetch(`${origin}/events?own=mine`, { headers: { authorization } });
  expect(response.headers.get('content-type')).toBe('text/event-stream');
  for (const listener of listeners) listener({ kind: 'changed', stale: [], ticket: 'mine' });
  for (const listener of listeners) listener({ kind: 'changed', stale: ['log.view'] });

  let heard = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    if ((heard += chunk).endsWith('}\n\n')) break;
  }
  expect(heard).toContain('data: {"kind":"changed","stale":["log.view"]}\n\n');
  expect(heard).not.toContain('mine');
  await expect.poll(() => listeners.size, { timeout: 20_000 }).toBe(0);
});

describe('the pages', () => {
  it('come with their type, and a policy that allows only their own scripts', async () => {
    const { send } = await aServer();
    const page = await send('/');
    expect(page.body).toBe('<p>Page</p>');
    expect(page.headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
    expect((await send('/assets/index-a_1.js')).headers['content-type']).toContain('text/javascript');
  });

  it('can only be read', async () => {
    expect((await (await aServer()).send('/', {}, '{}')).status).toBe(404);
  });

  it.each(['/../beside.txt', '/%2e%2e/beside.txt', '/..%2fbeside.txt', '/..\\beside.txt', '/assets', '/none.js'])(
    'do not include %s',
    async (path) => expect((await (await aServer()).send(path)).status).toBeOneOf([400, 404]),
  );
});

it('the address is on loopback, with a long token in its fragment', async () => {
  expect((await aServer()).address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
});

describe('while the core is loading', () => {
  it('the page is sent, and a call waits for its answer', async () => {
    const [begun, loaded] = [Promise.withResolvers(), Promise.withResolvers()];
    const { send, call, calls } = await aServer(() => (begun.resolve(), loaded.promise));
    const answer = call();
    await begun.promise;
    expect(await send('/')).toMatchObject({ status: 200, body: '<p>Page</p>' });
    expect(calls).toEqual([]);
    loaded.resolve();
    expect(await answer).toMatchObject({ status: 200, body: '{"kind":"done","result":1}' });
  });

  it('a page that leaves is not listened for', async () => {
    const [begun, loaded] = [Promise.withResolvers(), Promise.withResolvers()];
    const { origin, authorization, send, call, listeners } = await aServer(() => (begun.resolve(), loaded.promise));
    const leaving = new AbortController();
    const heard = fetch(`${origin}/events`, { headers: { authorization }, signal: leaving.signal });
    await begun.promise;
    leaving.abort();
    await expect(heard).rejects.toThrow();
    await send('/');
    loaded.resolve();
    await call();
    await expect.poll(() => listeners.size).toBe(0);
  });
});

it('a port in use gets a sentence', async () => {
  const { core, port } = await aServer();
  await expect(startServer(async () => core, '.', Number(port))).rejects.toThrow(`Port ${port} is already in use.`);
});
