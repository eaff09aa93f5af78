<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import Button from '../ui/Button.svelte';
  import HistoryPanel from './HistoryPanel.svelte';

  let isOpen = $state(false);
  const open = (): void => void (isOpen = true);

  offerCommands(() => [{ label: 'History: go back to any step', key: 'H', group: 'Anywhere', run: open }]);
</script>

<Button look="quiet" icon={History} label="History" title="History (H)" onclick={open} />
{#if isOpen}<HistoryPanel onclose={() => (isOpen = false)} />{/if}
