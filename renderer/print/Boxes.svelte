<script lang="ts">
  /** Boxes to tick, in fives. Those from `lost[0]` up to `lost[1]` are struck out. Its parent wraps the groups. */
  type Props = { count: number; lost?: [number, number]; size?: number };
  let { count, lost = [0, 0], size = 16 }: Props = $props();

  const IN_A_GROUP = 5;
  const pitch = $derived(size + 2);
</script>

{#each { length: Math.ceil(count / IN_A_GROUP) }, group}
  {const length = $derived(Math.min(IN_A_GROUP, count - group * IN_A_GROUP))}
  <svg width={length * pitch - 2} height={size} aria-hidden="true">
    {#each { length }, index}
      {const at = $derived(group * IN_A_GROUP + index)}
      <rect x={index * pitch + 0.5} y="0.5" width={size - 1} height={size - 1} rx="2" />
      {#if at >= lost[0] && at < lost[1]}
        <path class="lost" d="M{index * pitch + 3} 3l{size - 6} {size - 6}m0 {6 - size}l{6 - size} {size - 6}" />
      {/if}
    {/each}
  </svg>
{/each}

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
  }

  .lost {
    stroke-linecap: round;
    stroke-width: 1.5;
  }
</style>
