import { sameCell } from '../../shared/grid.ts';
import type { Cell } from '../../shared/map.ts';
import type { HeadStart } from '../../shared/travel.ts';
import type { PartyPlace } from '../../shared/views/maps.ts';
import type { RouteView } from '../../shared/views/travel.ts';
import { live } from '../backend/live.svelte.ts';

/** The quickest route between two cells. It is undefined while it is being found, and never the one found before. */
export function liveRoute(ends: () => { from: PartyPlace; to: Cell; head?: HeadStart | null } | null): {
  readonly value: RouteView | undefined;
} {
  const bare = ({ col, row }: Cell): Cell => ({ col, row });
  const wanted = $derived(ends());
  const head = $derived(wanted?.head ? { meant: wanted.head.meant, done: wanted.head.done } : undefined);
  const route = live('travel.route', () =>
    wanted ? { mapId: wanted.from.mapId, from: bare(wanted.from), to: bare(wanted.to), head } : null,
  );
  const value = $derived(wanted && route.value && sameCell(route.value.to, wanted.to) ? route.value : undefined);
  return {
    get value() {
      return value;
    },
  };
}
