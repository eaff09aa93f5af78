import { expect, it } from 'vitest';
import { readOpening } from '../../renderer/backend/opening.ts';
import { aTable } from '../support/table.ts';

const bridgeTo = (gm) => ({ call: ({ name, input }) => gm.call(name, input) });

it('reads what Run first shows, and the map that the party is on', async () => {
  const gm = await aTable();
  const { app, answers } = await readOpening(bridgeTo(gm));
  expect(app).toEqual(await gm.run('app.state'));
  expect(answers.map(({ name }) => name)).toEqual(expect.arrayContaining(['campaign.view', 'log.view', 'map.view']));
  for (const { name, request, held } of answers)
    expect(held.value, name).toEqual(await gm.run(name, JSON.parse(request)));
});

it('reads no map for a party that is on none', async () => {
  const { answers } = await readOpening(bridgeTo(await aTable('minimal-d6', { kit: false })));
  const names = answers.map(({ name }) => name);
  expect(names).toContain('travel.here');
  expect(names).not.toContain('map.view');
});

it('has no answers while no campaign is open', async () => {
  const gm = await aTable();
  await gm.run('app.close');
  expect(await readOpening(bridgeTo(gm))).toMatchObject({ app: { open: null }, answers: [] });
});

it('lets the window open when the main process does not answer', async () => {
  const call = () => Promise.reject(new Error('Gone'));
  expect(await readOpening({ call })).toEqual({ app: null, answers: [] });
});
