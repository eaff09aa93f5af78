<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Button from '../ui/Button.svelte';
  import SearchDialog from './SearchDialog.svelte';

  let searching = $state(false);
  const keys = navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl+K';

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey || event.key.toLowerCase() !== 'k') return;
    if (event.defaultPrevented) return;
    event.preventDefault();
    // Going elsewhere would throw away a form that is half filled in.
    if (!document.querySelector('dialog[open]:not([data-live])')) searching = true;
  }
</script>

<svelte:window {onkeydown} />

<Button look="quiet" icon={Search} label="Search" title="Search ({keys})" onclick={() => (searching = true)} />
{#if searching}<SearchDialog onclose={() => (searching = false)} />{/if}
