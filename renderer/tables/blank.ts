import { freeName } from '../../shared/words.ts';
import type { Backend } from '../backend/backend.svelte.ts';

/** Adds an empty d6 table under a free name, and gives its id. */
export async function addBlankTable(backend: Backend): Promise<number | undefined> {
  const listed = await backend.read('table.list', {});
  const taken = listed.kind === 'done' ? listed.result.map(({ name }) => name) : [];
  const rows = [1, 2, 3, 4, 5, 6].map((n) => ({ min: n, max: n, entry: { text: '', creatures: [] } }));
  const added = await backend.run('table.add', { tables: [{ name: freeName('New table', taken), dice: 'd6', rows }] });
  return added?.ids[0];
}
