<script lang="ts" module>
  /** Half of the window's code, which Run does not wait for. */
  type Parts = typeof import('./later-parts.ts');

  let parts = $state.raw<Parts | 'lost'>();

  export async function loadLaterParts(): Promise<void> {
    parts ??= await import('./later-parts.ts').catch(() => 'lost' as const);
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Problem from '../ui/Problem.svelte';

  let { children }: { children: Snippet<[Parts]> } = $props();
  void loadLaterParts();
</script>

{#if parts === 'lost'}
  <div><Problem text="This could not be loaded. Start Sixwatch again: all that you did is saved." /></div>
{:else if parts}
  {@render children(parts)}
{/if}
