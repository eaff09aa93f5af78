<script lang="ts">
  import { untrack } from 'svelte';
  import type { MapDrawing } from '../../shared/map.ts';
  import { regridded, revisedLayout, sameGrid } from '../../shared/regridding.ts';
  import type { MapListing } from '../../shared/views/maps.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import MapCanvas from '../map/MapCanvas.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import Destination from './Destination.svelte';
  import { Draft } from './draft.svelte.ts';
  import GridFields from './GridFields.svelte';
  import MergeChanges from './MergeChanges.svelte';
  import ReadingFields from './ReadingFields.svelte';
  import RevisionChanges from './RevisionChanges.svelte';
  import TerrainList from './TerrainList.svelte';
  import type { FoundMap, Tray } from './tray.svelte.ts';
  import { cellsOf, extentOfPreview, groundsOf } from './unpack.ts';
  import Unread from './Unread.svelte';

  type Props = {
    tray: Tray;
    found: FoundMap;
    /** Those that it could go onto. */
    maps: MapListing[];
    into: number | null;
    onchoose: () => void;
    ondone: (mapId: number) => void;
    onclose: () => void;
  };
  let { tray, found, maps, into, onchoose, ondone, onclose }: Props = $props();
  const backend = useBackend();
  const { source, preview } = $derived(found);
  const draft = untrack(() => new Draft(into, found.preview.name));

  const way = $derived(draft.into === null ? 'Import' : preview.isKey ? 'Merge' : 'Revise');
  const target = live('map.view', () => (draft.into === null ? null : { mapId: draft.into }));
  const revision = live('map.revisionPlan', () =>
    way === 'Revise' ? draft.asRevision(source, draft.into ?? 0) : null,
  );
  const merge = live('map.mergePlan', () => (way === 'Merge' ? draft.asMerge(source, draft.into ?? 0) : null));

  const usual = $derived(
    target.value && revision.value ? revisedLayout(target.value, preview, revision.value.moved) : preview,
  );
  const grid = $derived(draft.grid ?? usual.grid);
  const naming = $derived(draft.naming ?? usual.naming);
  // As text, which unlike a list is equal after a new plan that changed no terrain, so the cells are not made again.
  const mapping = $derived(JSON.stringify([...(revision.value?.learned ?? []), ...draft.terrains]));
  const terrains = $derived(JSON.parse(mapping) as [string, string][]);
  const cells = $derived(cellsOf(preview, terrains));
  const drawing = $derived<MapDrawing>({ grid, naming, cells, paths: regridded(preview.paths, preview.grid, grid) });
  const grounds = $derived(groundsOf(preview));
  const extent = $derived(extentOfPreview(preview));

  const tabs = $derived(
    { Import: ['Grid', 'Terrains'], Revise: ['Changes', 'Grid', 'Terrains'], Merge: ['Changes', 'Terrains'] }[way],
  );
  let tab = $derived(tabs[0] ?? '');
  const submission = new Submission();
  const problem = $derived(submission.problem ?? revision.failure?.message ?? merge.failure?.message);
  const isReady = $derived(
    way === 'Import' ||
      revision.value !== undefined ||
      (merge.value?.matched ?? 0) + (draft.addCells ? (merge.value?.addable ?? 0) : 0) > 0,
  );

  const facts = $derived([
    preview.format,
    counted(preview.cells.length / 3, 'cell'),
    preview.labels.length > 0 && counted(preview.labels.length, 'label'),
    preview.noted > 0 && `${preview.noted.toLocaleString('en')} with notes`,
    preview.paths.length > 0 && counted(preview.paths.length, 'path'),
  ]);

  async function bringIn(): Promise<void> {
    const { into: mapId, keepPaths, addCells } = draft;
    await submission.send<{ mapId: number }>(
      () =>
        mapId === null
          ? backend.attempt('map.import', draft.asNew(source))
          : preview.isKey
            ? backend.attempt('map.mergeKey', { ...draft.asMerge(source, mapId), addCells })
            : backend.attempt('map.revise', { ...draft.asRevision(source, mapId), keepPaths }),
      (made) => ondone(made.mapId),
    );
  }
</script>

<Dialog
  title={{ Import: 'Import a map', Revise: 'Revise a map', Merge: 'Merge a hex key' }[way]}
  width="74rem"
  {onclose}
>
  <div class="sides panes">
    <div class="left">
      <div class="drawing">
        {#if way !== 'Merge'}
          {#key preview}<MapCanvas map={drawing} />{/key}
        {:else if target.value}
          {#key target.value.id}<MapCanvas map={target.value} />{/key}
        {/if}
      </div>
      <Unread {tray} {preview} />
    </div>
    <div class="choices stack scroll">
      <ReadingFields {tray} {found} placesCells={way === 'Import'} onturn={() => (draft.naming = undefined)} />
      <Destination {draft} {maps} isKey={preview.isKey} usualName={preview.name} />
      {#if problem}<Problem text={problem} />{/if}
      <Segmented
        label="Show"
        value={tab}
        options={tabs.map((id) => ({ id, label: id }))}
        onchange={(id) => (tab = id)}
      />
      {#if tab === 'Grid'}
        <GridFields
          {grid}
          {naming}
          {extent}
          swappable={!preview.isKey}
          ongrid={(chosen) => (draft.grid = chosen)}
          onnaming={(chosen) => (draft.naming = chosen)}
        />
      {:else if tab === 'Terrains'}
        <TerrainList {grounds} {terrains} onchoose={(ground, terrain) => draft.mapTerrain(ground, terrain)} />
      {:else if revision.value}
        {#if !draft.grid && !sameGrid(grid, preview.grid)}
          <p class="row aside">
            <span class="grow">The file has another grid than your map.</span>
            <Button small onclick={() => (draft.grid = preview.grid)}>Use the file’s</Button>
          </p>
        {/if}
        <RevisionChanges plan={revision.value} {draft} />
      {:else if merge.value}
        <MergeChanges plan={merge.value} {draft} />
      {:else if !problem}
        <p role="status">Comparing…</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <Button look="quiet" onclick={onchoose}>Choose other files…</Button>
    <span class="grow aside" role="status">
      {submission.busy ? 'Bringing it in…' : tray.busy ? 'Reading…' : facts.filter(Boolean).join(' · ')}
    </span>
    <Button disabled={submission.busy} onclick={onclose}>Cancel</Button>
    <Button look="primary" disabled={submission.busy || tray.busy || !isReady} onclick={bringIn}>{way}</Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    /* The map takes the wheel, so it must not fill the window. */
    --pane: min(20rem, 50vh);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22rem;
    gap: var(--gap-l);
    height: 33rem;
    min-height: 0;
  }

  .left {
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
  }

  .drawing {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: clip;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  /* Warnings share its pane, and must not squeeze it away. */
  :global([data-narrow]) .drawing {
    min-height: 30vh;
  }

  .choices {
    padding: 0 var(--gap-xs) var(--gap-xs);
  }
</style>
