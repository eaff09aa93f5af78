<script lang="ts">
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { Lifting } from '../../shared/map.ts';
  import type { MapView } from '../../shared/views/map-views.ts';
  import type { MapListing } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import ImportButton from '../import/ImportButton.svelte';
  import PictureDialog from '../picture/PictureDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import NumberingFields from './NumberingFields.svelte';
  import { deletionNews, gridOf, SHAPE_OPTIONS } from './words.ts';

  let { map }: { map: MapView } = $props();
  const backend = useBackend();

  const { id: mapId, grid, naming, extent } = $derived(map);
  const isRooms = $derived(naming.style === 'rooms');
  // Not “odd” and “even”, as the printed numbers may start anywhere.
  const shifts = $derived.by(() => {
    const isFlat = grid.shape === 'hex-flat';
    const first = (isFlat ? extent?.from.col : extent?.from.row) ?? 0;
    const [pushed, plain] = first % 2 === 0 ? (['even', 'odd'] as const) : (['odd', 'even'] as const);
    return [
      { id: plain, label: isFlat ? 'First column high' : 'First row to the left' },
      { id: pushed, label: isFlat ? 'First column low' : 'First row to the right' },
    ];
  });
  const liftings: { id: Lifting; label: string }[] = $derived([
    { id: 'cell', label: isRooms ? 'For the party’s room' : 'For the party’s cell' },
    ...(isRooms ? [] : [{ id: 'neighbours' as const, label: 'Its neighbours too' }]),
    { id: 'hand', label: 'Only by hand' },
  ]);
  let refitting = $state(false);

  function configure(change: Omit<InputOf<'map.configure'>, 'mapId'>): void {
    void backend.run('map.configure', { mapId, ...change });
  }

  async function listing(): Promise<MapListing[]> {
    const outcome = await backend.read('map.list', {});
    return outcome.kind === 'done' ? outcome.result : [];
  }

  async function remove(): Promise<void> {
    const { id, name } = map;
    const before = await listing();
    if ((await backend.run('map.delete', { mapId: id })) === undefined) return;
    backend.notice = { tone: 'news', text: deletionNews({ id, name }, before, await listing()) };
  }
</script>

{#if !isRooms}
  <section class="stack">
    <h3>Grid</h3>
    {#if map.picture}
      <div><Button icon={Crosshair} onclick={() => (refitting = true)}>Fit the grid to the picture</Button></div>
    {:else}
      <Segmented
        label="Grid"
        value={grid.shape}
        options={SHAPE_OPTIONS}
        onchange={(shape) => configure({ grid: gridOf(shape, grid.shift) })}
      />
      {#if grid.shift}
        <Segmented
          label="Offset"
          value={grid.shift}
          options={shifts}
          onchange={(shift) => configure({ grid: gridOf(grid.shape, shift) })}
        />
      {/if}
    {/if}
  </section>
  {#if extent}
    <section class="stack">
      <h3>Numbering</h3>
      <NumberingFields {mapId} {naming} {extent} />
    </section>
  {/if}
{/if}
<section class="stack">
  <h3>Fog lifts</h3>
  <Segmented label="Fog lifts" value={map.lifting} options={liftings} onchange={(lifting) => configure({ lifting })} />
  <div><Button icon={CloudFog} onclick={() => backend.run('map.resetFog', { mapId })}>Reset the fog</Button></div>
</section>
<div class="ends row">
  {#if !isRooms}<ImportButton into={mapId} />{/if}
  <Button icon={Trash} onclick={remove}>Delete the map</Button>
</div>

{#if refitting}<PictureDialog {mapId} onclose={() => (refitting = false)} ondone={() => (refitting = false)} />{/if}

<style>
  section {
    gap: var(--gap-s);
    padding-bottom: var(--gap-s);
  }

  .ends {
    justify-content: space-between;
    padding-top: var(--gap-l);
    border-top: 1px solid var(--rule);
  }
</style>
