<script lang="ts">
  import { onDestroy } from 'svelte';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import { noting } from './noting.svelte.ts';
  import RulingDialog from './RulingDialog.svelte';
  import RulingList from './RulingList.svelte';

  offerCommands(() => [
    { label: 'Note a ruling', key: 'R', group: 'Anywhere', run: () => (noting.draft = {}) },
    { label: 'List the rulings', key: 'Shift+R', group: 'Anywhere', run: () => (noting.listing = true) },
  ]);

  onDestroy(() => Object.assign(noting, { draft: null, listing: false }));
</script>

{#if noting.listing}<RulingList onclose={() => (noting.listing = false)} />{/if}
{#if noting.draft}<RulingDialog draft={noting.draft} onclose={() => (noting.draft = null)} />{/if}
