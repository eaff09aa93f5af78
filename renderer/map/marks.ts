/** A small sign at the edge of a cell: its outline, filled even-odd, and where it stands from the centre. */
export type Mark = { outline: string; x: number; y: number; meaning: string };

const disc = (r: number): string => `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const MARKS = {
  seen: { outline: disc(0.095) + disc(0.058), x: -0.65, y: 0, meaning: 'seen' },
  visited: { outline: disc(0.095), x: -0.65, y: 0, meaning: 'visited' },
  notes: {
    outline: 'M0-.12Q.025-.025.1 0 .025.025 0 .12-.025.025-.1 0-.025-.025 0-.12z',
    x: 0.63,
    y: -0.17,
    meaning: 'notes',
  },
  opens: {
    outline: 'M-.1.12v-.14a.1.1 0 0 1 .2 0v.14zM-.05.085h.1v-.105a.05.05 0 0 0-.1 0z',
    x: 0.63,
    y: 0.17,
    meaning: 'inner map',
  },
  trueMark: { outline: 'M-.12 0-.08-.04-.03.02.08-.11.12-.07-.03.11z', x: -0.54, y: 0.26, meaning: 'true mark' },
  falseMark: {
    outline: 'M0-.04.07-.11.11-.07.04 0 .11.07.07.11 0 .04-.07.11-.11.07-.04 0-.11-.07-.07-.11z',
    x: -0.54,
    y: 0.26,
    meaning: 'false mark',
  },
} satisfies Record<string, Mark>;
