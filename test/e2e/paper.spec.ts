import type { Page } from '@playwright/test';
import type { Display } from '../../shared/display.ts';
import { picksOf, rowsOf, type Field, type FieldValue, type PlainField } from '../../shared/ruleset.ts';
import { numeral } from '../../shared/words.ts';
import { call, upload } from './calls.ts';
import { expect, test } from './harness.ts';
import { missingFrom, printedPages, squeezed } from './paper.ts';
import { button, go, pick, region } from './window.ts';

const box = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const rumours = (length: number) =>
  Array.from(
    { length },
    (_, at) =>
      `Rumour ${at + 1}: the ferryman owes <b>Ñuño</b> a debt, ${'and the eels know why, '.repeat(at % 7)}they say.`,
  );

const isProse = (field: Field) => field.kind === 'text' && !field.holds && field.shown !== 'never';

function written(field: PlainField) {
  if (field.kind === 'picks') return field.options.map(({ id }) => id);
  return isProse(field) ? `Own ${field.label} words` : field.default;
}

/** Words of its own for every field that takes any, every pick, and a row more for every list. */
function filledIn(field: Field, value: FieldValue = field.default): FieldValue {
  if (field.kind !== 'list') return field.kind === 'picks' || isProse(field) ? written(field) : value;
  return [...rowsOf(value), Object.fromEntries(field.columns.map((column) => [column.id, written(column)]))];
}

/** A field that a figure tells better is looked for only by the words that were typed into it. */
function textsOf(field: Field, value: FieldValue = field.default): string[] {
  if (field.kind === 'list') {
    return rowsOf(value).flatMap((row) =>
      field.columns.flatMap((column) => textsOf({ shown: field.shown, ...column }, row[column.id])),
    );
  }
  if (field.kind === 'text') return typeof value === 'string' && (isProse(field) || !field.shown) ? [value] : [];
  if (field.shown === 'never' || field.shown === 'editing') return [];
  if (field.kind === 'flag') return value ? [field.label] : [];
  if (field.kind === 'number') return value ? [`${field.label} ${numeral(Number(value))}`] : [];
  const picked = field.options.filter(({ id }) => (id === value && id !== 'none') || picksOf(value).includes(id));
  return picked.map(({ label }) => label);
}

function textsShown(display: Display): string[] {
  if (display.kind === 'facts') return display.facts.flatMap(({ label, value }) => [label, value]);
  if (display.kind === 'list') return display.entries.flatMap(({ text, note = '' }) => [text, note]);
  if (display.kind === 'ladder') return display.rows.map(({ label }) => label);
  return display.kind === 'boxes' ? [`${display.filled} / ${display.of}`] : [];
}

test('an NPC of every ruleset prints with every field, and one with three pages of notes', async ({
  page,
  sixwatch,
}) => {
  await sixwatch.start();
  const rulesets = await call(page, 'app.rulesets', {});
  expect(rulesets).toHaveLength(11);
  for (const [index, game] of rulesets.entries()) {
    await test.step(game.name, async () => {
      await call(page, 'app.new', { name: game.name, ruleset: game.id, kit: false });
      const { ruleset } = await call(page, 'campaign.view', {});
      const name = `Inés of ${game.name}`;
      const { id } = await call(page, 'character.create', { role: 'npc', name, from: 'random' });
      const view = async () => (await call(page, 'character.view', { id }))!.character;
      const rolled = await view();
      const fields = ruleset.fields.filter(
        ({ shown, group = '' }) => shown !== 'never' && !rolled.omits.includes(group),
      );
      const notes = rumours(index === 0 ? 110 : 2);
      const [look, want, secret] = ['Tall, in a <i>wet</i> cloak.', 'Her boat back.', 'She sank it herself.'];
      const oneOfEachKind = new Map(ruleset.gear.map((item) => [item.kind, item]));
      await call(page, 'character.edit', {
        id,
        look,
        notes: notes.join('\n'),
        sheet: Object.fromEntries(fields.map((field) => [field.id, filledIn(field, rolled.sheet[field.id])])),
        items: [...rolled.items, ...oneOfEachKind.values()],
        conditions: ruleset.conditions.slice(0, 1).map((condition) => ({ id: condition.id, rounds: 2 })),
      });
      await call(page, 'npc.edit', { id, want, secret });
      const npc = await view();

      await page.reload();
      await go(page, 'Print');
      await expect(page.getByRole('article', { name })).toContainText(secret);
      const pages = await printedPages(page);
      const texts = [
        ...[name, npc.title, look, want, secret, ...notes],
        ...npc.tracks.flatMap(({ label, value, max }) => (max === 0 ? [] : `${label} ${numeral(value)}`)),
        ...npc.stats.map(({ label, value, because = '' }) => `${label} ${value} ${because}`),
        ...npc.displays.flatMap((display) => [display.label, ...textsShown(display)]),
        ...fields.flatMap((field) => textsOf(field, npc.sheet[field.id])),
        ...npc.items.map((item) => item.name),
        ...ruleset.conditions.slice(0, 1).flatMap(({ label, text }) => [label, text]),
      ];
      expect.soft(missingFrom(pages, texts), game.name).toEqual([]);
      if (index === 0) expect(pages.filter((text) => text.includes('rumour')).length).toBeGreaterThan(3);
    });
  }
});

test('notes print as they read, and a secret field leaves no trace on a page for the players', async ({
  page,
  sixwatch,
}) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Fen', ruleset: 'freeform', kit: false });
  const rules = `format: 1
id: salt
name: Salt
fields:
  taint: { default: 2, max: 6, boxes: true, shown: gm }
  curse: { default: 2, shown: gm }
values:
  guard: '6 + @curse'
tracks:
  hp: { max: 10 }
`;
  await call(page, 'ruleset.add', { from: 'file', file: upload('salt.yaml', rules) });
  await call(page, 'ruleset.use', { id: 'salt' });
  const { id } = await call(page, 'character.create', { role: 'npc', name: 'Mole', from: 'plain' });
  await call(page, 'character.edit', {
    id,
    notes: '**Trap:** see [[The voice|the radio]]\n\n| a | b |\n|---|---|\n| 1 | 2 |',
  });
  await page.reload();
  await go(page, 'Print');
  const preview = page.getByRole('main').getByRole('article').first();
  for (const layout of ['One a page', 'Cards']) {
    await pick(page, layout);
    await box(page, 'With the GM’s notes').check();
    await expect(preview).toContainText('Trap: see the radio');
    await expect(preview).toContainText(/Taint.*Curse/s);
    await expect(preview).not.toContainText('|');
    await box(page, 'With the GM’s notes').uncheck();
    await expect(preview).toContainText(/Guard\s*8/);
    await expect(preview).not.toContainText(/Taint|Curse|Trap/);
  }
});

test('each card is whole on one page, and loses nothing however much it holds', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Fen', ruleset: 'minimal-d6', kit: false });
  const folk = Array.from({ length: 14 }, (_, at) => ({
    name: `Villager ${at + 1}.`,
    look: at === 9 ? rumours(60).join(' ') : 'Grey and stooped. '.repeat(at * 4),
    notes: at === 4 ? rumours(30).join('\n') : `End of card ${at + 1}.`,
  }));
  for (const person of folk) {
    const { id } = await call(page, 'character.create', { role: 'npc', name: person.name, from: 'random' });
    await call(page, 'character.edit', { id, ...person });
  }
  await page.reload();
  await go(page, 'Print');
  await pick(page, 'Cards');
  await expect(page.getByRole('article', { name: 'Villager 10.' })).toBeVisible();
  const pages = await printedPages(page);
  expect(pages[0]?.match(/endofcard/g)?.length).toBeGreaterThanOrEqual(4);
  for (const { name, notes } of folk.filter((_, at) => at !== 4 && at !== 9)) {
    expect(pages.find((text) => text.includes(squeezed(name)))).toContain(squeezed(notes));
  }
  expect(
    missingFrom(
      pages,
      folk.flatMap(({ look, notes }) => [look, notes]),
    ),
  ).toEqual([]);
});

test('tonight’s packet prints in the GM’s order, and is remembered', async ({ page, sixwatch }) => {
  expect(sixwatch.cli('new', 'fen.sixwatch', '--empty').status).toBe(0);
  await sixwatch.start('fen.sixwatch');
  const eel = await call(page, 'character.create', { role: 'template', name: 'Páramo eel', from: 'plain' });
  const { id } = await call(page, 'prepared.add', { name: 'Ambush' });
  await call(page, 'prepared.addFoe', { id, creatureId: eel.id, name: 'Páramo eel', count: '1d4' });
  await call(page, 'note.add', { name: 'Ferry', text: 'Two **coins**.\n\n> [!secret]\n> It leaks.' });
  const rows = rumours(60).map((text, at) => ({ min: at + 1, max: at + 1, entry: { text, creatures: [] } }));
  await call(page, 'table.add', { tables: [{ name: 'Gossip', dice: 'd60', rows }] });

  await go(page, 'Print');
  await pick(page, 'Tonight’s packet');
  for (const name of ['Gossip', 'Ambush', 'Ferry', 'Blank sheet', 'Rules reference']) await box(page, name).check();
  await page.getByRole('searchbox', { name: 'Find something to print' }).fill('paramo');
  await box(page, 'All of the Bestiary').check();
  await button(page, 'Move Ambush up').click();
  const order = [/^Ambush/, /^Gossip/, /^Ferry/, /^Blank sheet/, /^Rules reference/, /^Páramo eel/];
  await expect.poll(async () => (await call(page, 'packet.view', {})).items[0]).toMatchObject({ id });

  await sixwatch.start('fen.sixwatch');
  await go(page, 'Print');
  await pick(page, 'Tonight’s packet');
  await expect(region(page, 'In the packet').getByRole('listitem')).toHaveText(order);
  const pages = await printedPages(page);
  expect(pages.join('')).toMatch(/^ambush.*eel4.*gossip.*twocoins.*itleaks.*player.*rulesreference.*páramoeel/);
  const { sections } = await call(page, 'campaign.reference', {});
  const rules = sections.flatMap(({ passages }) =>
    passages.flatMap((one) => ('text' in one ? one.text : one.rows.flat())),
  );
  expect(missingFrom(pages, [...rumours(60), ...rules])).toEqual([]);

  const previewed = await page.evaluate<
    number[]
  >(`[...document.querySelectorAll('[aria-label=Gossip] tbody tr')].map((row) => {
    const { x, y } = row.getClientRects()[0];
    const leaves = [...document.querySelectorAll('.leaf')].map((leaf) => leaf.getBoundingClientRect());
    return leaves.findIndex(({ right, bottom }) => x < right && y < bottom);
  })`);
  expect(previewed).toEqual(rumours(60).map((row) => pages.findIndex((text) => text.includes(squeezed(row)))));

  await box(page, 'With the GM’s notes').uncheck();
  await expect(page.getByRole('article', { name: 'Ferry' })).toHaveText(/Two coins\.\s*$/);
});

test('the blank sheet of the game with the most fields fits one page of Letter', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Trial', ruleset: 'fifth', kit: true });
  await call(page, 'app.settings', { paper: 'Letter' });
  await go(page, 'Print');
  await box(page, 'Blank sheet').check();
  const pages = await printedPages(page);
  expect(pages).toHaveLength(1);
  expect(pages[0]).toMatch(/immunities.*resistances.*vulnerabilities.*gear.*notes/);
});
