import { folded } from '../../shared/words.ts';

/** Gives a test of whether a text holds every word that was typed, in any order. */
export function holdingWords(typed: string): (text: string) => boolean {
  const words = folded(typed).split(/\s+/);
  return (text) => {
    const plain = folded(text);
    return words.every((word) => plain.includes(word));
  };
}
