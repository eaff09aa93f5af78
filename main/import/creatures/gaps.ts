import type { ImportedCreature } from '../../../shared/creatures.ts';
import { listed, quoted } from '../wording.ts';

export type Gap = 'hp' | 'ac';

const DEFAULT_STANDS = ', so the game’s default stands in.';
const GAPS: [Gap, string, (creature: ImportedCreature) => boolean][] = [
  ['hp', 'hit points were', ({ hp, hitDice }) => hp === null && hitDice === null],
  ['ac', 'armour class was', ({ ac, armour }) => ac === null && armour === null],
];

/** Hit points can be estimated from hit dice, and armour class from armour. `isOpen` is false where a game fills a gap. */
export function gapWarnings(
  creatures: ImportedCreature[],
  isOpen: (gap: Gap, at: number) => boolean = () => true,
): string[] {
  return GAPS.flatMap(([gap, what, lacks]) => {
    const lacking = creatures.filter((creature, at) => creature.name !== '' && lacks(creature) && isOpen(gap, at));
    const names = listed(lacking.map(({ name }) => quoted(name)));
    return names ? [`No ${what} found for ${names}${DEFAULT_STANDS}`] : [];
  });
}

export function isGapWarning(warning: string): boolean {
  return warning.endsWith(DEFAULT_STANDS);
}
