import type { Fields } from '../reading/json.ts';
import { all, first, type Element } from '../reading/xml.ts';

/** Tiled's XML, given the shape of its JSON, so that one reader serves both. Numbers stay as text. */
export function mapFromXml(map: Element): Fields {
  return { ...common(map), tilesets: all(map, 'tileset').map(tilesetFromXml), layers: layersIn(map) };
}

export function tilesetFromXml(tileset: Element): Fields {
  return {
    ...common(tileset),
    tiles: all(tileset, 'tile').map((tile) => ({
      ...common(tile),
      image: first(tile, 'image')?.attributes.source,
      terrain: tile.attributes.terrain?.split(','),
    })),
    terrains: all(tileset, 'terraintypes', 'terrain').map(common),
    wangsets: all(tileset, 'wangsets', 'wangset').map((set) => ({
      colors: all(set, 'wangcolor').map(common),
      wangtiles: all(set, 'wangtile').map(({ attributes: { tileid, wangid } }) => ({
        tileid,
        wangid: wangid?.split(','),
      })),
    })),
  };
}

export function templateFromXml(template: Element): Fields {
  return { object: all(template, 'object').map(objectFromXml)[0] };
}

function layersIn(parent: Element): Fields[] {
  return parent.children.flatMap<Fields>((layer) => {
    if (layer.name === 'group') return { ...common(layer), layers: layersIn(layer) };
    if (layer.name === 'objectgroup') return { ...common(layer), objects: all(layer, 'object').map(objectFromXml) };
    if (layer.name === 'imagelayer') return { ...common(layer), image: first(layer, 'image')?.attributes.source };
    const data = first(layer, 'data');
    if (layer.name !== 'layer' || !data) return [];
    const tilesIn = (holder: Element): unknown =>
      data.attributes.encoding ? holder.text : all(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
    const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) }));
    return { ...common(layer), ...data.attributes, ...(chunks.length > 0 ? { chunks } : { data: tilesIn(data) }) };
  });
}

function objectFromXml(object: Element): Fields {
  const shapes = object.children.flatMap(({ name, attributes, text }): [string, unknown][] => {
    if (name === 'text') return [[name, { text }]];
    if (name === 'ellipse') return [[name, true]];
    if (name !== 'polygon' && name !== 'polyline') return [];
    const pairs = (attributes.points ?? '').trim().split(/\s+/);
    return [[name, pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }))]];
  });
  return { ...common(object), ...Object.fromEntries(shapes) };
}

function common(element: Element): Fields {
  const { visible } = element.attributes;
  const properties = propertiesOf(element);
  return {
    ...element.attributes,
    ...(visible && { visible: visible !== '0' }),
    ...(properties.length > 0 && { properties }),
  };
}

function propertiesOf(element: Element): { name: string; value: unknown }[] {
  return all(element, 'properties', 'property').map((property) => {
    const { name = '', type, value = property.text } = property.attributes;
    if (type !== 'class') return { name, value: !type || type === 'string' ? value : null };
    return { name, value: Object.fromEntries(propertiesOf(property).map((member) => [member.name, member.value])) };
  });
}
