<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import { onMount } from 'svelte';
  import { MINUTES_BETWEEN_BACKUPS, type BackedUpCampaign } from '../../shared/views/backups.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Problem from '../ui/Problem.svelte';
  import CampaignBackups from './CampaignBackups.svelte';

  /** Shows the backups of the campaign at `path`, or without one, of all campaigns. */
  let { path, onclose }: { path?: string; onclose: () => void } = $props();
  const backend = useBackend();
  let campaigns = $state.raw<BackedUpCampaign[]>();
  let picked = $state<string>();
  let problem = $state('');
  const shown = $derived(path ?? picked ?? campaigns?.[0]?.path);

  onMount(async () => {
    if (path !== undefined) return;
    const outcome = await backend.read('backup.campaigns', {});
    if (outcome.kind === 'done') campaigns = outcome.result;
    if (outcome.kind === 'failed') problem = outcome.failure.message;
  });
</script>

<Dialog title="Backups" width={campaigns?.length ? '58rem' : '42rem'} {onclose}>
  {#if problem}
    <Problem text={problem} />
  {:else if shown !== undefined}
    <div class={{ panes: campaigns, both: campaigns }}>
      {#if campaigns}
        <ul aria-label="Campaigns">
          {#each campaigns as campaign (campaign.path)}
            <ListItem
              name={campaign.name}
              detail="{campaign.missing ? 'Not found · ' : ''}{campaign.path.split(/[/\\]/).at(-1)}"
              chosen={campaign.path === shown}
              onclick={() => (picked = campaign.path)}
            />
          {/each}
        </ul>
      {/if}
      {#key shown}<CampaignBackups path={shown} onrestored={onclose} />{/key}
    </div>
  {:else if campaigns}
    <Empty
      icon={Archive}
      title="No backups yet"
      text="Open or begin a campaign. Sixwatch backs it up every {MINUTES_BETWEEN_BACKUPS} minutes of play, and when you close it."
    />
  {/if}
</Dialog>

<style>
  .both {
    display: grid;
    grid-template-columns: 15rem minmax(0, 1fr);
    align-items: start;
    gap: var(--gap-xl);
    min-height: 26rem;
  }
</style>
