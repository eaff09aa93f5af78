<script lang="ts">
  import type { MapListing } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import AttachFields from './AttachFields.svelte';
  import { problemWith, ruleInput, type Attachment } from './attachment.ts';

  type Props = { tableId: number; maps: MapListing[]; usualMapId: number; ondone: () => void };
  let { tableId, maps, usualMapId, ondone }: Props = $props();
  const backend = useBackend();

  let mapId = $derived(usualMapId);
  let attachment = $state<Attachment>({ scope: null, chance: '' });
  const rules = live('map.rules', () => ({ mapId }));

  async function attach(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const input = ruleInput(mapId, tableId, attachment);
    if (input && !problemWith(attachment) && (await backend.run('map.setRule', input)) !== undefined) ondone();
  }
</script>

<form class="stack" onsubmit={attach}>
  {#if maps.length > 1}
    <Labelled label="Map">
      <select bind:value={mapId} onchange={() => (attachment.scope = null)}>
        {#each maps as map (map.id)}<option value={map.id}>{map.name}</option>{/each}
      </select>
    </Labelled>
  {/if}
  {#if rules.value}<AttachFields
      rules={rules.value}
      value={attachment}
      onchange={(value: Attachment) => (attachment = value)}
    />{/if}
  <Button look="primary" type="submit" disabled={!attachment.scope}>Attach</Button>
</form>

<style>
  form {
    width: 20rem;
  }
</style>
