import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';
import { upload } from '../support/uploads.ts';

const BEASTS = [upload('Beasts.csv', 'Name,AC,HP,Damage,Morale\nBog hag,13,20,1d6,8\n')];
const hag = (bite) => [
  upload('hag.txt', `Bog hag\nAC 13, HD 3, hp 14, Att 1 x claw (1d4), 1 x bite (${bite}), ML 8\n`),
];

async function imported(gm, files) {
  const [id] = (await gm.run('creature.import', { files })).ids;
  return {
    read: async () => (await gm.run('character.view', { id })).character,
    edit: (change) => gm.run('character.edit', { id, ...change }),
    again: (next = files) => gm.run('creature.import', { files: next }),
  };
}

async function underACopyOf(ruleset) {
  const gm = await aTable(ruleset);
  const { fileId } = await gm.run('ruleset.add', { from: 'copy', of: ruleset, name: 'Mine' });
  const [{ rulesetId, text }] = JSON.parse(gm.exported()).rulesetFiles;
  await gm.run('ruleset.use', { id: rulesetId });
  return { ...gm, fileId, text };
}

describe('the GM’s changes to an imported creature', () => {
  it('outlast its source, after the bestiary has been exported and imported', async () => {
    const gm = await aTable('classic-d20');
    const { read, edit, again } = await imported(gm, BEASTS);
    await edit({ sheet: { morale: 11 } });
    const { name, base64 } = await gm.run('export.file', { what: 'creatures' });
    await again([{ name, base64 }]);
    await again();
    expect((await read()).sheet.morale).toBe(11);
  });

  it('stay on one item when the source changes another', async () => {
    const { read, edit, again } = await imported(await aTable('attribute-scores'), hag('1d6'));
    const [claw, bite] = (await read()).items;
    await edit({ items: [{ ...claw, values: { ...claw.values, damage: '2d10' } }, bite] });
    await again(hag('1d8'));
    expect((await read()).items.map(({ name, values }) => `${name} ${values.damage}`)).toEqual([
      'Claw 2d10',
      'Bite 1d8',
    ]);
  });

  it('stay in a list when the source changes another row', async () => {
    const { read, edit, again } = await imported(await aTable('classic-d20'), hag('1d6'));
    const [claw, bite] = (await read()).sheet.attacks;
    await edit({ sheet: { attacks: [{ ...claw, damage: '2d10' }, bite, { ...bite, name: 'Curse', damage: '3d6' }] } });
    await again(hag('1d8'));
    expect((await read()).sheet.attacks.map(({ name, damage }) => `${name} ${damage}`)).toEqual([
      'Claw 2d10',
      'Bite 1d8',
      'Curse 3d6',
    ]);
  });
});

describe('a field that is renamed in the rules', () => {
  it('keeps the GM’s value through the next import', async () => {
    const gm = await underACopyOf('classic-d20');
    const { read, edit, again } = await imported(gm, BEASTS);
    await edit({ sheet: { stated_ac: 17 } });
    await gm.run('ruleset.rename', { fileId: gm.fileId, section: 'fields', from: 'stated_ac', to: 'monster_ac' });
    await again();
    expect((await read()).sheet.monster_ac).toBe(17);
  });

  it('keeps its value on gear, carried or stored', async () => {
    const gm = await underACopyOf('classic-d20');
    await gm.run('things.give', { to: 'party', items: [{ name: 'Plate' }] });
    const valuesOf = (field) => {
      const { characters, holdings } = JSON.parse(gm.exported());
      return [...characters, ...holdings].flatMap(({ items }) => items).map(({ values }) => values[field]);
    };
    const before = valuesOf('protection');
    expect(before.at(-1)).toBe(6);
    await gm.run('ruleset.save', { fileId: gm.fileId, text: gm.text.replaceAll('protection', 'soak') });
    expect(valuesOf('soak')).toEqual(before);
  });

  it('keeps the experience for foes who are defeated already', async () => {
    const gm = await underACopyOf('fifth');
    await gm.byDefaults('roster.join', { text: '4 Bandit' });
    for (const { id, side } of (await gm.run('fight.view')).fighters)
      if (side === 'foes') await gm.byDefaults('character.edit', { id, tracks: { hp: 0 } });
    await gm.byDefaults('fight.end', {});
    const gains = async () => (await gm.run('session.ending', {})).earners.map((earner) => earner.gains);
    const before = await gains();
    expect(before.flat()).not.toEqual([]);
    await gm.run('ruleset.rename', { fileId: gm.fileId, section: 'fields', from: 'challenge', to: 'rating' });
    expect(await gains()).toEqual(before);
  });
});
