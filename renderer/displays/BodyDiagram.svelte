<script lang="ts">
  import type { BodyPart } from '../../shared/display.ts';

  let { parts }: { parts: BodyPart[] } = $props();
  const marked = $derived([
    ...new Map(parts.filter(({ marks }) => marks.length > 0).map((part) => [part.label, part])).values(),
  ]);
</script>

<div class="row">
  <svg viewBox="-2 -2 104 104" aria-hidden="true">
    {#each parts as { label, x, y, rx, ry, angle = 0, marks }, index (index)}
      <ellipse class={{ hurt: marks.length > 0 }} cx={x} cy={y} {rx} {ry} transform="rotate({angle} {x} {y})">
        <title>{label}</title>
      </ellipse>
    {/each}
    {#each marked as { label, x, y, marks } (label)}<text {x} {y}>{marks.join(' ')}</text>{/each}
  </svg>
  <ul>
    {#each marked as { label, marks } (label)}
      <li>{label}: <strong>{marks.join(', ')}</strong></li>
    {/each}
  </ul>
</div>

<style>
  div {
    gap: var(--gap-m);
  }

  svg {
    flex: none;
    width: 9rem;
    height: 9rem;
    overflow: visible;
  }

  ellipse {
    fill: var(--raised);
    stroke: var(--rule-strong);
    stroke-width: 0.8;
  }

  .hurt {
    fill: color-mix(in srgb, var(--harm) 35%, var(--raised));
    stroke: var(--harm);
    stroke-width: 1.4;
  }

  text {
    dominant-baseline: central;
    fill: var(--ink);
    font: 700 9px var(--sans);
    paint-order: stroke;
    stroke: var(--raised);
    stroke-width: 2.5;
    text-anchor: middle;
  }
</style>
