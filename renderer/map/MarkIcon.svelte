<script lang="ts">
  import type { Mark } from './marks.ts';

  let { mark }: { mark: Mark } = $props();
</script>

<svg viewBox="-0.16 -0.16 0.32 0.32" aria-hidden="true"><path d={mark.outline} fill-rule="evenodd" /></svg>

<style>
  svg {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    fill: currentColor;
  }
</style>
