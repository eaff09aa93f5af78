import { expect, it } from 'vitest';
import { body, withTables } from './support.ts';

const HOWLING = 'Something howls beyond the ridge. It is getting nearer';

/** What a row brings once its text is changed, where 5 Wolf were set by hand. */
async function broughtAfter(old, text) {
  const gm = await withTables(body('Moor', [old]));
  const creatureId = await gm.creature('Wolf');
  await gm.creature('Bandit');
  const { id } = (await gm.view()).rows[0];
  for (const words of [old, text]) {
    const entry = { text: words, creatures: [{ creatureId, name: 'Wolf', count: '5' }] };
    await gm.run('table.edit', { id: gm.id, name: 'Moor', dice: 'd1', rows: [{ id, min: 1, max: 1, entry }] });
  }
  return (await gm.view()).rows[0].entry.creatures.map(({ count, name }) => `${count} ${name}`);
}

it.each([
  [HOWLING, 'Something howls past the ridge. It is getting closer'],
  [HOWLING, 'Something howls'],
  [HOWLING, `${HOWLING}, and two bandits run from it as fast as their legs will carry them`],
  ['Ambsuh', 'Ambush'],
  ['Distant howling', 'Nearby howling'],
  ['', 'Eyes in the dark'],
])('creatures set by hand outlast “%s” becoming “%s”', async (old, text) => {
  expect(await broughtAfter(old, text)).toEqual(['5 Wolf']);
});

it.each([
  [HOWLING, '', []],
  ['It', '', []],
  [HOWLING, 'A quiet spring beyond the trees', []],
  [HOWLING, '2d4 bandits', ['2d4 Bandit']],
  ['1d4 wolves', '1d4 bandits', ['1d4 Bandit']],
])('“%s” rewritten as “%s” is read afresh', async (old, text, brought) => {
  expect(await broughtAfter(old, text)).toEqual(brought);
});
