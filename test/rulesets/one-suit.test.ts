import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

describe.each(['attribute-scores', 'two-d6-under'])('armour in %s', (game) => {
  async function worn(alter) {
    const gm = await aTable(game);
    const [{ id }] = await gm.run('character.list', { templates: false });
    const { gear } = (await gm.run('campaign.view')).ruleset;
    const items = alter(['Mail', 'Shield', 'Plate'].map((name) => gear.find((item) => item.name === name)));
    await gm.run('character.edit', { id, items });
    for (const at of items.keys()) await gm.run('things.equip', { id, at, equipped: true });
    const { character } = await gm.run('character.view', { id });
    return character.items.filter(({ equipped }) => equipped).map(({ name }) => name);
  }

  it('is one suit and a shield', async () => {
    expect(await worn((items) => items)).toEqual(['Shield', 'Plate']);
  });

  it('goes by name where a piece does not say how it is worn, and takes off none that it cannot place', async () => {
    const older = ([mail, shield, plate]) =>
      [mail, shield, { ...shield, name: 'Helm' }, plate].map((item) => ({ ...item, values: { ac: item.values.ac } }));
    expect(await worn(older)).toEqual(['Shield', 'Helm', 'Plate']);
  });
});
