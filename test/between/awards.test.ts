import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { partsOf } from '../../main/commands/awards/shares.ts';
import { underOwnRules } from '../commands/own-rules.ts';
import { aTable } from '../support/table.ts';

/** A game that says nothing of awards or money. */
async function plainTable(...names: string[]) {
  const gm = await underOwnRules();
  await gm.run('character.delete', { id: (await gm.named('Ada')).id });
  for (const name of names) await gm.run('character.create', { role: 'pc', name, from: 'plain' });
  return { ...gm, coins: async (holder) => (await gm.run('things.held', { holder })).coins.coins ?? 0 };
}

it('divides by shares, never gives more than there is, and leaves less than a coin a head', async () => {
  const shares = fc.array(fc.constantFrom(0.1, 0.25, 0.5, 1, 2), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(fc.nat(1e9), shares, (amount, all) => {
      const parts = partsOf(
        amount,
        all.map((share, id) => ({ id, share })),
      );
      const left = parts.reduce((rest, part) => rest - part, amount);
      expect(left).toBeGreaterThanOrEqual(0);
      expect(left).toBeLessThan(all.length);
    }),
    { seed: 7 },
  );
});

it('pays those present in every party, followers by share, and leaves the remainder in the purse', async () => {
  const gm = await plainTable('Ana', 'Bo', 'Cy');
  await gm.run('follower.hire', { name: 'Guide', share: 0.5 });
  await gm.run('follower.hire', { name: 'Porter' });
  await gm.run('character.setPresence', { character: 'Cy', presence: 'away' });
  await gm.run('things.give', { to: 'party', coins: { coins: 101 } });
  await gm.run('party.split', { members: ['Bo'], name: 'Scouts' });

  const before = gm.exported();
  const preview = await gm.run('session.ending', { awards: { experience: 50 } });
  expect(preview.earners.map(({ name, gains, treasure }) => [name, ...gains, treasure])).toEqual([
    ['Ana', 'Experience 0 → 20', '40 coins'],
    ['Bo', 'Experience 0 → 20', '40 coins'],
    ['Guide', 'Experience 0 → 10', '20 coins'],
  ]);
  expect(preview).toMatchObject({ kept: '1 coin', absent: ['Cy (away)'] });

  const { recap } = await gm.run('session.end', { awards: { experience: 50 } });
  expect(await Promise.all(['Ana', 'Bo', 'Cy', 'Guide', 'Porter'].map(gm.coins))).toEqual([40, 40, 0, 20, 0]);
  expect(recap).toMatch(/### Awards[^#]+Ana.*0 → 20[^#]+40 coins each to Ana and Bo/);
  expect(await gm.run('session.ending')).toMatchObject({ session: 2, gained: '', dividing: {}, purse: '1 coin' });

  await gm.run('history.undo');
  expect(gm.exported()).toBe(before);
});

it('puts dividing more than the purse holds to the GM, and refuses what it does not know', async () => {
  const gm = await plainTable('Ana', 'Bo');
  await gm.run('things.give', { to: 'party', coins: { coins: 4 } });
  expect((await gm.call('session.end', { divide: { coins: 10 } })).question.kind).toBe('forbidden');
  expect(await gm.refusal('session.end', { divide: { groats: 1 } })).toContain('groats');
  expect(await gm.refusal('session.end', { without: ['Di'] })).toContain('Di');
  expect(await gm.refusal('session.end', { awards: { experience: -1 } })).toContain('at least 0');
  expect((await gm.run('session.ending', { awards: { experience: -1 } })).fault).toContain('at least 0');
  expect((await gm.run('session.end', { without: ['ana'] })).treasure).toEqual([{ name: 'Bo', coins: { coins: 4 } }]);
});

it('opens the next session once, with what is coming due', async () => {
  const gm = await plainTable('Ana');
  await gm.run('follower.hire', { name: 'Guide', wage: { coins: 2 } });
  await gm.run('timer.add', { label: 'The ferry leaves', seconds: 7200 });
  await gm.run('session.end', { name: 'The ford' });
  const opening = await gm.run('session.opening');
  expect(opening).toMatchObject({ session: 2, isUnopened: true });
  expect(opening.due).toMatchObject([
    { what: expect.stringContaining('Guide') },
    { what: 'The ferry leaves', when: 'in 2 h' },
  ]);
  await gm.run('session.start');
  expect(await gm.run('session.opening')).toMatchObject({ session: 2, isUnopened: false });
  await gm.run('session.start');
  expect((await gm.run('session.list')).map(({ name }) => name)).toEqual(['The ford', '', '']);
});

it('opens a session with a condition that the GM made up', async () => {
  const gm = await aTable();
  const { id } = await gm.named('Amaya');
  await gm.run('condition.give', { ids: [id], condition: 'Homesick' });
  expect((await gm.run('session.opening')).ailing).toEqual([{ id, name: 'Amaya', state: 'Homesick' }]);
});

it('refreshes what is allowed once a session', async () => {
  const gm = await aTable('infinity', { kit: false });
  const { id } = await gm.byDefaults('character.create', { role: 'pc', name: 'Ana', from: 'plain' });
  await gm.run('character.edit', { id, tracks: { resolve: 0 } });
  await gm.byDefaults('session.end', {});
  expect((await gm.named('Ana')).tracks.find((track) => track.id === 'resolve').value).toBe(3);
});

it.each([
  'minimal-d6',
  'three-lines',
  'warped',
  'infinity',
  'zombie-run',
  'classic-d20',
  'fifth',
  'two-d6-under',
  'attribute-scores',
  'freeform',
  'drudgeons',
])('ends a session of %s as its preview said, and with nobody there', async (game) => {
  const gm = await aTable(game, { kit: false });
  expect((await gm.run('session.end')).awards).toEqual([]);
  await gm.byDefaults('character.create', { role: 'pc', name: 'Ana', from: 'plain' });
  const { fields } = await gm.run('session.ending');
  const awards = Object.fromEntries(
    fields.filter(({ kind }) => kind === 'number').map(({ id, max }) => [id, Math.min(max ?? 3000, 3000)]),
  );
  const { earners, fault, isUnsettled } = await gm.run('session.ending', { awards });
  expect(fault).toBeNull();
  const { canAdvance } = await gm.byDefaults('session.end', { awards });
  expect(isUnsettled).toBe(game === 'zombie-run');
  if (!isUnsettled) expect(canAdvance.map(({ text }) => text)).toEqual(earners.flatMap(({ ready }) => ready ?? []));
  for (const { id, action } of (await gm.run('session.opening')).ready) {
    if (action) expect((await gm.run('character.view', { id })).offers.map((offer) => offer.id)).toContain(action);
  }
});

it('tells each party’s way apart, and adds later deeds below the GM’s own words', async () => {
  const gm = await aTable();
  const [{ id }] = (await gm.run('hearsay.view')).listeners;
  await gm.run('party.split', { members: [id], name: 'Scouts' });
  await gm.run('travel.move', { to: '8H', faces: [2] });
  expect((await gm.run('session.view', { id: 1 })).recap).toMatch(/\*\* Scouts: [^\n]*8H/);
  await gm.run('session.edit', { id: 1, recap: 'They parted.' });
  await gm.run('follower.hire', { name: 'Porter' });
  const { recap } = await gm.run('session.view', { id: 1 });
  expect(recap).toMatch(/^They parted\.\s+## Later\s+### Comings and goings\s+- [^\n]*Porter[^\n]*$/);
});

it('a script names the coins to divide as it names them anywhere else', async () => {
  const gm = await aTable('minimal-d6');
  const [{ id, name }] = await gm.run('things.currencies');
  await gm.run('things.give', { to: 'party', coins: { [name]: 8 } });
  expect((await gm.run('session.ending', { divide: { [name]: 8 } })).dividing).toEqual({ [id]: 8 });
});

it('previews nobody’s gains where the awards wait for a roll', async () => {
  const gm = await aTable('zombie-run');
  await gm.byDefaults('roster.join', { text: '2 walkers' });
  await gm.byDefaults('fight.end', {});
  const { earners, isUnsettled } = await gm.run('session.ending');
  expect([isUnsettled, earners.flatMap(({ gains }) => gains)]).toEqual([true, []]);
});
