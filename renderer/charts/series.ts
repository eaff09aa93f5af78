/** `low` and `high` bound the interval of a figure that was sampled. */
export type Point = { x: number; y: number; low?: number; high?: number };

/** Points rise in `x`. `look` picks the colour, dash and mark, and is the series' place in its list unless given. */
export type Series = { label: string; points: Point[]; look?: number };

export type PlotProps = {
  /** Names the chart for a screen reader. */
  label: string;
  series: Series[];
  xLabel: string;
  yLabel?: string;
  /** Words a `y`. Without it, `y` is a chance from 0 to 1. */
  format?: (y: number) => string;
  formatX?: (x: number) => string;
  /** The top of the scale. Without it, the scale fits the points. */
  top?: number;
  /** In pixels, with text at 100%. Without it, the chart fills its place in a grid or a flex column. */
  height?: number;
  /** Without it, there is a key only where there are several series. */
  legend?: boolean;
};

export type Bar = {
  label: string;
  value: number;
  low?: number;
  high?: number;
  /** In place of the value and its interval. */
  text?: string;
  look?: number;
};

/** `mark` is a path around the origin, and `hatch` the angle of the stripes in a bar. */
export type Look = { colour: string; dash: string; mark: string; hatch: number | null };

const FIRST: Look = {
  colour: 'var(--accent)',
  dash: 'none',
  mark: 'M-3.4 0a3.4 3.4 0 1 0 6.8 0a3.4 3.4 0 1 0-6.8 0',
  hatch: null,
};

const LOOKS: Look[] = [
  FIRST,
  { colour: 'var(--sky-night)', dash: '7 4', mark: 'M-3-3h6v6h-6z', hatch: 45 },
  { colour: 'light-dark(#2c6b4f, #7fc4a0)', dash: '2 4', mark: 'M0-4.2 4.2 3.2h-8.4z', hatch: 135 },
  { colour: 'var(--harm)', dash: '10 4 2 4', mark: 'M0-4.4 4.4 0 0 4.4-4.4 0z', hatch: 0 },
  { colour: 'var(--ink-soft)', dash: '14 5', mark: 'M0 4.2 4.2-3.2h-8.4z', hatch: 90 },
  {
    colour: 'light-dark(#83397f, #dc9ad6)',
    dash: '2 4 2 9',
    mark: 'M-1.4-4h2.8v2.6H4v2.8H1.4V4h-2.8V1.4H-4v-2.8h2.6z',
    hatch: 20,
  },
];

/** The red look, for what goes badly. */
export const HARM = 3;

/** How many series one chart can tell apart. */
export const MOST_SERIES = LOOKS.length;

export function lookOf(index: number): Look {
  return LOOKS[index % LOOKS.length] ?? FIRST;
}

/** Without the points at either end that are 0. */
export function withinReach(points: Point[]): Point[] {
  const reached = ({ y }: Point): boolean => y > 0;
  return points.slice(Math.max(0, points.findIndex(reached)), points.findLastIndex(reached) + 1);
}
