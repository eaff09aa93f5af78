<script lang="ts">
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { findMaps, type FoundMap } from './files.ts';
  import MapCanvas from './MapCanvas.svelte';

  type Props = { files: File[]; onchoose: () => void; onimported: (mapId: number) => void; onclose: () => void };
  let { files, onchoose, onimported, onclose }: Props = $props();
  const backend = useBackend();

  let found = $state.raw<{ maps: FoundMap[]; refusals: string[] }>();
  let map = $derived(found?.maps[0]);
  let name = $derived(map?.preview.name ?? '');
  let refusal = $state<string | null>(null);
  let importing = $state(false);

  $effect(() => {
    let outdated = false;
    found = undefined;
    refusal = null;
    void findMaps(backend, files).then((result) => {
      if (!outdated) found = result;
    });
    return () => (outdated = true);
  });

  async function importMap(): Promise<void> {
    if (!map || importing) return;
    importing = true;
    const outcome = await backend.attempt('map.import', { ...map.files, name: name.trim() || undefined });
    importing = false;
    if (outcome.kind === 'done') onimported(outcome.result.mapId);
    if (outcome.kind === 'failed') refusal = outcome.failure.message;
  }
</script>

<Dialog title="Import a map" width={map ? '66rem' : '32rem'} {onclose}>
  {#if !found}
    <p role="status">Reading…</p>
  {:else if map}
    <div class="sides">
      <div class="drawing">
        {#key map}<MapCanvas map={map.preview} />{/key}
      </div>
      <div class="facts stack scroll">
        {#if found.maps.length > 1}
          <Labelled label="File">
            <select bind:value={map}>
              {#each found.maps as other (other)}<option value={other}>{other.files.file.name}</option>{/each}
            </select>
          </Labelled>
        {/if}
        <Labelled label="Name">
          <input class="name" maxlength="200" placeholder={map.preview.name} bind:value={name} />
        </Labelled>
        <p>
          {counted(map.preview.cells.length, 'cell')} · {counted(
            map.preview.cells.filter((cell) => cell.label).length,
            'label',
          )}
          · {counted(map.preview.paths.length, 'path')}
        </p>
        {#if refusal}<Problem text={refusal} />{/if}
        {#each map.preview.warnings as text, index (index)}<Problem mild {text} />{/each}
      </div>
    </div>
  {:else}
    {#each found.refusals as text (text)}<Problem {text} />{/each}
  {/if}
  {#snippet footer()}
    <Button look="quiet" onclick={onchoose}>Choose other files…</Button>
    <span class="grow"></span>
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" disabled={!map || importing} onclick={importMap}>Import</Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    gap: var(--gap-l);
    height: 29rem;
    min-height: 0;
  }

  .drawing {
    overflow: clip;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  .facts {
    padding: 0 var(--gap-xs);
  }
</style>
