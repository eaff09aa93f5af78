<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import type { PlayerOrder } from '../../shared/views/player.ts';
  import { upcoming } from './upcoming.ts';

  let { order, compact }: { order: PlayerOrder; compact: boolean } = $props();

  const ROOM = { compact: 6, large: 8, crowded: 12, columns: 16 };
  const count = $derived(order.fighters.length);
  const { shown, more } = $derived(upcoming(order.fighters, compact ? ROOM.compact : ROOM.columns));
  const setting = $derived(
    compact ? 'compact' : count <= ROOM.large ? 'large' : count <= ROOM.crowded ? 'crowded' : 'columns',
  );
</script>

<section class={setting} aria-label="Turn order">
  <header>
    <h2>{order.round > 0 ? `Round ${order.round}` : 'A fight begins'}</h2>
    {#if more > 0}<p>and {more} more</p>{/if}
  </header>
  <ol style:--rows={Math.ceil(shown.length / 2)}>
    {#each shown as { id, name, ally, health, acting } (id)}
      {const Mark = $derived(acting ? Play : ally ? Shield : Swords)}
      <li class={{ ally, out: health === 'Out' }} aria-current={acting || undefined}>
        <Mark aria-label={acting ? 'To act' : ally ? 'Ally' : 'Foe'} />
        <span class="who clip">{name}</span>
        <span class={['health', { grave: health === 'Badly hurt' }]}>{health}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 0 0.4em 0.3em;
    color: var(--ink-soft);
  }

  h2 {
    color: var(--accent);
    font-size: 1.15em;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  header p {
    font-style: italic;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    padding: 0.17em 0.45em;
    border-bottom: 0.04em solid var(--rule);
  }

  li > :global(svg) {
    color: var(--harm);
    font-size: 0.7em;
  }

  .ally > :global(svg) {
    color: var(--ink-soft);
  }

  .who {
    flex: 1;
    font-weight: 600;
  }

  .health {
    color: var(--ink-soft);
    font-size: 0.75em;
    font-style: italic;
    white-space: nowrap;
  }

  .grave {
    color: var(--harm);
  }

  .out .who {
    color: var(--ink-faint);
    font-weight: 400;
    text-decoration: line-through;
  }

  [aria-current] {
    border-radius: 0.15em;
    background: var(--accent-wash);
    box-shadow: inset 0.14em 0 var(--accent);
  }

  li[aria-current] > :global(svg) {
    color: var(--accent);
    fill: currentColor;
  }

  .large ol {
    font-size: 1.45em;
  }

  .compact {
    font-size: 0.95em;
  }

  .compact h2 {
    font-size: 0.85em;
  }

  .columns ol {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), 2.25em) / 1fr 1fr;
    column-gap: 0.8em;
  }
</style>
