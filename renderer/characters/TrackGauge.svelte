<script lang="ts">
  /** How full a track is: a pip for each point while they can be counted at a glance, and otherwise a bar. */
  type Props = { value: number; max: number; rising: boolean };
  let { value, max, rising }: Props = $props();

  const MOST_PIPS = 10;
  const share = $derived(max > 0 ? Math.min(1, Math.max(0, value / max)) : 0);
</script>

<span class={['gauge', { low: rising || share <= 1 / 3 }]} aria-hidden="true">
  {#if max <= MOST_PIPS}
    {#each { length: max }, index}<span class={['part', { full: index < value }]}></span>{/each}
  {:else}
    <span class="part"><span class="full" style:width="{share * 100}%"></span></span>
  {/if}
</span>

<style>
  .gauge {
    display: flex;
    gap: 2px;
    height: 0.4rem;
  }

  .part {
    display: flex;
    flex: 1;
    border-radius: 1px;
    background: var(--rule);
  }

  .full {
    border-radius: 1px;
    background: var(--accent);
  }

  .low .full {
    background: var(--harm);
  }
</style>
