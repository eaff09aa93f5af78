<script lang="ts">
  import MonitorUp from '@lucide/svelte/icons/monitor-up';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { offerCommands } from '../../keys/registry.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { showPlayers, type Shown } from './desk.svelte.ts';

  /** `what` ends "Show the players …". `shown` is read once the latest typing is saved. */
  type Props = { what: string; shown: () => Shown; worded?: boolean };
  let { what, shown, worded = false }: Props = $props();
  const backend = useBackend();
  const label = $derived(`Show the players ${what}`);

  async function run(): Promise<void> {
    if (await backend.typingSaved()) await showPlayers(backend, shown());
  }

  offerCommands(() => [{ group: 'Players', label, run }]);
</script>

{#if worded}
  <Button small icon={MonitorUp} {label} onclick={run}>Show the players</Button>
{:else}
  <Button small look="quiet" icon={MonitorUp} {label} onclick={run} />
{/if}
