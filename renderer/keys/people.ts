import { wordHarm } from '../../shared/character.ts';
import type { CharacterView } from '../../shared/views/characters.ts';
import { tracksAtAGlance } from '../characters/sheet.ts';
import { lines } from './line.svelte.ts';
import { named } from './typed.ts';

/** Those whom the typed name fits: the likeliest first, and the fallen after those who stand. */
export function peopleNamed(people: CharacterView[], typed: string, likeliest?: number): CharacterView[] {
  const rankOf = ({ id, out }: CharacterView): number => (id === likeliest ? 0 : out ? 2 : 1);
  const ranked = people.toSorted((one, other) => rankOf(one) - rankOf(other));
  return named(ranked, typed, ({ name }) => name);
}

export function wordHealth(character: CharacterView): string {
  const tracks = tracksAtAGlance(character).map(
    ({ short, value, max }) => `${short} ${value}${max === null ? '' : `/${max}`}`,
  );
  return [character.out ?? [], wordHarm(character.stats), tracks].flat().join(' · ');
}

export function askWho(
  title: string,
  people: () => CharacterView[],
  onpick: (id: number) => unknown,
  likeliest?: number,
): void {
  lines.ask({
    title,
    placeholder: 'The start of a name',
    hint: 'Nobody here is called that.',
    options: (typed) =>
      peopleNamed(people(), typed, likeliest).map((one) => ({
        label: one.name,
        aside: wordHealth(one),
        run: () => void onpick(one.id),
      })),
  });
}
