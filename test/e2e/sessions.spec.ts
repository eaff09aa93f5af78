import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './harness.ts';
import { button, field, go, pick } from './window.ts';

test('a GM names a session, edits its recap, and exports the campaign', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  sixwatch.cli('run', 'trek.sixwatch', 'travel.move', '{"to": "8H", "faces": [2]}');
  sixwatch.cli('run', 'trek.sixwatch', 'travel.move', '{"to": "7H", "faces": [1, 3]}');
  sixwatch.cli('run', 'trek.sixwatch', 'fight.start');
  sixwatch.cli('run', 'trek.sixwatch', 'fight.end');
  await sixwatch.start('trek.sixwatch');
  await go(page, 'Notes');
  await pick(page, 'Sessions');

  const session = page.getByRole('article', { name: 'Session 1' });
  await expect(session).toContainText('foreign thieves');
  await field(session, 'Session name').fill('Thieves in the fog');
  await button(session, 'Edit the recap').click();
  await field(session, 'Recap').press('ControlOrMeta+End');
  await page.keyboard.insertText('\n\n> [!secret]\n> They were paid.');
  await button(session, 'Done').click();
  await expect(session).toContainText('They were paid.');
  await pick(session, 'For the players');
  await expect(session).not.toContainText('They were paid.');
  await pick(session, 'Log');
  await expect(session).toContainText('Encounter check');

  await button(page, 'Campaign and settings').click();
  const saving = page.waitForEvent('download');
  await button(page, /Markdown for Obsidian/).click();
  const files = Object.entries(unzipSync(readFileSync(await (await saving).path())));
  const [, recap] = files.find(([path]) => path.endsWith('Sessions/Session 1, Thieves in the fog.md'));
  expect(strFromU8(recap)).toContain('They were paid.');
});
