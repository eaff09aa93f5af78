<script lang="ts">
  import type { Condition } from '../../shared/character.ts';
  import { wordLasting } from '../../shared/conditions.ts';
  import { live } from '../backend/live.svelte.ts';

  /** How long a condition has left, in words. */
  let { condition }: { condition: Condition } = $props();
  const isTimed = $derived(condition.until?.kind === 'time');
  const clock = live('clock.view', () => (isTimed ? {} : null));
</script>

{#if !isTimed || clock.value}{wordLasting(condition, clock.value?.time ?? 0)}{/if}
