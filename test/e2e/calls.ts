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
