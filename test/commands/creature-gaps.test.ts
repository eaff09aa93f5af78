import { expect, test } from 'vitest';
import { aTable } from '../support/table.ts';

const NO_HP = 'No hit points were found for “Ogre”, so the game’s default stands in.';
const NO_AC = 'No armour class was found for “Ogre”, so the game’s default stands in.';

test.for([
  ['classic-d20', 'Name,AC,HP,Damage\nOgre,14,,1d10\nRat,12,2,1d3', [NO_HP]],
  ['classic-d20', 'Ogre: AC 14, Att 1 × club (1d10)', [NO_HP]],
  ['classic-d20', '[{"name":"Ogre","ac":14}]', [NO_HP]],
  ['classic-d20', 'Name,HP\nOgre,20', [NO_AC]],
  ['classic-d20', 'Name,AC,HP,HD\nOgre,14,,4', []],
] as const)('%s warns once of what %j lacks', async ([game, text, warnings]) => {
  const { run } = await aTable(game);
  expect((await run('creature.preview', { text })).warnings).toEqual(warnings);
  expect((await run('creature.import', { text })).warnings).toEqual(warnings);
});

test('a column that the GM maps to hit points fills the gap', async () => {
  const { run } = await aTable('classic-d20');
  const { mapping } = await run('creature.preview', { text: 'Name,AC,HP\nOgre,14,20' });
  const { target } = mapping.find(({ part }) => part === 'hp');
  const input = { text: 'Name,AC,Vigour\nOgre,14,20', mapping: { 'other vigour': target } };
  expect((await run('creature.preview', input)).warnings).toEqual([]);
});
