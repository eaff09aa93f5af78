import { cellAt } from '../../../../shared/grid.ts';
import type { Point } from '../../../../shared/map.ts';
import { counted } from '../../../../shared/words.ts';
import { listed, quoted } from '../../wording.ts';
import { curve } from '../geometry.ts';
import { withoutHtml } from '../reading/html.ts';
import { numberOf } from '../reading/json.ts';
import { all, first, type Element } from '../reading/xml.ts';
import type { Mark, Sketch } from '../sketch.ts';
import { featureOfName, pathKindOf } from '../terrain-names.ts';

/** Since 2025 a name starts with its set of icons, as in `Classic/Flat Farmland`. */
export function withoutPack(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

/** Features, labels, notes and shapes. What lies on a layer that is switched off counts as the GM's alone. */
export function drawThings(map: Element, sketch: Sketch, toMap: (pixel: Point) => Point): void {
  const switchedOff = all(map, 'maplayer').filter(({ attributes }) => attributes.isVisible === 'false');
  const hiddenLayers = new Set(switchedOff.map(({ attributes }) => attributes.name));
  const isHidden = ({ attributes }: Element): boolean =>
    attributes.isGMOnly === 'true' || hiddenLayers.has(attributes.mapLayer);
  const level = first(map, 'tiles')?.attributes.viewLevel;
  const otherLevels = new Set<string>();
  const noteLevel = (viewLevel: string | undefined): void => {
    if (viewLevel && viewLevel !== level) otherLevels.add(quoted(viewLevel));
  };
  const mark = (thing: Element, what: Mark): void => {
    const [viewLevel, x, y] = thing.attributes.key?.split(',') ?? [];
    const place = first(thing, 'location')?.attributes ?? { viewLevel, x, y };
    if (place.x === undefined) return;
    noteLevel(place.viewLevel);
    sketch.mark(cellAt(sketch.grid, toMap({ x: numberOf(place.x), y: numberOf(place.y) })), what);
  };

  const hiddenFeatures = new Set<string | undefined>();
  for (const feature of all(map, 'features', 'feature')) {
    const type = withoutPack(feature.attributes.type ?? '');
    const icon = { feature: featureOfName(type) || type.toLowerCase(), hidden: isHidden(feature) };
    const label = first(feature, 'label');
    const isNameSecret = label && isHidden(label) && !icon.hidden;
    mark(feature, { ...icon, label: isNameSecret ? '' : (label?.text ?? '') });
    if (isNameSecret) mark(feature, { label: label.text, hidden: true });
    if (icon.hidden && feature.attributes.uuid) hiddenFeatures.add(feature.attributes.uuid);
  }
  for (const label of all(map, 'labels', 'label')) mark(label, { label: label.text, hidden: isHidden(label) });
  for (const note of all(map, 'notes', 'note')) {
    const parts = [note.attributes.title?.trim(), withoutHtml(first(note, 'notetext')?.text ?? '')];
    mark(note, {
      note: parts.filter(Boolean).join('\n'),
      hidden: isHidden(note) || hiddenFeatures.has(note.attributes.parent),
    });
  }

  let areas = 0;
  for (const shape of all(map, 'shapes', 'shape')) {
    const kind = kindOf(shape);
    noteLevel(shape.attributes.currentShapeViewLevel);
    if (!kind) areas++;
    else for (const line of linesOf(shape)) sketch.addLine(kind, '', line.map(toMap), isHidden(shape));
  }
  if (areas > 0) sketch.warnings.push(`Left out ${counted(areas, 'shape')} that no tag calls a road, river or border.`);
  if (otherLevels.size > 0) {
    sketch.warnings.push(
      `Some things were placed on the level ${listed([...otherLevels])}, and may stand in the wrong cells.`,
    );
  }
}

/** Empty for a shape that is no line. A blue line without tags is taken for a river. */
function kindOf({ attributes: { type = 'Path', tags = '', strokeColor = '' } }: Element): string {
  if (type !== 'Path') return type === 'Polygon' ? pathKindOf(tags) : '';
  const [red = 0, green = 0, blue = 0] = strokeColor.split(',').map(Number);
  const isBlue = blue > red + 0.2 && blue >= green;
  return pathKindOf(tags) || tags.trim().toLowerCase() || (isBlue ? 'river' : 'line');
}

/** A point of type `m` starts a new line, and one of type `c` ends a curve. */
function linesOf(shape: Element): Point[][] {
  const lines: Point[][] = [];
  const point = (x?: string, y?: string): Point => ({ x: numberOf(x), y: numberOf(y) });
  for (const {
    attributes: { type, x, y, cx1, cy1, cx2, cy2 },
  } of all(shape, 'p')) {
    if (x === undefined || y === undefined) continue;
    const line = lines.at(-1);
    const from = line?.at(-1);
    if (!line || !from || type === 'm') lines.push([point(x, y)]);
    else if (type === 'c' && cx1 && cx2) line.push(...curve(from, point(cx1, cy1), point(cx2, cy2), point(x, y)));
    else line.push(point(x, y));
  }
  return shape.attributes.type === 'Polygon' ? lines.map((line) => [...line, ...line.slice(0, 1)]) : lines;
}
