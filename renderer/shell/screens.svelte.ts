import { createContext } from 'svelte';

export const PREP_SCREENS = ['Map', 'Tables', 'Bestiary', 'Party', 'Rules', 'Print'] as const;

export type Screen = 'Run' | (typeof PREP_SCREENS)[number];

/** Which screen is up. */
export class Screens {
  current = $state<Screen>('Run');
  /** The table or character that the screen should open on, if whoever sent the GM there had one in mind. */
  focus = $state<number | null>(null);

  go(screen: Screen, focus: number | null = null): void {
    this.current = screen;
    this.focus = focus;
  }
}

export const [useScreens, provideScreens] = createContext<Screens>();
