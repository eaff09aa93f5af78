<script lang="ts">
  import { addCoins, type Coins } from '../../shared/things.ts';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import CoinsInput from './CoinsInput.svelte';

  let { holding }: { holding: HoldingView } = $props();
  const backend = useBackend();
  const load = $derived(holding.load);
  const isOver = $derived(load !== null && load.carried > load.limit);

  /** Sends only what was changed, as an edit of the box beside it may still be on its way. */
  function correct(typed: Coins): Promise<unknown> {
    const changed = Object.keys(addCoins(typed, holding.coins, -1));
    const coins = Object.fromEntries(changed.map((id) => [id, typed[id] ?? 0]));
    return backend.run('things.setCoins', { holder: holding.holder, coins });
  }
</script>

<div class="purse row wrap">
  <div class="row">
    <span class="caption">Purse</span>
    <CoinsInput label="Purse" value={holding.coins} onchange={correct} />
  </div>
  {#if load}
    <p class={['row wrap', { over: isOver }]}>
      <span class="caption">Load</span>
      <span class="bar" aria-hidden="true">
        <span style:width="{Math.min(100, (100 * load.carried) / Math.max(1, load.limit))}%"></span>
      </span>
      <span>{load.carried.toLocaleString('en')} of {load.limit.toLocaleString('en')} {load.unit}</span>
      {#if load.effect ?? isOver}<strong>{load.effect ?? 'Over the limit'}</strong>{/if}
    </p>
  {/if}
</div>

<style>
  .purse {
    justify-content: space-between;
    gap: var(--gap-xs) var(--gap-l);
  }

  p {
    font-size: var(--text-s);
  }

  .bar {
    display: flex;
    width: 4rem;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--rule);
  }

  .bar span {
    background: var(--accent);
  }

  .over {
    --accent: var(--harm);
    color: var(--harm);
  }
</style>
