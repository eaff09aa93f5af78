import { describe, expect, it } from 'vitest';
import { shippedRulesets } from '../../../main/rulesets/index.ts';
import { aTable } from '../../support/table.ts';
import { aCompany } from './support.ts';

const gauge = ({ tracks }, id) => tracks.flatMap((track) => (track.id === id ? `${track.value}/${track.max}` : []))[0];

async function aCast(ruleset, { kit = false } = {}) {
  const table = await aTable(ruleset, { kit });
  async function make(name, role, edit = {}, from: unknown = 'plain') {
    const { id } = await table.run('character.create', { name, role, from });
    await table.run('character.edit', { id, ...edit });
    return id;
  }
  return { ...table, make };
}

describe('a change of role', () => {
  it.each(shippedRulesets().map(({ id }) => id))('leaves the unhurt whole in %s', async (ruleset) => {
    const { run } = await aCast(ruleset, { kit: true });
    for (const { id, role } of (await run('character.list')).slice(0, 12)) {
      await run('character.edit', { id, role: role === 'pc' ? 'npc' : 'pc' });
      const { name, tracks } = (await run('character.view', { id })).character;
      // Experience is kept, unseen, for their return.
      const unfit = tracks.filter(
        ({ id, rising, value, max }) => id !== 'xp' && !rising && max !== null && value !== max,
      );
      expect(unfit, name).toEqual([]);
    }
  });

  it.each(['move', 'replace', 'copy'])('keeps a monster’s hit points, and logs the rest: %s', async (how) => {
    const { run, make, named, log } = await aCast('classic-d20');
    const id = await make('Gargoyle', 'npc', { sheet: { hit_dice: 4, stated_ac: 14 }, tracks: { hp: 15 } });
    const replaces = { id: await make('Ash', 'pc'), fate: 'dead', inherits: false };
    if (how === 'move') await run('character.edit', { id, role: 'pc' });
    if (how === 'replace') await run('character.replace', { heir: id, replaces });
    if (how === 'copy') await make('Twin', 'pc', {}, { copy: id });
    expect(gauge(await named(how === 'copy' ? 'Twin' : 'Gargoyle'), 'hp')).toBe(how === 'copy' ? '18/18' : '15/18');
    expect((await log()).find((line) => line.includes('becomes a player character'))).toContain('AC 14 → 10');
  });

  it('pays off a follower who takes a player character’s place', async () => {
    const { run, fund, days, purse, ash } = await aCompany();
    await fund('party', 50);
    const { id } = await run('follower.hire', { name: 'Pell', wage: 14, everyDays: 7 });
    await days(3);
    await run('character.replace', { heir: id, replaces: { id: ash, fate: 'dead', inherits: false } });
    expect(await purse('Pell')).toBe(6);
  });

  it.each([
    ['classic-d20', { level: 5, class: 'cleric', dex: 16 }, 'levelled'],
    ['drudgeons', { level: 3 }, 'levelled'],
    ['infinity', {}, 'lead'],
    ['three-lines', {}, 'hero'],
  ])('keeps a player character’s figures in %s', async (ruleset, sheet, flag) => {
    const { run, make, named } = await aCast(ruleset);
    const id = await make('Ash', 'pc', { sheet });
    const before = await named('Ash');
    await run('character.edit', { id, role: 'npc' });
    const { title, tracks, stats } = before;
    expect(await named('Ash')).toMatchObject({ title, tracks, stats, sheet: { ...before.sheet, [flag]: true } });
  });
});

describe('a duplicate', () => {
  it.each([
    ['warped', { wounds: [{ points: 12 }] }, { wounds: [] }],
    ['infinity', { injuries: [{ name: 'Broken arm' }] }, { injuries: [] }],
    ['zombie-run', { infection: 'infected' }, { infection: 'clean' }],
    ['minimal-d6', { lingering: 3 }, { lingering: 0 }],
    ['fifth', { concentration: 'Bless' }, { concentration: '' }],
  ])('has none of its original’s harm in %s', async (ruleset, sheet, fresh) => {
    const { make, named } = await aCast(ruleset);
    await make('Twin', 'pc', {}, { copy: await make('Ash', 'pc', { sheet }) });
    expect((await named('Twin')).sheet).toMatchObject(fresh);
    expect((await named('Ash')).sheet).toMatchObject(sheet);
  });

  it('keeps the harm that is written on a bestiary entry', async () => {
    const { make, named } = await aCast('minimal-d6');
    await make('Pell', 'npc', {}, { copy: await make('Victim', 'template', { sheet: { lingering: 3 } }) });
    expect((await named('Pell')).sheet.lingering).toBe(3);
  });
});

it('rolls a name that nobody has', async () => {
  const { run } = await aCast('freeform');
  // Of 1,040 names, so many would all but surely hold a pair.
  for (let made = 0; made < 120; made++) await run('character.create', { role: 'pc', from: 'plain' });
  expect(new Set((await run('character.list')).map(({ name }) => name)).size).toBe(120);
});
