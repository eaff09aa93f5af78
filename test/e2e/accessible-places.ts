import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect } from './harness.ts';
import { markCorners, offerPicture, scanOf, VALLEY } from './pictures.ts';
import { button, go, pick, region, useRealDice } from './window.ts';

/** Is called at each place, once it is up. */
export type Look = (place: string) => Promise<void>;

/** Opens a dialog or menu by its button, looks, and closes it. */
async function peek(page: Page, look: Look, ...names: (string | RegExp)[]) {
  for (const name of names) await button(page, name).last().click();
  await lookAndClose(page, look, String(names.at(-1)));
}

async function lookAndClose(page: Page, look: Look, place: string) {
  await expect(page.getByRole('dialog').last()).toBeVisible();
  await look(place);
  await expect(async () => {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0, { timeout: 300 });
  }).toPass();
}

async function pressing(page: Page, look: Look, key: string, place: string) {
  await page.evaluate('document.activeElement.blur()');
  await page.keyboard.press(key);
  await lookAndClose(page, look, place);
}

async function screen(page: Page, look: Look, name: string, { tabs = [] as string[], radios = [] as string[] } = {}) {
  await go(page, name);
  await look(name);
  for (const tab of tabs) {
    await page.getByRole('main').getByRole('button', { name: tab }).first().click();
    await look(`${name}, ${tab}`);
  }
  for (const radio of radios) {
    await pick(page, radio);
    await look(`${name}, ${radio}`);
  }
}

export async function start(page: Page, look: Look) {
  await look('Start');
  await peek(page, look, /^New campaign/);
}

export async function play(page: Page, look: Look) {
  await button(page, 'Move to 8H').click();
  await button(page, 'Roll the table').click();
  await look('Run');
  await peek(page, look, 'Campaign and settings');
  await peek(page, look, /^Sunset/);
  await peek(page, look, /^Sunset/, 'Calendar');
  await peek(page, look, 'Split');
  await peek(page, look, 'Act at once');
  await peek(page, look, 'Prepared encounters');
  await peek(page, look, 'Things');
  await peek(page, look, 'Clues of The bounty');
  await pressing(page, look, '?', 'Keys');
  await pressing(page, look, 'Control+k', 'Palette');
  await pressing(page, look, 'h', 'History');
  await pressing(page, look, 'Shift+B', 'What the players see');
  await call(page, 'app.settings', { toured: false });
  await page.reload();
  await expect(region(page, 'Tour')).toBeVisible();
  await look('Tour');
}

export async function fight(page: Page, look: Look) {
  await button(page, 'Prepared encounters').click();
  await button(page.getByRole('dialog'), /^Fight /).click();
  await expect(page.getByRole('list', { name: 'Order of play' })).toBeVisible();
  await button(page, /^Attack /).click();
  await button(page, /^Filter/).click();
  await page.getByRole('checkbox', { name: 'Select Amaya' }).check();
  await look('Fight');
  await peek(page, look, 'More for Bruno');
  await pressing(page, look, 'd', 'Damage');
  await pressing(page, look, 'c', 'Conditions');
  await pressing(page, look, 'Shift+F', 'Bring in');
  await pressing(page, look, 'r', 'A ruling');
  await pressing(page, look, 'Shift+R', 'Rulings');
  await useRealDice(page, 'Everyone');
  await button(page, /^Attack /).click();
  await lookAndClose(page, look, 'Real dice');
  await button(page, 'Park the fight').click();
  await look('A parked fight');
  await button(page, /^Resume/).click();
  await button(page, 'End the fight').click();
  await look('After the fight');
}

export async function prep(page: Page, look: Look) {
  await screen(page, look, 'Map', { radios: ['Paint', 'Encounters', 'Travel', 'Settings'] });
  await peek(page, look, 'New map');
  await screen(page, look, 'Tables');
  await peek(page, look, 'Paste a table');
  await screen(page, look, 'Bestiary', { tabs: ['Bandit'] });
  await peek(page, look, 'Import…');
  await button(page, 'Prepared encounters').click();
  await look('Bestiary, Prepared encounters');
  await go(page, 'Party');
  await peek(page, look, 'New character');
  await screen(page, look, 'Party', {
    tabs: ['Who is here', 'Things', 'Loot and supplies', 'Followers', 'Rumours and handouts', 'Cases', 'Session'],
  });
  await screen(page, look, 'Notes', { radios: ['Write', 'Sessions'] });
  await screen(page, look, 'Print', { radios: ['Maps', 'Tonight’s packet'] });
}

export async function importing(page: Page, look: Look) {
  const dialog = page.getByRole('dialog');
  const offer = (name: string, text: string) =>
    page.getByLabel('Map files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const fen = '0101 swamp\n0102 swamp village "Eel Market"\n0201 gloop\n0202 forest\n0102-0202 road\n';

  await offer('letter.txt', 'Dear all, we play on Friday.');
  await expect(dialog.getByRole('alert')).toBeVisible();
  await lookAndClose(page, look, 'Import, of no map');
  await offer('fen.txt', `${fen}include east.txt\n`);
  await expect(button(dialog, 'Import')).toBeEnabled();
  await look('Import a map');
  await pick(dialog, 'Terrains');
  await look('Import a map, Terrains');
  await button(dialog, 'Import').click();
  await expect(dialog).toBeHidden();
  await offer('fen.txt', `${fen.replace('forest', 'hills')}0301 water\n`);
  await button(dialog, 'Revise it instead').click();
  await expect(dialog.getByRole('list', { name: 'Cells changed' })).toBeVisible();
  await lookAndClose(page, look, 'Revise a map');
  await offer('key.csv', 'Hex,Name,Description\n8H,Heronry,Nests in every tree.\n99Z,Far Off,Nobody goes here.\n');
  await expect(dialog.getByRole('list', { name: 'Cells changed' })).toBeVisible();
  await lookAndClose(page, look, 'Merge a hex key');

  await offerPicture(page, await scanOf(page));
  await expect(dialog.getByRole('heading', { name: 'Click three cell centres' })).toBeVisible();
  await look('Lay a grid');
  await markCorners(page, VALLEY);
  await dialog.getByText('Add or trim cells at the edges').click();
  await lookAndClose(page, look, 'Lay a grid, marked');

  await go(page, 'Tables');
  await button(page, 'Paste a table').click();
  await dialog.getByLabel('The table’s text').fill('Marsh\n1-2 Frogs\n3-4 Eels\n\nWeather\n1 Rain\n2 Fog\n4 Hail');
  await expect(region(page, 'Tables found')).toBeVisible();
  await lookAndClose(page, look, 'Pasted tables');
  await go(page, 'Bestiary');
  await button(page, 'Import…').click();
  await dialog.getByLabel('Stat blocks').fill('Bandit: AC 5 [14], HD 3+1, Att 2 × claw (1d4), MV 90′, ML 8');
  await button(dialog, 'Preview').click();
  await expect(region(page, 'Mapping')).toBeVisible();
  await lookAndClose(page, look, 'Pasted creatures');
}

export async function workshop(page: Page, look: Look) {
  await screen(page, look, 'Odds', { tabs: ['An action'] });
  await screen(page, look, 'Playtest', { tabs: ['Compare rules', 'Sweep numbers'] });
  await screen(page, look, 'Rules', { tabs: ['Options', 'Rulesets'] });
  await button(page, 'Add house rules').click();
  await look('New rules');
  await button(page, 'Create').click();
  await expect(page.getByRole('status', { name: 'Standing' })).toBeVisible();
  await look('Ruleset editor');
  await pick(page, 'Text');
  await look('Ruleset editor, Text');
}
