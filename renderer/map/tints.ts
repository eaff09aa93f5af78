import type { Terrain } from '../../shared/terrain.ts';
import { scatter } from './scatter.ts';

/** CSS colours for a terrain's ground, and for what is drawn on it. */
export type Tint = { ground: string; ink: string };

/** In OKLCH, as on light paper. */
type Wash = [lightness: number, chroma: number, hue: number];

const WASHES: Record<Terrain, Wash> = {
  plains: [0.9, 0.055, 108],
  scrub: [0.875, 0.048, 100],
  farmland: [0.9, 0.075, 94],
  forest: [0.81, 0.07, 135],
  conifers: [0.78, 0.055, 160],
  jungle: [0.76, 0.08, 148],
  hills: [0.86, 0.06, 82],
  'wooded hills': [0.83, 0.065, 118],
  mountains: [0.81, 0.018, 65],
  volcano: [0.76, 0.055, 32],
  buttes: [0.82, 0.068, 56],
  badlands: [0.85, 0.04, 55],
  desert: [0.92, 0.055, 84],
  swamp: [0.8, 0.035, 175],
  tundra: [0.89, 0.018, 180],
  snow: [0.96, 0.008, 230],
  coast: [0.89, 0.035, 200],
  water: [0.82, 0.05, 232],
  battlefield: [0.84, 0.011, 55],
};

const BARE: Wash = [0.93, 0.02, 88];

function tintFrom([lightness, chroma, hue]: Wash): Tint {
  // The paper shows through every wash, which is what makes them look like one palette.
  const onPaper = (shade: number, strength: number, paper: number): string =>
    `color-mix(in oklab, oklch(${shade} ${chroma * strength} ${hue}) 75%, oklch(${shade} ${paper} 85))`;
  const both = (light: number, dark: number, strength: number): string =>
    `light-dark(${onPaper(light, strength, 0.04)}, ${onPaper(dark, strength * 0.72, 0.02)})`;
  const dimmed = 0.36 + (lightness - 0.85) * 0.45;
  return { ground: both(lightness + 0.015, dimmed, 1), ink: both(lightness - 0.27, dimmed + 0.25, 1.3) };
}

const KNOWN = new Map(Object.entries(WASHES).map(([terrain, wash]) => [terrain, tintFrom(wash)]));

export function tintOf(terrain: string): Tint {
  return KNOWN.get(terrain) ?? tintFrom(terrain ? [0.88, 0.035, Math.round(50 + scatter(terrain) * 250)] : BARE);
}
