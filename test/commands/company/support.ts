import { aTable } from '../../support/table.ts';

/** Ash and Birch, with no money, in a game that says nothing of upkeep unless another is named. */
export async function aCompany(ruleset = 'freeform') {
  const table = await aTable(ruleset, { kit: false });
  const make = async (name, role = 'pc') => (await table.run('character.create', { role, name, from: 'plain' })).id;
  const [{ id: coin }] = await table.run('things.currencies');
  return {
    ...helpersOf(table),
    make,
    ash: await make('Ash'),
    birch: await make('Birch'),
    fund: (to, count) => table.run('things.give', { to, coins: { [coin]: count } }),
    purse: async (holder) => (await table.run('things.held', { holder })).coins[coin] ?? 0,
  };
}

export function helpersOf(table: Awaited<ReturnType<typeof aTable>>) {
  return {
    ...table,
    mark: (character, presence, at?) => table.run('character.setPresence', { character, presence, at }),
    member: async (name) => (await table.run('company.view')).members.find((one) => one.name === name),
    follower: async (name) => (await table.run('follower.list')).followers.find((one) => one.name === name),
    days: (count) => table.run('clock.spend', { seconds: count * 86_400 }),
    fight: () => table.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Ogre', count: 1 }] }),
    ourSide: async () =>
      (await table.run('fight.status')).fighters.flatMap(({ name, side }) => (side === 'party' ? name : [])).sort(),
  };
}
