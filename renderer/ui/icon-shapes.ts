export type IconShape = [tag: string, attributes: Record<string, string>];

/** A shape as the data of a path, unless it has more to it than a stroke. */
function strokeOf([tag, { d = '', cx, cy, r, fill }]: IconShape): string | null {
  if (fill !== undefined) return null;
  // A path's first move counts from the corner, and not from where the one before it ended.
  if (tag === 'path') return d.startsWith('m') ? `M0 0${d}` : d;
  if (tag !== 'circle') return null;
  const half = (across: number): string => `a${r} ${r} 0 0 0 ${across} 0`;
  return `M${Number(cx) - Number(r)} ${cy}${half(2 * Number(r))}${half(-2 * Number(r))}z`;
}

/** The same drawing in fewer elements, each of which costs every row that has the icon. */
export function mergedShapes(shapes: IconShape[]): IconShape[] {
  const d = shapes.map(strokeOf).join('');
  const others = shapes.filter((shape) => strokeOf(shape) === null);
  return d === '' ? others : [['path', { d }], ...others];
}
