<script lang="ts">
  import type { Shortcut } from '../../shared/display.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { buttons = [] }: { buttons?: Shortcut[] } = $props();
  const backend = useBackend();
</script>

{#if buttons.length > 0}
  <span class="shortcuts">
    {#each buttons as { label, hint, ...move }, index (index)}
      <Button small title={hint} onclick={() => backend.run('character.act', move)}>{label}</Button>
    {/each}
  </span>
{/if}

<style>
  span {
    display: var(--shortcuts, inline-flex);
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
  }

  span :global(button) {
    min-height: 1.375rem;
    padding-inline: 0.4rem;
    font-size: var(--text-xs);
  }
</style>
