<script lang="ts">
  import type { PlayerView } from '../../shared/views/player.ts';
  import { tintOf } from '../clock/sky.ts';
  import mark from '../ui/mark.svg';
  import Explored from './Explored.svelte';
  import Hour from './Hour.svelte';
  import Order from './Order.svelte';
  import Rolls from './Rolls.svelte';
  import Showing from './Showing.svelte';

  /** Fills what holds it, and sizes everything by that, so a TV and the GM's preview are laid out alike. */
  let { view, note = '' }: { view: PlayerView; note?: string } = $props();
  const { clock, mapPicture, order, showing } = $derived(view);
  const map = $derived(view.map?.cells.length ? view.map : null);
  const rolls = $derived(view.rolls?.length ? view.rolls : null);

  /** The first has the stage. The next stands at the side, above the rolls. */
  const [large, small] = $derived([showing && 'showing', order && 'order', map && 'map'].filter(Boolean));
  const beside = $derived(small === 'map' && large === 'showing' ? null : small);
</script>

{#snippet part(name: string | null | undefined, compact: boolean)}
  {#if name === 'showing' && showing}
    {#key showing}<Showing {showing} />{/key}
  {:else if name === 'order' && order}
    <Order {order} {compact} />
  {:else if name === 'map' && map}
    <Explored {map} picture={mapPicture} />
  {/if}
{/snippet}

<div class={['screen', { blank: view.blank }]} data-own-scheme>
  {#if view.blank}
    <p class="unseen">The screen is blank.</p>
  {:else}
    <div class="stage" style:--sky={clock ? `var(--sky-${tintOf(clock)})` : 'var(--accent)'}>
      {#if clock && large}<Hour {clock} />{/if}
      <div class="body">
        {#if large}
          <div class="large">{@render part(large, false)}</div>
        {:else if clock}
          <div class="large"><Hour {clock} grand /></div>
        {:else if !rolls}
          <div class="idle">
            <img src={mark} alt="Nothing is shown yet" />
            {#if note}<p role="status">{note}</p>{/if}
          </div>
        {/if}
        {#if beside || rolls}
          <div class={['side', { alone: !large && !clock }]}>
            {#if beside}<div class={beside}>{@render part(beside, true)}</div>{/if}
            {#if rolls}<Rolls {rolls} />{/if}
          </div>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .screen {
    position: absolute;
    inset: 0;
    container: screen / size;
    overflow: hidden;
    background: var(--ground);
    color: var(--ink);
    color-scheme: dark;
    text-align: left;
    user-select: none;
  }

  .blank {
    background: #000;
  }

  .stage {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    height: 100%;
    padding: 0.7em 1.2em 1em;
    background: radial-gradient(90% 60% at 50% -15%, color-mix(in srgb, var(--sky) 16%, transparent), transparent);
    font: min(4cqmin, 2.25cqmax) / 1.2 var(--serif);
    font-variant-numeric: lining-nums tabular-nums;
  }

  .body,
  .side {
    display: flex;
    gap: 1.2em;
    min-height: 0;
  }

  .body {
    flex: 1;
  }

  .large,
  .map {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
  }

  .large {
    flex: 1;
  }

  .side {
    flex: none;
    flex-direction: column;
    gap: 0.6em;
    width: 14.5em;
  }

  .map {
    flex: 0 0 7.5em;
  }

  .map:only-child {
    flex: 1;
  }

  .alone {
    margin: 0 auto;
    font-size: 1.5em;
  }

  .idle {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 1em;
    color: var(--ink-soft);
    font-style: italic;
  }

  img {
    width: 5em;
    opacity: 0.45;
  }

  @container screen (orientation: portrait) {
    .body {
      flex-direction: column;
    }

    .side:not(.alone) {
      width: auto;
      height: 40%;
    }
  }
</style>
