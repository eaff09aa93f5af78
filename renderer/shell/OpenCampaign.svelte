<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ErrorLogButton from '../ui/ErrorLogButton.svelte';
  import Shell from './Shell.svelte';

  const backend = useBackend();
  const campaign = live('campaign.view', () => ({}));
</script>

{#if campaign.value}
  <Shell campaign={campaign.value} />
{:else if campaign.failure}
  <main>
    <Empty icon={TriangleAlert} title="This campaign cannot be shown" text={campaign.failure.message}>
      <Button look="primary" onclick={() => backend.run('app.close', {})}>Close the campaign</Button>
      <ErrorLogButton />
    </Empty>
  </main>
{/if}

<style>
  main {
    display: flex;
    min-height: 100vh;
  }
</style>
