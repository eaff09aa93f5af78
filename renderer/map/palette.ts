import { tintOf, type Tint } from './tints.ts';

/** `paper` is pale ground and black ink, which a printer without colour keeps legible. */
export type Look = 'light' | 'dark' | 'paper';

// As in tokens.css. The tokens themselves follow the window's theme, which an export must not.
const INK = 'light-dark(#2a2118, #ece2cf)';
const PAGE = 'light-dark(#f7f1e3, #1e1a15)';
const BACKDROP = 'light-dark(#ebe2cf, #15120e)';
/** How much of the backdrop lies over an unknown cell. */
const VEIL = '24%';

/** Turns colours that are pairs, light and dark, into the single ones that a canvas takes. */
export class Palette {
  readonly look: Look;
  readonly #colours = new Map<string, string>();
  readonly #tints = new Map<string, Tint>();

  constructor(look: Look) {
    this.look = look;
  }

  get ink(): string {
    return this.look === 'paper' ? '#000' : this.colour(INK);
  }

  get page(): string {
    return this.look === 'paper' ? '#fff' : this.colour(PAGE);
  }

  get backdrop(): string {
    return this.look === 'paper' ? '#fff' : this.colour(BACKDROP);
  }

  colour(css: string): string {
    let colour = this.#colours.get(css);
    if (colour === undefined) {
      const probe = document.body.appendChild(document.createElement('i'));
      probe.style.colorScheme = this.look === 'dark' ? 'dark' : 'light';
      probe.style.forcedColorAdjust = 'none';
      probe.style.color = css;
      colour = getComputedStyle(probe).color;
      probe.remove();
      this.#colours.set(css, colour);
    }
    return colour;
  }

  /** From afar there are no glyphs to tell terrains apart, so the ground takes some of their ink. */
  ground(terrain: string, { veiled = false, far = false } = {}): string {
    const { ground, ink } = this.tint(terrain);
    const deep = far ? this.colour(`color-mix(in oklab, ${ground}, ${ink} 22%)`) : ground;
    return veiled ? this.colour(`color-mix(in oklab, ${deep}, ${BACKDROP} ${VEIL})`) : deep;
  }

  tint(terrain: string): Tint {
    let tint = this.#tints.get(terrain);
    if (!tint) {
      const { ground, ink } = tintOf(terrain);
      const forPaper = (css: string, mix: string): string =>
        this.colour(this.look === 'paper' ? `color-mix(in oklab, ${css}, ${mix})` : css);
      tint = { ground: forPaper(ground, '#fff 45%'), ink: forPaper(ink, '#000 15%') };
      this.#tints.set(terrain, tint);
    }
    return tint;
  }
}

export const PALETTES: Record<Look, Palette> = {
  light: new Palette('light'),
  dark: new Palette('dark'),
  paper: new Palette('paper'),
};

/** Tells the window's look now, and whenever it changes, until the function that it gives is called. */
export function watchLook(tell: (look: Look) => void): () => void {
  const root = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const look = (): void => {
    const { theme } = root.dataset;
    tell(theme === 'dark' || (theme !== 'light' && system.matches) ? 'dark' : 'light');
  };
  const observer = new MutationObserver(look);
  observer.observe(root, { attributeFilter: ['data-theme'] });
  system.addEventListener('change', look);
  look();
  return () => {
    observer.disconnect();
    system.removeEventListener('change', look);
  };
}
