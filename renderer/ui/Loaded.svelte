<script lang="ts" generics="Result">
  import type { Snippet } from 'svelte';
  import type { Live } from '../backend/live.svelte.ts';
  import Guarded from './Guarded.svelte';
  import Problem from './Problem.svelte';

  /** Draws a query's answer once there is one, or else why there is none. */
  type Props = { query: Live<Result>; children: Snippet<[Result]> };
  let { query, children }: Props = $props();
</script>

<!-- After a fault of our own, the last answer would pass for the present one. -->
{#if query.value !== undefined && query.failure?.code !== 'internal'}
  <Guarded>{@render children(query.value)}</Guarded>
{:else if query.failure}
  <Problem text={query.failure.message} />
{/if}
