<script lang="ts" generics="Result">
  import type { Snippet } from 'svelte';
  import type { Live } from '../backend/live.svelte.ts';
  import Problem from './Problem.svelte';

  /** Draws a query's answer once there is one, or else why there is none. */
  type Props = { query: Live<Result>; children: Snippet<[Result]> };
  let { query, children }: Props = $props();
</script>

{#if query.value !== undefined}
  {@render children(query.value)}
{:else if query.failure}
  <Problem text={query.failure.message} />
{/if}
