<script lang="ts">
  import type { Moon } from '../../shared/calendar.ts';
  import { moonOn } from '../../shared/dates.ts';

  let { moon, day }: { moon: Moon; day: number } = $props();
  const { age, words } = $derived(moonOn(moon, day));

  /** The lit limb, and back along the edge of the shadow, which is half an ellipse. It waxes from the right. */
  const lit = $derived.by(() => {
    const bulge = Math.cos(2 * Math.PI * age);
    return `M0 -7A7 7 0 0 1 0 7A${Math.abs(7 * bulge).toFixed(2)} 7 0 0 ${bulge > 0 ? 0 : 1} 0 -7`;
  });
</script>

<svg viewBox="-8 -8 16 16" width="1em" height="1em" role="img">
  <title>{moon.name}: {words}</title>
  <circle r="7.3" />
  <path d={lit} transform="scale({age > 0.5 ? -1 : 1} 1)" />
</svg>

<style>
  svg {
    flex: none;
  }

  circle {
    fill: light-dark(#4a4660, #15120e);
    stroke: light-dark(#4a4660, #998c77);
    stroke-width: 1;
  }

  path {
    fill: light-dark(#fffcf4, #ece2cf);
  }
</style>
