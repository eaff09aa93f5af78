import type { Choice, Field } from '../../../shared/ruleset.ts';
import { folded } from '../../../shared/words.ts';

/** "Armor Class", `armour_class` and `armourClass` are one name. */
export function nameKey(name: string): string {
  return folded(name)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('armor', 'armour')
    .replace('defense', 'defence');
}

/** From names with commas between them. */
export function nameKeys(names: string): string[] {
  return names.split(',').map(nameKey);
}

/** `imports` stands in for both its id and its label. */
export function namesOf({ id, label, imports }: Pick<Field, 'id' | 'label' | 'imports'>): string[] {
  return (imports ?? [id, label]).map(nameKey);
}

/** The one that has the earliest of the names. */
export function firstNamed<Named extends Pick<Field, 'id' | 'label' | 'imports'>>(
  candidates: Named[],
  keys: string[],
): Named | undefined {
  const ranks = candidates.map((candidate) => {
    const names = namesOf(candidate);
    const rank = keys.findIndex((key) => names.includes(key));
    return rank < 0 ? Infinity : rank;
  });
  const best = Math.min(...ranks);
  return best === Infinity ? undefined : candidates[ranks.indexOf(best)];
}

export function spacedWords(text: string): string {
  return ` ${folded(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
}

/** The ids of the choices that a text names, in its order. */
export function choicesIn(text: string, options: Choice[]): string[] {
  const words = spacedWords(text);
  return options
    .map(({ id, label }) => ({ id, at: Math.max(words.indexOf(spacedWords(id)), words.indexOf(spacedWords(label))) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ id }) => id);
}
