import { aTable } from '../support/table.ts';

const cell = (text) => ({ text, creatures: [] });

/** A row is its text, or `{ text, more, first, … }`. Rows with no range are numbered from 1. */
export function body(name, rows, rest = {}) {
  return {
    name,
    dice: `d${rows.length}`,
    rows: rows.map((row, at) => {
      const { text, more = [], first, ...others } = typeof row === 'string' ? { text: row } : row;
      return {
        min: at + 1,
        max: at + 1,
        entry: cell(text),
        more: more.map(cell),
        first: first ? cell(first) : null,
        ...others,
      };
    }),
    ...rest,
  };
}

/** A campaign with these tables. `roll`, `view` and `chances` are of the first. */
export async function withTables(...tables) {
  const gm = await aTable('minimal-d6', { kit: false });
  const { ids } = await gm.run('table.add', { tables });
  return {
    ...gm,
    id: ids[0],
    ids,
    roll: async (...faces) => (await gm.run('table.roll', { name: tables[0].name, faces })).text,
    view: (modifier = 0, id = ids[0]) => gm.run('table.view', { id, modifier }),
    chances: async (outOf, modifier = 0) =>
      (await gm.run('table.view', { id: ids[0], modifier })).rows.map(({ p }) => Number((p * outOf).toFixed(9))),
    latest: async () => (await gm.run('result.list'))[0],
    creature: async (name) => (await gm.run('character.create', { role: 'template', name, from: 'plain' })).id,
  };
}
