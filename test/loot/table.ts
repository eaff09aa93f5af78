import { aTable } from '../support/table.ts';

/** A table that can count what anyone holds. */
export async function aCountingTable(ruleset?: string) {
  const gm = await aTable(ruleset);
  const held = (holder) => gm.run('things.held', { holder });
  return {
    ...gm,
    held,
    count: async (holder, name) =>
      (await held(holder)).items.reduce((sum, item) => sum + (item.name === name ? item.count : 0), 0),
    give: (to, name, count = 1) => gm.run('things.give', { to, items: [{ name, count }] }),
    holder: async (name) => ({ kind: 'character', id: (await gm.named(name)).id }),
    heaps: async () => (await gm.run('loot.here')).heaps.map(({ name, text }) => `${name}: ${text}`),
    told: async () => (await gm.log()).join('\n'),
  };
}
