import { wordHarm } from '../../shared/character.ts';
import type { CharacterView } from '../../shared/views/characters.ts';
import { tracksAtAGlance } from '../characters/sheet.ts';
import { calledByPlayers } from '../player/gm/called.svelte.ts';
import { lines } from './line.svelte.ts';
import { named } from './typed.ts';

/** Those whom the typed name fits, or the players' name for them: the likeliest first, and the fallen last. */
export function peopleNamed(people: CharacterView[], typed: string, likeliest?: number): CharacterView[] {
  const rankOf = ({ id, out }: CharacterView): number => (id === likeliest ? 0 : out ? 2 : 1);
  const ranked = people.toSorted((one, other) => rankOf(one) - rankOf(other));
  const names = [
    ...ranked.map((one) => ({ one, name: one.name })),
    ...ranked.flatMap((one) => [calledByPlayers(one.id) ?? []].flat().map((name) => ({ one, name }))),
  ];
  return [...new Set(named(names, typed, ({ name }) => name).map(({ one }) => one))];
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
