<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileText from '@lucide/svelte/icons/file-text';
  import Image from '@lucide/svelte/icons/image';
  import Printer from '@lucide/svelte/icons/printer';
  import Users from '@lucide/svelte/icons/users';
  import type { Audience, MapView } from '../../shared/views/map-views.ts';
  import { useBackend, type Outcome } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { download } from '../ui/download.ts';
  import Popover from '../ui/Popover.svelte';
  import { stillScene, wholePng } from './still.ts';

  let { mapId }: { mapId: number } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const maps = live('map.list', () => ({}));
  const isRooms = $derived(maps.value?.find(({ id }) => id === mapId)?.isRooms ?? false);
  let working = $state(false);

  function resultOf<Result>(outcome: Outcome<Result>): Result {
    if (outcome.kind === 'done') return outcome.result;
    throw new Error(outcome.kind === 'failed' ? outcome.failure.message : 'Nothing was exported.');
  }

  async function savePng(map: MapView, audience: Audience): Promise<void> {
    const { extent, name } = map;
    if (!extent) throw new Error(`${name} has no cells to draw.`);
    const scene = await stillScene(backend, { ...map, extent }, { audience, look: 'light' });
    download(`${name} (${audience === 'gm' ? 'GM' : 'players'}).png`, await wholePng(scene));
  }

  async function saveText({ id, name }: MapView): Promise<void> {
    const { text, warnings } = resultOf(await backend.read('map.asTextMapper', { mapId: id }));
    download(`${name}.txt`, new Blob([text], { type: 'text/plain' }));
    if (warnings.length > 0) backend.notice = { tone: 'news', text: warnings.join(' ') };
  }

  async function save(write: (map: MapView) => Promise<void>, close: () => void): Promise<void> {
    working = true;
    try {
      await write(resultOf(await backend.read('map.view', { mapId })));
    } catch (error) {
      backend.notice = { tone: 'failure', text: error instanceof Error ? error.message : String(error) };
    }
    working = false;
    close();
  }
</script>

<Popover label="Export the map" align="end">
  {#snippet trigger(props)}<Button {...props} look="quiet" icon={Download} label="Export or print the map" />{/snippet}
  {#snippet children(close)}
    <fieldset disabled={working}>
      {#if !isRooms}
        <Button look="quiet" icon={Image} onclick={() => save((map) => savePng(map, 'gm'), close)}>
          The GM’s map as PNG
        </Button>
        <Button look="quiet" icon={Users} onclick={() => save((map) => savePng(map, 'players'), close)}>
          The players’ map as PNG
        </Button>
        <Button look="quiet" icon={FileText} onclick={() => save(saveText, close)}>Text Mapper text</Button>
      {/if}
      <Button look="quiet" icon={Printer} onclick={() => screens.go('Print', mapId)}>Print…</Button>
    </fieldset>
    {#if working}<p class="aside" role="status">Drawing the map…</p>{/if}
  {/snippet}
</Popover>

<style>
  fieldset {
    display: grid;
    margin: calc(-1 * var(--gap-s));
  }

  fieldset :global(button) {
    justify-content: start;
  }
</style>
