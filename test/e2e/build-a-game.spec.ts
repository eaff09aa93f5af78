import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, field, go, pick, region, typeFaces, useRealDice, write } from './window.ts';
import { append, create, editor, mistakes, preview, rewrite, standing } from './workshop.ts';

const manual = readFileSync(new URL('../../docs/build-a-game.md', import.meta.url), 'utf8');
const blocks = new Map(
  manual.split(/^## \d+\. /m).flatMap((section) => {
    const yaml = /^```yaml\n([^]*?)^```/m.exec(section)?.[1];
    return yaml ? [[section.slice(0, section.indexOf('\n')), yaml] as const] : [];
  }),
);

const figure = (page: Page, name: string) =>
  preview(page).locator('dl > div', { hasText: name }).getByRole('definition').first();

test('the manual’s game is built step by step, and fought with', async ({ page, sixwatch }) => {
  test.slow();
  const log = region(page, 'Log');
  const followed: string[] = [];
  async function follow(heading: string, look: () => Promise<void>) {
    await test.step(heading, async () => {
      followed.push(heading);
      await append(page, blocks.get(heading)!);
      await look();
      await expect(mistakes(page)).toBeHidden();
    });
  }

  await test.step('Begin', async () => {
    await sixwatch.start();
    await page.getByRole('button', { name: 'New campaign' }).click();
    await field(page, 'Name').fill('The fête');
    await page.getByRole('checkbox', { name: 'With a starter kit' }).uncheck();
    await button(page, 'Create').click();
    await go(page, 'Rules');
    await button(page, /^Rulesets/).click();
    await button(page, 'New game').click();
    await create(page, 'Custard at Dawn');
    followed.push('Begin');
    await rewrite(page, blocks.get('Begin')!);
    await expect(preview(page)).toContainText('appear here as you add them');
  });

  await follow('Fields', () => expect(field(preview(page), 'Arm')).toHaveValue(/^[1-4]$/));

  await follow('A derived value', async () => {
    await write(field(preview(page), 'Arm'), '4');
    await expect(figure(page, 'Aim')).toHaveText('2');
    await rewrite(
      page,
      followed
        .map((heading) => blocks.get(heading))
        .join('')
        .replace('@arm', '@amr'),
    );
    await expect(editor(page).locator('.cm-lintRange-error')).toHaveText(/^@?amr$/);
    await expect(figure(page, 'Aim')).toHaveText('2');
    await button(mistakes(page), 'Write arm').click();
  });

  await follow('Tracks', () => expect(figure(page, 'Pies')).toHaveText('3 / 3'));
  await follow('A condition', () => expect(preview(page)).toContainText('Conditions'));

  await follow('An action', async () => {
    await pick(preview(page), 'Trial');
    await pick(preview(page), 'Throw');
    await expect(preview(page)).not.toContainText('does not have');
    await expect(preview(page)).toContainText('Robin throws a pie at Bandit');
    await expect(region(page, 'Robin')).toContainText('Pies 3 → 2');
    await expect(async () => {
      await button(page, 'Roll again').click();
      await expect(region(page, 'Bandit')).toContainText('Now: Dripping', { timeout: 500 });
    }).toPass();
  });

  await follow('Turn order', () => expect(editor(page)).toContainText('by: roll'));
  await follow('A rest and a timed event', () => expect(preview(page)).toContainText('Wash and brush up'));
  await follow('Someone to fight', () => expect(editor(page)).toContainText('Pastry chef'));
  expect(followed).toEqual([...blocks.keys()]);

  await test.step('Play: the game is put in force', async () => {
    await button(page, 'Put in force').click();
    await expect(standing(page)).toHaveText('This text is in force.');
    await button(page, 'Rulesets').click();
    await button(page, 'Add its starter kit').click();
    await go(page, 'Run');
    await useRealDice(page, 'Everyone');
    await button(page, 'Start a fight').click();
    await page.getByRole('dialog').getByText('Pastry chef').click();
    await button(page, 'Start the fight').click();
    await typeFaces(page, 'Dot Crumb', '3');
    await typeFaces(page, 'Pastry chef', '3');
  });

  await test.step('Play: each band is thrown, and the condition spoils a throw', async () => {
    async function fling(at: string, faces: string, damage?: string) {
      await button(page, `Throw ${at}`).click();
      await typeFaces(page, '2d6', faces);
      if (damage) await typeFaces(page, 'd4', damage);
    }
    await fling('Pastry chef', '4 4', '1');
    await expect(log).toContainText('Full in the face');
    await expect(field(page, 'Dignity of Pastry chef')).toHaveValue('5');

    // With his Aim of 1 this would land, were he not dripping.
    await fling('Dot Crumb', '3 4');
    await expect(log).toContainText('Pastry chef throws a pie at Dot Crumb (Wide)');
    await fling('Pastry chef', '2 3', '2');
    await expect(log).toContainText('On the apron');
    await fling('Dot Crumb', '6 3', '4');
    await expect(field(page, 'Dignity of Dot Crumb')).toHaveValue('8');
    await fling('Pastry chef', '3 3', '3');
    await expect(log).toContainText(/Mortified/i);
    await expect(field(page, 'Pies of Dot Crumb')).toHaveValue('0');
    await button(page, 'End the fight').click();
  });

  await test.step('Play: the rest heals, and its hour brings fresh pies', async () => {
    await button(region(page, 'The party'), 'Dot Crumb').click();
    await button(region(page, 'Actor'), 'Wash and brush up').click();
    await typeFaces(page, 'd6', '3');
    await expect(field(page, 'Dignity of Dot Crumb')).toHaveValue('11');
    await expect(log).toContainText('A fresh batch');
    await expect(field(page, 'Pies of Dot Crumb')).toHaveValue('2');
  });
});
