<script lang="ts">
  import type { TrackView } from '../../shared/views/characters.ts';
  import { numeral } from '../../shared/words.ts';

  /** A box for each point, with those already lost struck out. Where boxes cannot show it, a space to write in. */
  let { track }: { track: TrackView } = $props();
  const { label, value, max, rising } = $derived(track);

  const MOST_BOXES = 40;
  const IN_A_GROUP = 5;
  const boxes = $derived(max !== null && max <= MOST_BOXES && value >= 0 && value <= max ? max : 0);
</script>

<div class="track">
  <span class="label">{label}</span>
  <div class="marks">
    <span class="figure">
      {numeral(value)}{#if max !== null}<span class="max">&nbsp;/ {max}</span>{/if}
    </span>
    {#each { length: Math.ceil(boxes / IN_A_GROUP) }, group}
      <span class="group">
        {#each { length: Math.min(IN_A_GROUP, boxes - group * IN_A_GROUP) }, index}
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <rect x="0.5" y="0.5" width="15" height="15" rx="2" />
            {#if group * IN_A_GROUP + index < value === rising}<path class="lost" d="m3.5 3.5 9 9m0-9-9 9" />{/if}
          </svg>
        {/each}
      </span>
    {:else}
      <span class="blank"></span>
    {/each}
  </div>
</div>

<style>
  .label {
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

  .group {
    display: flex;
    gap: 2px;
  }

  svg {
    width: 16px;
    height: 16px;
    fill: none;
    stroke: currentColor;
  }

  .lost {
    stroke-linecap: round;
    stroke-width: 1.5;
  }

  .blank {
    width: 200px;
    height: 22px;
    border: 1px solid;
    border-radius: 2px;
  }
</style>
