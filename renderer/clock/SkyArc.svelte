<script lang="ts">
  import type { ClockView } from '../../shared/views/clock.ts';
  import { duration } from '../../shared/words.ts';
  import MoonFace from './MoonFace.svelte';
  import { throughLight, type Sky } from './sky.ts';

  /** The sun crosses it by day, and the moon by night. */
  let { clock }: { clock: Sky & Pick<ClockView, 'day'> & Partial<Pick<ClockView, 'calendar'>> } = $props();
  const angle = $derived(Math.PI * throughLight(clock));
  const moon = $derived(clock.calendar?.moons[0]);
</script>

<svg viewBox="-25 -23 50 30" role="img">
  <title>{clock.night ? 'Sunrise' : 'Sunset'} in {duration(clock.lightChangesIn)}</title>
  <path class="course" d="M-18 0A18 16 0 0 1 18 0" />
  <path d="M-25 0H25" />
  <g transform="translate({-18 * Math.cos(angle)} {-16 * Math.sin(angle)})">
    {#if !clock.night}
      <circle r="3.4" />
      {#each [0, 45, 90, 135] as turned (turned)}<path d="M-6.5 0H-5M5 0H6.5" transform="rotate({turned})" />{/each}
    {:else if moon}
      <g class="moon" transform="translate(-6 -6)"><MoonFace {moon} day={clock.day} /></g>
    {:else}
      <path class="crescent" d="M1 -5A5 5 0 1 0 5 1.5A4.4 4.4 0 0 1 1 -5" />
    {/if}
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: 2.9rem;
    height: 1.75rem;
    fill: none;
    stroke: var(--sky);
    stroke-linecap: round;
    stroke-width: 1.2;
  }

  .course {
    opacity: 0.6;
    stroke-dasharray: 0.5 3;
  }

  circle,
  .crescent {
    fill: var(--sky);
  }

  .moon {
    stroke: none;
    font-size: 12px;
  }
</style>
