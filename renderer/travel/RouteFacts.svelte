<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import type { RouteView } from '../../shared/views/travel.ts';
  import { counted, duration, listed } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';

  let { route }: { route: RouteView | undefined } = $props();
  const arrival = live('travel.arrival', () =>
    route?.kind === 'found' && route.cells[0] ? { next: route.cells[0], footings: route.footings } : null,
  );
</script>

<div class="grow">
  {#if route?.kind === 'none'}
    <p class="row none"><Ban />{route.because}</p>
  {:else if route && arrival.value}
    {const { seconds, at, camping } = $derived(arrival.value)}
    <p>
      Arrives <b>{camping?.at ?? at}</b>{camping ? `, after ${counted(camping.nights, 'night')} in camp` : ''}
    </p>
    <p class="aside clip" title={route.through.length > 0 ? `By ${listed(route.through)}` : undefined}>
      {route.cells.length > 1 ? `${counted(route.cells.length, 'cell')} · ` : ''}{duration(seconds)} of travel{camping
        ? ` · ${at} with no rest`
        : ''}
    </p>
  {:else}
    <p class="aside">Finding the route…</p>
  {/if}
</div>

<style>
  div {
    align-content: center;
    min-height: 2.35rem;
  }

  .none {
    color: var(--harm);
  }
</style>
