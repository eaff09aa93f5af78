import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, pick, region, undo, write } from './window.ts';

test('a GM keeps a calendar, and the clock remembers', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  const clock = page.getByRole('timer');
  const dialog = (name) => page.getByRole('dialog', { name, exact: true });
  const number = (within, name) => within.getByRole('spinbutton', { name, exact: true });
  const [controls, calendar, event] = [dialog('Time'), dialog('Calendar'), dialog('New timer or event')];
  const notice = page.getByRole('status', { name: 'Timed events' });

  await test.step('a torch burns out after six turns', async () => {
    await clock.click();
    await button(controls, 'Torch').click();
    for (let turn = 0; turn < 5; turn++) await button(controls, 'A turn').click();
    await expect(page.getByRole('note', { name: 'Next' })).toHaveText(/Torch burns out\s+in 10 min/);
    await button(controls, 'A turn').click();
    await expect(notice).toContainText('Time is up: Torch burns out');
  });

  await test.step('months, a second moon, and watches', async () => {
    await button(controls, 'Calendar').click();
    await pick(calendar, 'Months and moons');
    await button(calendar, 'Twelve even months').click();
    await choice(calendar, 'Month').selectOption('Harvest');
    await number(calendar, 'Day').fill('30');
    await number(calendar, 'Year').fill('412');
    await button(calendar, 'Add a moon').click();
    await field(calendar, 'Name of moon 2').fill('Ember');
    await number(calendar, 'Days between full moons of moon 2').fill('11');
    await button(calendar, 'Save the calendar').click();
    await expect(calendar.getByRole('alert')).toContainText('that month has 28 days');
    await pick(calendar, 'Events');
    await pick(calendar, 'Months and moons');
    await number(calendar, 'Day').fill('10');
    await button(calendar, 'Save the calendar').click();
    await expect(calendar.getByRole('heading', { name: 'Harvest 412', exact: true })).toBeVisible();

    await pick(calendar, 'Day and sun');
    await pick(calendar, 'My own watches');
    await field(calendar, 'Name of watch 1').fill('first watch');
    await write(field(calendar, 'Sunset'), '8 pm');
    await button(calendar, 'Save the day').click();
    await expect(clock).toHaveText('10 Harvest · First watch');
  });

  await test.step('a weekly event, and a hidden one with a note', async () => {
    await button(calendar, /, 12 Harvest/).click();
    await button(calendar, 'Add an event').click();
    await field(event, 'What happens').fill('Market');
    await choice(event, 'When').selectOption('Each week');
    await button(event, 'Add').click();
    await expect(button(calendar, /26 Harvest 412: Market/)).toBeVisible();

    await button(calendar, /, 14 Harvest/).click();
    await button(calendar, 'Add an event').click();
    await field(event, 'What happens').fill('The assassin strikes');
    await write(field(event, 'Time of day'), '23:00');
    await field(event, 'Note').fill('By the kitchen door.');
    await event.getByRole('checkbox', { name: 'Hidden' }).check();
    await button(event, 'Add').click();
    await expect(button(calendar, /14 Harvest 412: The assassin strikes/)).toBeVisible();
    await button(calendar, 'Close').click();
  });

  await test.step('a progress clock, and an event edited to come every two days', async () => {
    await clock.click();
    await button(controls, 'Progress clock').click();
    const progress = dialog('New progress clock');
    await field(progress, 'Name').fill('The ritual');
    await progress.getByRole('checkbox', { name: 'Time fills' }).check();
    await button(progress, 'Add').click();
    await clock.click();
    await button(controls, 'Tick The ritual, 0 of 6').click();
    await expect(region(page, 'Progress clocks')).toContainText('1 of 6');
    await button(controls, 'Edit Market').click();
    const edited = dialog('Timer or event');
    await choice(edited, 'When').selectOption('Every so long');
    await number(edited, 'How long').fill('2');
    await edited.getByRole('checkbox', { name: 'Starting on' }).check();
    await button(edited, 'Save').click();
  });

  await test.step('a week stops at the first thing due, carries on, and is undone', async () => {
    await clock.click();
    await button(controls, 'A week').click();
    await expect(clock).toHaveText('12 Harvest · Noon');
    await expect(notice).toContainText('Market');
    await controls.getByRole('checkbox', { name: 'Stop at the first' }).uncheck();
    await button(controls, 'Carry on to 17 Harvest, 07:00').click();
    await expect(clock).toHaveText('17 Harvest · First watch');
    await expect(notice).toContainText(
      /The clock is full: The ritual.*The assassin strikes \(secret\).*By the kitchen door/s,
    );
    await expect(notice.getByText('Market')).toHaveCount(3);
    await page.keyboard.press('Escape');
    await undo(page);
    await expect(clock).toHaveText('12 Harvest · Noon');
    await expect(notice).not.toContainText('assassin');
  });

  await test.step('a jump to a date', async () => {
    await clock.click();
    await button(controls, 'Calendar').click();
    await button(calendar, 'Later').click();
    await button(calendar, 'Jump to this day').click();
    await expect(clock).toHaveText('1 Vintage · First watch');
  });

  await test.step('plain hours, and no calendar', async () => {
    await clock.click();
    await button(controls, 'Calendar').click();
    await pick(calendar, 'Day and sun');
    await pick(calendar, 'Plain hours');
    await button(calendar, 'Save the day').click();
    await expect(clock).toHaveText('1 Vintage · 06:00');
    await pick(calendar, 'Months and moons');
    await button(calendar, 'None').click();
    await button(calendar, 'Save the calendar').click();
    await expect(clock).toHaveText('Day 20 · 06:00');
    await expect(button(calendar, 'Day 21: Market')).toBeVisible();
  });
});

test('an event that is dismissed stays away, but is pinned again if it happens again', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  await expect(region(page, 'Here')).toBeVisible();
  await call(page, 'timer.add', { label: 'The bell', seconds: 600 });
  const notice = page.getByRole('status', { name: 'Timed events' });
  await page.keyboard.type('w1h\n');
  await button(notice, 'Dismiss the event').click();
  await page.reload();
  await expect(region(page, 'Log')).toContainText('Time is up');
  await expect(notice).toBeHidden();
  await page.keyboard.press('u');
  await expect(region(page, 'Log')).not.toContainText('Time is up');
  await page.keyboard.type('w1h\n');
  await expect(notice).toContainText('The bell');
});
