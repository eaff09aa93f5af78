<script lang="ts">
  import type { TrackView } from '../../shared/views/characters.ts';
  import { numeral } from '../../shared/words.ts';
  import Boxes from './Boxes.svelte';

  /**
   * A box for each point, with those already lost struck out. Where boxes cannot show it, a space to write in.
   * A `tight` track has small boxes, with its name beside them.
   */
  let { track, tight = false }: { track: TrackView; tight?: boolean } = $props();
  const { label, short, value, max, rising } = $derived(track);

  const MOST_BOXES = 60;
  const WORTHS = [1, 5, 10, 50, 100];

  /** The points that a box stands for. */
  const worth = $derived(
    max && value >= 0 && value <= max ? WORTHS.find((points) => max / points <= MOST_BOXES) : undefined,
  );
  const count = $derived(max && worth ? Math.ceil(max / worth) : 0);
  const lost: [number, number] = $derived(
    rising ? [0, Math.floor(value / (worth ?? 1))] : [Math.ceil(value / (worth ?? 1)), count],
  );
</script>

<div class={{ tight }}>
  {#if !tight}<span class="name label">{label}</span>{/if}
  <div class="marks">
    <span class="figure">
      {#if tight}<span class="label">{short}</span>{/if}
      {numeral(value)}{#if max !== null}<span class="max">&nbsp;/ {max}</span>{/if}
    </span>
    {#if count > 0}
      <Boxes {count} {lost} size={tight ? 12 : 16} />
      {#if worth !== 1}<span class="small">{worth} to a box</span>{/if}
    {:else}
      <span class="blank"></span>
    {/if}
  </div>
</div>

<style>
  .name {
    display: block;
  }

  .marks {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 9px;
  }

  .figure {
    font-size: 18px;
    font-weight: 700;
    line-height: 22px;
  }

  .max {
    font-weight: 400;
  }

  .blank {
    width: 200px;
    height: 22px;
    border: 1px solid;
    border-radius: 2px;
  }

  .tight .marks {
    gap: 3px 6px;
  }

  .tight .figure {
    font-size: 14px;
    line-height: 17px;
  }

  .tight .blank {
    width: 56px;
    height: 16px;
  }
</style>
