import type { Page } from '@playwright/test';
import type { CommandName, InputOf, ResultOf } from '../../shared/commands/index.ts';

/** Runs a command as the window does, to set a scene that another test covers the making of. */
export async function call<Name extends CommandName>(page: Page, name: Name, input: InputOf<Name>) {
  const token = await page.evaluate<string>(`sessionStorage.getItem('token')`);
  const { origin } = new URL(page.url());
  const response = await page.request.post(`${origin}/call`, {
    headers: { Authorization: `Bearer ${token}`, Origin: origin },
    data: { name, input },
    timeout: 120_000,
  });
  const reply = (await response.json()) as { kind: string; result: ResultOf<Name> };
  if (reply.kind !== 'done') throw new Error(`${name} was not done: ${JSON.stringify(reply)}`);
  return reply.result;
}

export const upload = (name: string, bytes: string | Buffer) => ({
  name,
  base64: Buffer.from(bytes).toString('base64'),
});

/** Has the page post its changes, as it does while it has no socket, so that a test can watch or hold them. */
export async function postChanges(page: Page) {
  const script = `Object.defineProperty(WebSocket.prototype, 'readyState', { get: () => WebSocket.CLOSED }), null`;
  await page.addInitScript(script);
  await page.evaluate(script);
}

/** Holds back every call until the returned function is called, so that edits overlap. */
export async function holdCalls(page: Page) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await postChanges(page);
  await page.route('**/call', (route) => promise.then(() => route.continue()));
  return resolve;
}
