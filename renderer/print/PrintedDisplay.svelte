<script lang="ts">
  import type { Display } from '../../shared/display.ts';
  import DisplayBody from '../displays/DisplayBody.svelte';

  let { display }: { display: Display } = $props();
</script>

<div class={display.kind}><DisplayBody {display} onPaper /></div>

<style>
  div {
    --accent: #bbb;
    --accent-wash: #eee;
    print-color-adjust: exact;
  }

  div:not(.list, .facts, .ladder) {
    break-inside: avoid;
  }

  div :global(.steps) {
    white-space: normal;
  }

  div :global(dt) {
    max-width: 60%;
  }
</style>
