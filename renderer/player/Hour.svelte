<script lang="ts">
  import { HOURLY_DAY } from '../../shared/days.ts';
  import type { PlayerClock } from '../../shared/views/player.ts';
  import { capitalised, hourAndMinute } from '../../shared/words.ts';
  import SkyArc from '../clock/SkyArc.svelte';

  /** A `grand` one has the stage to itself. */
  let { clock, grand = false }: { clock: PlayerClock; grand?: boolean } = $props();

  /** More would not be counted at a glance. */
  const MOST_PIPS = 12;
  const hourly = $derived(clock.parts.join() === HOURLY_DAY.parts.map(({ name }) => name).join());
  const part = $derived(hourly ? hourAndMinute(clock.timeOfDay) : capitalised(clock.parts[clock.partIndex] ?? ''));
</script>

<section class={{ grand }} aria-label="Time of day">
  <span class="sky"><SkyArc {clock} /></span>
  <p class="part clip">{part}</p>
  <p class="date clip">{clock.date}</p>
  {#if clock.parts.length <= MOST_PIPS}
    <span class="pips" aria-hidden="true">
      {#each clock.parts.keys() as index (index)}
        <i class={{ past: index < clock.partIndex, now: index === clock.partIndex }}></i>
      {/each}
    </span>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.7em;
    padding-bottom: 0.3em;
    border-bottom: 0.14em double var(--rule-strong);
  }

  section .sky > :global(svg) {
    display: block;
    width: 3.7em;
    height: 2.2em;
  }

  p {
    max-width: 100%;
  }

  .part {
    color: var(--sky);
    font-size: 1.7em;
    font-weight: 600;
  }

  .date {
    flex: 1;
    padding-top: 0.25em;
    color: var(--ink-soft);
    font-size: 1.2em;
    font-style: italic;
  }

  .pips {
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding-inline: 0.3em;
  }

  i {
    width: 0.5em;
    height: 0.5em;
    border: 0.07em solid var(--rule-strong);
    rotate: 45deg;
  }

  .past {
    background: var(--rule-strong);
  }

  .now {
    border-color: var(--sky);
    background: var(--sky);
    scale: 1.45;
  }

  .grand {
    flex-direction: column;
    justify-content: center;
    gap: 0.1em;
    border: 0;
    font-size: 2.1em;
  }

  .grand .sky {
    font-size: 1.8em;
  }

  .grand .sky > :global(svg) {
    stroke-width: 0.55;
  }

  .grand .date {
    flex: none;
    padding: 0 0.2em 0.7em;
    font-size: 0.85em;
  }

  .grand .pips {
    font-size: 0.6em;
  }
</style>
