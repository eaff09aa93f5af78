import { SvelteSet } from 'svelte/reactivity';
import type { LineOption } from './line.svelte.ts';

export type OfferedCommand = {
  label: string;
  /**
   * A letter in capitals, a sign such as `?`, or a name such as `ArrowUp`, after any of `Mod+` (Ctrl or ⌘), `Alt+` and
   * `Shift+`, in that order. A sign takes no `Shift+`.
   */
  key?: string;
  /** Its heading on the sheet of keys. */
  group: string;
  /** Other words by which the palette finds it. */
  also?: string;
  /** The component listens for the key itself, so it is only listed. */
  ownKey?: boolean;
  /** Holding the key down runs it again and again. */
  repeats?: boolean;
  run: () => unknown;
  /** What it makes of words in the palette that say all of it, such as "wait 2h". */
  reads?: (typed: string) => LineOption[];
};

const sources = new SvelteSet<() => OfferedCommand[]>();

/** Offers commands to the keyboard and the palette while the calling component is mounted. */
export function offerCommands(source: () => OfferedCommand[]): void {
  $effect(() => {
    sources.add(source);
    return (): void => void sources.delete(source);
  });
}

/** All that is on offer now. */
export const offeredCommands = (): OfferedCommand[] => [...sources].flatMap((source) => source());
