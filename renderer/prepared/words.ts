import type { PreparedCell, PreparedView } from '../../shared/views/npcs.ts';
import { folded, listed } from '../../shared/words.ts';

export function wordFoes({ foes }: PreparedView): string {
  return listed(foes.map(({ name, count }) => (count === '1' ? name : `${count} × ${name}`)));
}

export function wordCell({ name, label }: Pick<PreparedCell, 'name' | 'label'>): string {
  return `${name} ${label}`.trim();
}

/** By name, foe or cell. */
export function matching(all: PreparedView[], sought: string): PreparedView[] {
  const words = (one: PreparedView): string => [one.name, wordFoes(one), ...one.cells.map(wordCell)].join(' ');
  return all.filter((one) => folded(words(one)).includes(folded(sought)));
}
