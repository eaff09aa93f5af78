<script lang="ts">
  import { offerCommands } from '../keys/registry.svelte.ts';
  import ConditionDialog from './ConditionDialog.svelte';

  /** `likeliest` is who is ticked as the dialog opens. */
  let { likeliest }: { likeliest: number[] } = $props();
  let ids = $state.raw<number[] | null>(null);

  offerCommands(() => [{ group: 'Fight', label: 'Give or end a condition…', key: 'C', run: () => (ids = likeliest) }]);
</script>

{#if ids}<ConditionDialog {ids} onclose={() => (ids = null)} />{/if}
