<svelte:options namespace="svg" />

<script lang="ts">
  import { cellName } from '../../shared/cell-names.ts';
  import { centreOf, sameCell } from '../../shared/grid.ts';
  import type { Cell, Grid, Naming } from '../../shared/map.ts';
  import { live } from '../backend/live.svelte.ts';
  import PartyToken from './PartyToken.svelte';

  /** `party` is the cell of the one in hand. The others stand on the saved map `mapId`, if that is given. */
  type Props = { grid: Grid; naming: Naming; scale: number; party: Cell | null; mapId: number | null };
  let { grid, naming, scale, party, mapId }: Props = $props();
  const listing = live('party.list', () => (mapId === null ? null : {}));
  const parties = $derived(listing.value ?? []);
  const others = $derived(
    parties.flatMap(({ id, name, inHand, place }) => (!inHand && place?.mapId === mapId ? [{ id, name, place }] : [])),
  );
  const held = $derived(parties.length > 1 ? parties.find(({ inHand }) => inHand) : undefined);

  /** How many tokens are in that party's cell before it. */
  function rankOf(index: number, cell: Cell): number {
    const before = others.slice(0, index).filter(({ place }) => sameCell(place, cell)).length;
    return before + Number(party !== null && sameCell(party, cell));
  }
</script>

{#each others as { id, name, place }, index (id)}
  <PartyToken
    at={centreOf(grid, place)}
    place={cellName(naming, place)}
    {scale}
    {name}
    rank={rankOf(index, place)}
    idle
  />
{/each}
<!-- Keyed, or the token would glide from one party to the next. -->
{#key held?.id}{#if party}<PartyToken
      at={centreOf(grid, party)}
      place={cellName(naming, party)}
      {scale}
      name={held?.name}
    />{/if}{/key}
