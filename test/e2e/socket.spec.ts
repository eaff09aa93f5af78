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
  expect(sent.filter((call) => call.includes('"name":"dice.roll"') && call.includes('5d8'))).toHaveLength(1);

  await sixwatch.kill();
  await roll(page, '7d6');
  await expect(page.getByRole('alert').first()).toContainText('Sixwatch is no longer running.');
});

test('a change whose socket breaks is not sent twice, and play goes on', async ({ page, sixwatch }) => {
  let broke = false;
  await page.routeWebSocket('**/changes', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((call) => {
      server.send(call);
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
  await roll(page, '5d8');
  await expect(log).toContainText('5d8');
  await expect(log.getByRole('button', { name: /^\d+d4 = / })).toHaveCount(rolls);
});
