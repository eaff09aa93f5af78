<script lang="ts">
  let { least = 2 }: { least?: number } = $props();

  const PITCH = 24;
  /** Enough for the tallest page. */
  const LINES = 44;
</script>

<!-- Room to write, as tall as its place allows. Drawn, since printers leave out backgrounds. -->
<div style:flex-basis="{least * PITCH}px">
  <svg aria-hidden="true">
    {#each { length: LINES }, index}
      <line x2="100%" y1={(index + 1) * PITCH - 0.5} y2={(index + 1) * PITCH - 0.5} />
    {/each}
  </svg>
</div>

<style>
  div {
    flex: 1 0;
    contain: size;
    break-before: avoid;
    position: relative;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke: #aaa;
    stroke-width: 0.6;
  }
</style>
