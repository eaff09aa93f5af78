import type { InputOf } from '../../shared/commands/index.ts';
import { FOGS, type Fog, type Grid } from '../../shared/map.ts';
import type { MapListing } from '../../shared/views/maps.ts';
import { capitalised, folded } from '../../shared/words.ts';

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
