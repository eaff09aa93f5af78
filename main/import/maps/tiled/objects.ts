import { cellAt } from '../../../../shared/grid.ts';
import type { Point } from '../../../../shared/map.ts';
import { boundsOf, cellsInside } from '../geometry.ts';
import { fieldsOf, listOf, numberOf, textOf, type Fields } from '../reading/json.ts';
import type { Sketch } from '../sketch.ts';
import { featureOfName, pathKindOf } from '../terrain-names.ts';
import type { Companions } from './companions.ts';
import type { Layer } from './layers.ts';
import { propertyOf } from './properties.ts';
import { GID_MASK, type TileName } from './tilesets.ts';

type Surroundings = {
  sketch: Sketch;
  toMap: (pixel: Point) => Point;
  nameOf: (gid: number) => TileName;
  companions: Companions;
};

/** A smaller area marks one place. */
const LEAST_REGION = 3;
/** Area times corners, over all regions. Past it, an area marks its middle. */
const REGION_EFFORT = 100_000_000;

/** Lines become paths, named areas regions, and all else labels, features and notes. */
export function drawObjects(layers: Layer[], { sketch, toMap, nameOf, companions }: Surroundings): void {
  let effort = 0;
  for (const layer of layers) {
    for (const own of listOf(layer.fields.objects).map(fieldsOf)) {
      const template = textOf(own.template);
      const object = { ...(template && fieldsOf(companions('template', template).object)), ...own };
      // A template's tile is numbered by a tileset of its own.
      const tile = own.gid === undefined ? undefined : nameOf(numberOf(own.gid) & GID_MASK);
      const outline = outlineOf(object, tile?.alignment).map(({ x, y }) =>
        toMap({ x: x + layer.offset.x, y: y + layer.offset.y }),
      );
      const hidden = layer.hidden || object.visible === false;
      const name = textOf(object.name);
      const type = textOf(object.type) || textOf(object.class) || propertyOf(object, ['type']);
      const text = textOf(fieldsOf(object.text).text);

      if (object.polyline) {
        const kind = [type, name, ...layer.names].map(pathKindOf).find(Boolean) ?? (type.toLowerCase() || 'line');
        sketch.addLine(kind, name.toLowerCase() === kind ? '' : name, outline, hidden);
        continue;
      }

      const { from, to } = boundsOf(outline);
      const middle = cellAt(sketch.grid, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      const feature = [type, tile?.name ?? ''].map(featureOfName).find(Boolean) ?? '';
      const isArea = name !== '' && !text && !feature && !hidden && object.gid === undefined && outline.length > 2;
      if (isArea) effort += (to.x - from.x + 4) * (to.y - from.y + 4) * outline.length;
      const isInReach =
        effort < REGION_EFFORT && Number.isSafeInteger(middle.col * middle.row + middle.col + middle.row);
      const inside =
        isArea && isInReach ? cellsInside(sketch.grid, outline).flatMap((cell) => sketch.at(cell) ?? []) : [];
      if (inside.length >= LEAST_REGION) for (const cell of inside) cell.region = name;
      else sketch.mark(middle, { label: text || name, feature, hidden });
      sketch.mark(middle, { note: propertyOf(object, ['description', 'notes', 'note']), hidden });
      sketch.mark(middle, { note: propertyOf(object, ['secret', 'secrets']), hidden: true });
    }
  }
}

/** In pixels, turned about the object's anchor. */
function outlineOf(object: Fields, alignment = ''): Point[] {
  const angle = (numberOf(object.rotation) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return cornersOf(object, alignment).map(({ x, y }) => ({
    x: numberOf(object.x) + x * cos - y * sin,
    y: numberOf(object.y) + x * sin + y * cos,
  }));
}

function cornersOf(object: Fields, alignment: string): Point[] {
  const points = listOf(object.polyline ?? object.polygon).map(fieldsOf);
  if (points.length > 0) return points.map(({ x, y }) => ({ x: numberOf(x), y: numberOf(y) }));
  const [width, height] = [numberOf(object.width), numberOf(object.height)];
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];

  const anchor =
    object.gid === undefined ? 'topleft' : ['', 'unspecified'].includes(alignment) ? 'bottomleft' : alignment;
  const side = (before: string, after: string): number =>
    anchor.includes(before) ? 1 : anchor.includes(after) ? -1 : 0;
  const [corners, reach] = object.ellipse ? [24, 1] : [4, Math.SQRT2];
  return Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + 0.5) * 2 * Math.PI) / corners;
    return {
      x: ((side('left', 'right') + reach * Math.cos(angle)) * width) / 2,
      y: ((side('top', 'bottom') + reach * Math.sin(angle)) * height) / 2,
    };
  });
}
