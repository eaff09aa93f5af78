import { expect, it } from 'vitest';
import { Followers } from '../../renderer/backend/followers.ts';
import { aTable } from '../support/table.ts';

const settled = () => new Promise((done) => setTimeout(done));

/** A window whose calls are answered at once, but reach it only when the test lets them. */
async function aWindow() {
  const gm = await aTable();
  const arriving = [];
  const followers = new Followers(({ name, input }) => {
    const reply = gm.call(name, input);
    return new Promise((resolve) => arriving.push(() => resolve(reply)));
  });
  function follow(name, input = {}) {
    const panel = {};
    panel.stop = followers.add({
      name,
      request: JSON.stringify(input),
      held: () => panel.held,
      hold: (held) => Object.assign(panel, { held, failure: undefined }),
      fail: (failure) => (panel.failure = failure),
    });
    return panel;
  }
  async function deliver() {
    await settled();
    const calls = arriving.splice(0);
    for (const arrive of calls) arrive();
    await settled();
    return calls.length;
  }
  async function change(name, input) {
    const { follows, take } = followers.accompany();
    const { after } = await gm.call(name, input, { follows });
    return () => take(after);
  }
  return { gm, follow, deliver, change };
}

it('asks in one call, and is brought up to date by a change’s own reply', async () => {
  const { follow, deliver, change } = await aWindow();
  const [campaign, twin, rulings] = ['campaign.view', 'campaign.view', 'ruling.list'].map((name) => follow(name));
  expect(await deliver()).toBe(1);
  const [{ ruleset }, untouched] = [campaign.held.value, rulings.held];
  (await change('campaign.rename', { name: 'Renamed' }))();
  expect([campaign, twin].map(({ held }) => held.value.name)).toEqual(['Renamed', 'Renamed']);
  expect(campaign.held.value.ruleset).toBe(ruleset);
  expect(rulings.held).toBe(untouched);
  expect(await deliver()).toBe(0);
});

it('drops an answer that a newer one has overtaken', async () => {
  const { follow, deliver, change } = await aWindow();
  const campaign = follow('campaign.view');
  await settled();
  (await change('campaign.rename', { name: 'Renamed' }))();
  await deliver();
  expect(campaign.held.value.name).toBe('Renamed');
});

it('asks again for a panel that opened while a change was on its way, and spares one that closed', async () => {
  const { gm, follow, deliver, change } = await aWindow();
  const closed = follow('campaign.view');
  await deliver();
  const arrive = await change('campaign.rename', { name: 'Renamed' });
  closed.stop();
  const opened = follow('campaign.view');
  await deliver();
  await gm.run('campaign.rename', { name: 'Again' });
  arrive();
  await deliver();
  expect(opened.held.value.name).toBe('Again');
  expect(closed.held.value.name).not.toMatch(/Renamed|Again/);
});

it('keeps a long input out of every change, and asks for it apart', async () => {
  const { follow, deliver, change } = await aWindow();
  follow('palette.find', { typed: 'word '.repeat(500) });
  await deliver();
  (await change('campaign.rename', { name: 'Renamed' }))();
  expect(await deliver()).toBe(1);
});

it('fails a query whose subject a change has removed, and mends it at the undo', async () => {
  const { gm, follow, deliver, change } = await aWindow();
  const { id } = await gm.named('Amaya');
  const things = follow('things.held', { holder: 'Amaya' });
  await deliver();
  const before = things.held.value;
  (await change('character.delete', { id }))();
  expect(things.failure.code).toBe('not-found');
  (await change('history.undo', {}))();
  expect([things.failure, things.held.value]).toEqual([undefined, before]);
});
