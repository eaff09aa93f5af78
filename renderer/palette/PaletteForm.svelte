<script lang="ts">
  import NewMapDialog from '../atlas/NewMapDialog.svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import BackupsDialog from '../backups/BackupsDialog.svelte';
  import NewCharacterDialog from '../characters/NewCharacterDialog.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import NewCampaignDialog from '../start/NewCampaignDialog.svelte';
  import type { Form } from './standing-commands.ts';

  let { form, onclose }: { form: Form; onclose: () => void } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const everyone = live('creature.names', () => ({}));
</script>

{#if form === 'map'}
  <NewMapDialog {onclose} />
{:else if form === 'campaign'}
  {#if backend.app}<NewCampaignDialog app={backend.app} {onclose} />{/if}
{:else if form === 'backups'}
  <BackupsDialog path={backend.app?.open?.path} {onclose} />
{:else if everyone.value}
  <NewCharacterDialog
    role={form}
    everyone={everyone.value}
    oncreated={(id) => screens.go(form === 'pc' ? 'Party' : 'Bestiary', id)}
    {onclose}
  />
{/if}
