<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import CopyDialog from './CopyDialog.svelte';

  const backend = useBackend();
  const path = $derived(backend.app?.readOnly ? backend.app.open?.path : undefined);
  let copying = $state(false);
</script>

{#if path}
  <section class="row wrap" aria-label="Read-only">
    <Lock />
    <p class="grow"><b>Read-only.</b> You can look, search, print and export, but change nothing.</p>
    <Button small onclick={() => backend.run('app.open', { path })}>Open for play</Button>
    <Button small onclick={() => (copying = true)}>Carry on in a copy…</Button>
  </section>
  {#if copying}<CopyDialog {path} onclose={() => (copying = false)} />{/if}
{/if}

<style>
  section {
    padding: var(--gap-xs) var(--gap-m);
    border-bottom: 1px solid var(--rule);
    background: var(--accent-wash);
    font-size: var(--text-s);
  }
</style>
