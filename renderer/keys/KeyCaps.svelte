<script lang="ts">
  import { capsOf } from './chords.ts';

  let { chord }: { chord: string } = $props();
  const isMac = navigator.userAgent.includes('Mac');
</script>

<span>
  {#each capsOf(chord, isMac) as cap (cap)}<kbd>{cap}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 0.15rem;
  }

  kbd {
    min-width: 1.6em;
    padding: 0 0.35em;
    border: 1px solid var(--rule-strong);
    border-bottom-width: 2px;
    border-radius: 0.25rem;
    font: inherit;
    font-size: var(--text-s);
    font-weight: 600;
    text-align: center;
  }
</style>
