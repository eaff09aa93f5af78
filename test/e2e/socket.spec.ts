import { call, postChanges } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, region } from './window.ts';

async function roll(page, dice) {
  await field(page, 'Dice').fill(dice);
  await button(page, 'Roll').click();
}

test.beforeEach(({ sixwatch }) => void sixwatch.cli('new', 'moor.sixwatch', '--ruleset', 'minimal-d6'));

test('changes go by the socket once it is open, and its end is told', async ({ page, sixwatch }) => {
  const sent: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await sixwatch.start('moor.sixwatch');
  await expect(async () => {
    await roll(page, '3d4');
    expect(sent.join()).toContain('3d4');
  }).toPass();
  await roll(page, '5d8');
  await expect(region(page, 'Log')).toContainText('5d8');
  expect(sent.filter((text) => text.includes('"name":"dice.roll"') && text.includes('5d8'))).toHaveLength(1);

  await sixwatch.kill();
  await roll(page, '7d6');
  await expect(page.getByRole('alert').first()).toContainText('Sixwatch is no longer running.');
});

test('a change whose socket breaks is not sent twice, and play goes on', async ({ page, sixwatch }) => {
  let broke = false;
  await page.routeWebSocket('**/changes', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      server.send(text);
      server.onMessage(() => ((broke = true), socket.close()));
    });
  });
  await sixwatch.start('moor.sixwatch');
  const log = region(page, 'Log');
  let rolls = 0;
  while (!broke) {
    await roll(page, `${++rolls}d4`);
    await expect(log.getByText(`${rolls}d4 =`).or(page.getByRole('alert')).first()).toBeVisible();
    await page.waitForTimeout(200);
  }
  await expect(page.getByRole('alert').first()).toContainText('answer was lost');
  await expect(log).toContainText(`${rolls}d4 =`);
  await roll(page, '5d8');
  await expect(log).toContainText('5d8');
  await expect(log.getByRole('button', { name: /^\d+d4 = / })).toHaveCount(rolls);
});

for (const fate of ['lost', 'cut short']) {
  test(`a posted change whose reply is ${fate} is shown all the same`, async ({ page, sixwatch }) => {
    await postChanges(page);
    await sixwatch.start('moor.sixwatch');
    await page.route('**/call', async (route) => {
      if (route.request().postDataJSON().name !== 'dice.roll') return route.continue();
      await route.fetch();
      await (fate === 'lost' ? route.abort() : route.fulfill({ body: '{"kind":"do' }));
    });
    await roll(page, '7d4');
    await expect(page.getByRole('alert').first()).toContainText('answer was lost');
    await expect(region(page, 'Log').getByRole('button', { name: /^7d4 = / })).toHaveCount(1);
  });
}

test('what changed while the window heard nothing is shown once it hears again', async ({ page, sixwatch }) => {
  const { promise: changed, resolve } = Promise.withResolvers<void>();
  let streams = 0;
  await page.route('**/events?*', (route) =>
    streams++ === 0 ? route.fulfill({ body: '\n' }) : changed.then(() => route.continue()),
  );
  await sixwatch.start('moor.sixwatch');
  await expect(region(page, 'Log')).toContainText('Session 1');
  await expect.poll(() => streams).toBe(2);
  await call(page, 'dice.roll', { dice: '7d4' });
  resolve();
  await expect(region(page, 'Log')).toContainText('7d4 =');
});
