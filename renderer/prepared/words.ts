import type { PreparedCell, PreparedView } from '../../shared/views/npcs.ts';
import { listed } from '../../shared/words.ts';
import { holdingWords } from '../ui/matching.ts';

export function wordFoes({ foes }: PreparedView): string {
  return listed(foes.map(({ name, count }) => (count === '1' ? name : `${count} × ${name}`)));
}

export function wordCell({ name, label }: Pick<PreparedCell, 'name' | 'label'>): string {
  return `${name} ${label}`.trim();
}

/** By name, foe or cell. */
export function matching(all: PreparedView[], sought: string): PreparedView[] {
  const words = (one: PreparedView): string => [one.name, wordFoes(one), ...one.cells.map(wordCell)].join(' ');
  const fits = holdingWords(sought);
  return all.filter((one) => fits(words(one)));
}
