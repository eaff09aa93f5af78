<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { counted } from '../../../shared/words.ts';

  let { mistakes }: { mistakes: number } = $props();
</script>

{#if mistakes > 0}
  <span role="img" aria-label={counted(mistakes, 'mistake')} title={counted(mistakes, 'mistake')}>
    <TriangleAlert />
  </span>
{/if}

<style>
  span {
    display: flex;
    align-self: center;
    color: var(--harm);
  }
</style>
