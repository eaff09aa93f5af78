import { stemOf } from '../../file-names.ts';
import { fieldsOf, listOf, numberOf, textOf, type Fields } from '../reading/json.ts';
import type { Companions } from './companions.ts';
import { propertyOf } from './properties.ts';

/** A tile with no `name` goes by its `number`, such as `tile 15`. */
export type TileName = { name: string; number: string; alignment: string };

/** The top four bits flip and turn a tile. */
export const GID_MASK = 0x0fffffff;

export function tileNames(map: Fields, companions: Companions): (gid: number) => TileName {
  const tilesets = listOf(map.tilesets)
    .map(fieldsOf)
    .map((entry) => {
      const source = textOf(entry.source);
      const tileset = source ? companions('tileset', source) : entry;
      return {
        firstGid: numberOf(entry.firstgid, 1),
        // By the file, so that a tile keeps its number whether that was found or not.
        title: stemOf(source) || textOf(tileset.name),
        alignment: textOf(tileset.objectalignment),
        names: namesIn(tileset),
      };
    })
    .sort((a, b) => b.firstGid - a.firstGid);

  return (gid) => {
    const tileset = tilesets.find(({ firstGid }) => firstGid <= gid);
    const id = gid - (tileset?.firstGid ?? 1);
    return {
      name: tileset?.names.get(id) ?? '',
      number: `${(tilesets.length > 1 && tileset?.title) || 'tile'} ${id}`,
      alignment: tileset?.alignment ?? '',
    };
  };
}

function namesIn(tileset: Fields): Map<number, string> {
  const names = new Map<number, string>();
  // A sprite sheet's tiles are often named only by the terrain brushes that paint with them.
  for (const { colors, wangtiles } of listOf(tileset.wangsets).map(fieldsOf)) {
    for (const { tileid, wangid } of listOf(wangtiles).map(fieldsOf)) {
      const name = commonest(listOf(wangid).map((colour) => listOf(colors)[numberOf(colour) - 1]));
      if (name) names.set(numberOf(tileid), name);
    }
  }
  // Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id.
  const oldProperties = fieldsOf(tileset.tileproperties);
  const tiles = Array.isArray(tileset.tiles)
    ? listOf(tileset.tiles).map(fieldsOf)
    : Object.keys({ ...fieldsOf(tileset.tiles), ...oldProperties }).map((id): Fields => ({
        ...fieldsOf(fieldsOf(tileset.tiles)[id]),
        id,
        properties: oldProperties[id],
      }));
  for (const tile of tiles) {
    const name =
      textOf(tile.type) ||
      textOf(tile.class) ||
      propertyOf(tile, ['terrain', 'type', 'name', 'biome']) ||
      stemOf(textOf(tile.image)) ||
      commonest(listOf(tile.terrain).map((corner) => listOf(tileset.terrains)[numberOf(corner, -1)]));
    if (name) names.set(numberOf(tile.id), name);
  }
  return names;
}

function commonest(brushes: unknown[]): string {
  const names = brushes.map((brush) => textOf(fieldsOf(brush).name)).filter(Boolean);
  return [...Map.groupBy(names, (name) => name)].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? '';
}
