import { centreOf } from '../../../shared/grid.ts';
import type { Cell, Grid, Point } from '../../../shared/map.ts';
import { counted } from '../../../shared/words.ts';
import { quoted } from '../wording.ts';
import type { ImportedMap } from './format.ts';
import { distance } from './geometry.ts';
import { fieldsOf, listOf, numberOf, textOf, type Fields } from './reading/json.ts';
import { Sketch } from './sketch.ts';
import { featureOfName, meaningOfName } from './terrain-names.ts';

/** The centres of hexes that touch lie √3 apart, and the next nearest 3. */
const TOUCHING = 2;

export function isPerilousShores(root: Fields): boolean {
  const isFromThere = /perilous-shores/i.test(textOf(root.origin));
  return (
    isFromThere ||
    ('hexes' in root && /^(?:even|odd)-[rq]$/.test(textOf(root.layout))) ||
    ('bp' in root && 'hexes' in root)
  );
}

export function readPerilousShores(map: Fields): ImportedMap {
  const layout = textOf(map.layout);
  const sketch = new Sketch({
    shape: layout.endsWith('-q') ? 'hex-flat' : 'hex-pointy',
    shift: layout.startsWith('odd') ? 'odd' : 'even',
  });
  if (!/^(?:even|odd)-[rq]$/.test(layout))
    sketch.warnings.push(`The layout ${quoted(layout)} is unknown, so the grid is a guess.`);
  const hexes = fieldsOf(map.hexes);
  let faults = 0;
  /** An id may name a hex beyond the map's edge. */
  const cellOf = (id: unknown): Cell | null => {
    const [, q, r] = /^q(-?\d{1,5})_r(-?\d{1,5})$/.exec(String(id)) ?? [];
    const hex = fieldsOf(hexes[String(id)]);
    const cell = { col: numberOf(hex.q ?? q, NaN), row: numberOf(hex.r ?? r, NaN) };
    if (Number.isInteger(cell.col) && Number.isInteger(cell.row)) return cell;
    faults++;
    return null;
  };

  for (const [id, hex] of Object.entries(hexes)) {
    const cell = cellOf(id);
    if (cell) drawHex(sketch, cell, fieldsOf(hex));
  }
  const places = new Set(
    Object.values(hexes)
      .flatMap((hex) => [fieldsOf(hex).town, fieldsOf(hex).danger])
      .map((place) => textOf(fieldsOf(place).name)),
  );
  // The largest first, so that a wood on an island keeps its own name.
  const areas = valuesOf(map.features)
    .map(fieldsOf)
    .sort((a, b) => listOf(b.hexes).length - listOf(a.hexes).length);
  for (const area of areas.filter(({ name }) => !places.has(textOf(name)))) {
    for (const place of listOf(area.hexes).map(cellOf)) {
      const cell = place && sketch.at(place);
      if (cell) cell.region = textOf(area.name);
    }
  }

  for (const [kind, routes] of [
    ['road', map.roads],
    ['sea route', map.searoutes],
  ] as const) {
    for (const route of valuesOf(routes)) {
      for (const cells of stretchesOf(sketch.grid, listOf(route).map(cellOf)))
        sketch.addPath({ kind, label: '', cells });
    }
  }
  for (const river of valuesOf(map.rivers).map(fieldsOf)) {
    const edges = listOf(river.channel).flatMap((edge) => {
      const [a, b] = textOf(edge).split(':').map(cellOf);
      return a && b && touch(sketch.grid, a, b) ? [edgeBetween(sketch.grid, a, b)] : [];
    });
    for (const line of chained(edges)) sketch.addLine('river', textOf(river.name), line);
  }

  if (faults > 0) sketch.warnings.push(`Left out ${counted(faults, 'hex number')} that could not be read.`);
  const name = textOf(map.name);
  return { ...sketch.finish('Perilous Shores'), ...(name && { name }) };
}

function drawHex(sketch: Sketch, cell: Cell, hex: Fields): void {
  const source = textOf(hex.terrain);
  const terrain = source ? meaningOfName(source).terrain : 'plains';
  sketch.put({ ...cell, terrain, features: [], label: '', source, ground: source || 'open land' });
  const notesOf = (place: Fields): string =>
    [place.walled === true && 'Walled.', textOf(place.info), textOf(place.link)].filter(Boolean).join('\n');
  if (hex.town) {
    const town = fieldsOf(hex.town);
    sketch.mark(cell, {
      label: textOf(town.name),
      feature: featureOfName(textOf(town.type)) || 'town',
      note: notesOf(town),
    });
  }
  if (hex.danger) {
    const danger = fieldsOf(hex.danger);
    const label = textOf(danger.name);
    sketch.mark(cell, { label, feature: featureOfName(label) || 'cave', note: notesOf(danger) });
  }
}

function valuesOf(collection: unknown): unknown[] {
  return Array.isArray(collection) ? collection : Object.values(fieldsOf(collection));
}

function touch(grid: Grid, a: Cell, b: Cell): boolean {
  const apart = distance(centreOf(grid, a), centreOf(grid, b));
  return apart > 0 && apart < TOUCHING;
}

/** A route is cut wherever it jumps. */
function stretchesOf(grid: Grid, route: (Cell | null)[]): Cell[][] {
  const stretches: Cell[][] = [];
  route.forEach((cell, at) => {
    const before = route[at - 1];
    if (cell && before && touch(grid, before, cell)) stretches.at(-1)?.push(cell);
    else if (cell) stretches.push([cell]);
  });
  return stretches.filter((cells) => cells.length > 1);
}

/** A hex's side is 1 long, and crosses the line between two centres at its middle. */
function edgeBetween(grid: Grid, a: Cell, b: Cell): [Point, Point] {
  const [from, to] = [centreOf(grid, a), centreOf(grid, b)];
  const end = (side: number): Point => ({
    x: (from.x + to.x) / 2 + (side * (from.y - to.y)) / distance(from, to),
    y: (from.y + to.y) / 2 + (side * (to.x - from.x)) / distance(from, to),
  });
  return [end(0.5), end(-0.5)];
}

/** Edges that follow one another, each in either direction, as lines. */
function chained(edges: [Point, Point][]): Point[][] {
  const lines: Point[][] = [];
  const meets = (a: Point | undefined, b: Point): boolean => a !== undefined && distance(a, b) < 0.01;
  for (const [a, b] of edges) {
    const line = lines.at(-1) ?? [];
    if (line.length === 2 && (meets(line[0], a) || meets(line[0], b))) line.reverse();
    if (meets(line.at(-1), a)) line.push(b);
    else if (meets(line.at(-1), b)) line.push(a);
    else lines.push([a, b]);
  }
  return lines;
}
