import type { InputOf } from '../../shared/commands/index.ts';
import { FOGS, type Fog, type Grid } from '../../shared/map.ts';
import type { MapListing } from '../../shared/views/maps.ts';
import { capitalised, folded, listed } from '../../shared/words.ts';

export const FOG_OPTIONS: { id: Fog; label: string }[] = FOGS.map((id) => ({ id, label: capitalised(id) }));

export const SHAPE_OPTIONS: { id: Grid['shape']; label: string }[] = [
  { id: 'hex-flat', label: 'Flat hexes' },
  { id: 'hex-pointy', label: 'Pointy hexes' },
  { id: 'square', label: 'Squares' },
];

export function gridOf(shape: Grid['shape'], shift: Grid['shift']): NonNullable<InputOf<'map.configure'>['grid']> {
  return shape === 'square' ? { shape, shift: null } : { shape, shift: shift ?? 'even' };
}

/** For a `select`, whose options cannot be styled. */
export function indented({ name, depth }: MapListing): string {
  return depth === 0 ? name : `${'\u2003'.repeat(depth - 1)}› ${name}`;
}

/** The maps that lead down to this one, the outermost first, and then itself. */
export function trailTo(maps: MapListing[], mapId: number | undefined): MapListing[] {
  const map = maps.find(({ id }) => id === mapId);
  return map ? [...trailTo(maps, map.parent?.mapId), map] : [];
}

/** A word that is in use keeps its spelling, so that “Forest” makes no second terrain. */
export function spelt(typed: string, known: readonly string[]): string {
  return known.find((word) => folded(word) === folded(typed)) ?? typed.trim();
}

/** Says what became of the maps inside a deleted one, from the lists of maps before and after. */
export function deletionNews(map: { id: number; name: string }, before: MapListing[], after: MapListing[]): string {
  const inner = after.filter(({ id }) => before.some((was) => was.id === id && was.parent?.mapId === map.id));
  const heir = inner.find(({ parent }) => parent);
  const loose = inner.filter(({ parent }) => !parent).map(({ name }) => name);
  return [
    `Deleted ${map.name}, with all that was written on it. Undo brings it back.`,
    heir && `${heir.name} takes its place.`,
    loose.length > 0 && `No cell opens into ${listed(loose)} now.`,
  ]
    .filter(Boolean)
    .join(' ');
}
