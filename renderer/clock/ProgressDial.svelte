<script lang="ts">
  import type { ProgressView } from '../../shared/views/clock.ts';
  import { useBackend } from '../backend/backend.svelte.ts';

  /** A click fills a segment, and with Shift empties one. */
  let { progress }: { progress: ProgressView } = $props();
  const { id, name, segments, filled } = $derived(progress);
  const backend = useBackend();

  function rim(index: number): string {
    const angle = (2 * Math.PI * index) / segments;
    return `${(15 * Math.sin(angle)).toFixed(2)} ${(-15 * Math.cos(angle)).toFixed(2)}`;
  }
</script>

<button
  aria-label="Tick {name}, {filled} of {segments}"
  title="Click to fill a segment, Shift-click to empty one"
  onclick={({ shiftKey }) => backend.run('progress.tick', { id, by: shiftKey ? -1 : 1 })}
>
  <svg viewBox="-16 -16 32 32" aria-hidden="true">
    {#each { length: segments }, index}
      <path class={{ filled: index < filled }} d="M0 0L{rim(index)}A15 15 0 0 1 {rim(index + 1)}Z" />
    {/each}
    <circle r="15" />
  </svg>
</button>

<style>
  button {
    display: flex;
    flex: none;
    border-radius: 50%;
  }

  svg {
    width: 2.125rem;
    height: 2.125rem;
  }

  path {
    fill: var(--raised);
    stroke: var(--rule-strong);
    stroke-linejoin: round;
    stroke-width: 0.8;
  }

  .filled {
    fill: var(--accent);
    stroke: var(--raised);
  }

  circle {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.3;
  }

  button:hover circle {
    stroke: var(--ink);
  }
</style>
