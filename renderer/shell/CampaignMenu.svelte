<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import LogOut from '@lucide/svelte/icons/log-out';
  import { tick } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import BackupsDialog from '../backups/BackupsDialog.svelte';
  import ExportButton from '../exporting/ExportButton.svelte';
  import Button from '../ui/Button.svelte';
  import ErrorLogButton from '../ui/ErrorLogButton.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import mark from '../ui/mark.svg';
  import Popover from '../ui/Popover.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import { useCampaign } from './campaign.ts';
  import TextSizePicker from './TextSizePicker.svelte';
  import ThemePicker from './ThemePicker.svelte';

  const backend = useBackend();
  const campaign = useCampaign();
  const { name, ruleset } = $derived(campaign());
  let browsingBackups = $state(false);
  let emblem = $state<HTMLElement>();

  /** The button that opened the dialog went with the menu, so the focus returns to the menu's own. */
  async function closeBackups(): Promise<void> {
    browsingBackups = false;
    await tick();
    emblem?.closest('button')?.focus();
  }
</script>

<Popover label="Campaign">
  {#snippet trigger(props)}
    <Button {...props} look="quiet" label="Campaign and settings">
      <img bind:this={emblem} src={mark} alt="" /><ChevronDown />
    </Button>
  {/snippet}
  <Labelled label="Campaign">
    <TextInput class="name" value={name} oncommit={(text) => backend.run('campaign.rename', { name: text })} />
  </Labelled>
  <p class="aside path">
    Plays {ruleset.name}. {backend.app?.readOnly ? 'Open read-only, from' : 'Saved as you go, in'}
    {backend.app?.open?.path}
  </p>
  <Button icon={Archive} onclick={() => (browsingBackups = true)}>Backups</Button>
  <h3>Export</h3>
  <ExportButton what="vault">Everything, as Markdown for Obsidian</ExportButton>
  <div class="row">
    <ExportButton what="tables" small>Tables as CSV</ExportButton>
    <ExportButton what="creatures" small>Bestiary as CSV</ExportButton>
  </div>
  <h3>Look</h3>
  <ThemePicker />
  <TextSizePicker />
  <Button icon={LogOut} onclick={() => backend.run('app.close', {})}>Close the campaign</Button>
  <ErrorLogButton look="quiet" small />
</Popover>

{#if browsingBackups}<BackupsDialog path={backend.app?.open?.path} onclose={closeBackups} />{/if}

<style>
  img {
    width: 1.5rem;
    height: 1.5rem;
    margin: 0 -0.2rem;
  }

  h3 {
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  .path {
    width: 20rem;
    max-width: 100%;
    overflow-wrap: anywhere;
  }
</style>
