import { folded } from '../../shared/words.ts';

/** No two tables may share a name: this gives "Weather 2" where "Weather" is taken. */
export function freeName(name: string, taken: string[]): string {
  const used = new Set(taken.map(folded));
  let free = name;
  for (let number = 2; used.has(folded(free)); number += 1) free = `${name} ${number}`;
  return free;
}
