import { rmSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { inRounds } from './rounds.ts';
import { benchHome, RUN, SCREENS, served, shownAt, timeTo, visit } from './window.ts';

/** A list of ten times the length has to be read, but drawing it must cost no more. */
const MOST_RATIO = 4;
const ROUNDS = 5;

/** Types the name of something far down a screen's list, and waits until it is at the top. */
const SOUGHT = { Tables: 'Omens 250', Bestiary: 'Mornybel light', Notes: 'Of Mornybel' };

function seek(page: Page, text: string) {
  const act = `const box = document.querySelector('main input[type="search"]');
    box.value = '${text}';
    box.dispatchEvent(new Event('input', { bubbles: true }))`;
  return timeTo(page, act, ['main .list:not(:has(li:nth-child(40)))']);
}

async function tour(page: Page) {
  const times: Record<string, number> = {};
  for (const screen of Object.keys(SCREENS)) {
    times[screen] = await visit(page, screen);
    if (screen in SOUGHT) times[`${screen}, a search`] = await seek(page, SOUGHT[screen as keyof typeof SOUGHT]);
  }
  return times;
}

test('every screen, at ten times the size', async ({ page }) => {
  const made = benchHome();
  const touring = (path: string) =>
    served(made.home, [path], async (address) => {
      await page.goto(address);
      await shownAt(page, RUN);
      return { first: await tour(page), ...(await inRounds(ROUNDS, { later: () => tour(page) })) };
    });
  const [usual, large] = [await touring(made.usual), await touring(made.large)];
  rmSync(made.home, { recursive: true, force: true });
  for (const [what, ms] of Object.entries(large.later)) {
    const ratio = ms / usual.later[what]!;
    const [later, first] = (['later', 'first'] as const).map(
      (when) => `${large[when][what]!.toFixed(0)} ms and ${usual[when][what]!.toFixed(0)} ms`,
    );
    console.log(`${what}: ${ratio.toFixed(1)} times the usual (${later}; the first time, ${first})`);
    expect.soft(ratio, what).toBeLessThanOrEqual(MOST_RATIO);
  }
});
