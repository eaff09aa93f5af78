<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import FindForm from './FindForm.svelte';

  let { name, text, ondone }: { name: string; text: string; ondone: () => void } = $props();
  const draft = live('loot.read', () => ({ text }));
</script>

{#if draft.value}<FindForm {name} draft={draft.value} {ondone} />{/if}
