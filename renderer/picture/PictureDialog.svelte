<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { failureOf, Refusal } from '../../shared/failure.ts';
  import { TERRAINS } from '../../shared/terrain.ts';
  import { showRemark } from '../atlas/palette.svelte.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FileChooser from '../ui/FileChooser.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { base64Of } from '../ui/upload.ts';
  import GridFields from './GridFields.svelte';
  import Guide from './Guide.svelte';
  import { loadPicture } from './images.ts';
  import { Laying, type Paper } from './laying.svelte.ts';
  import { MARKS } from './marks.ts';
  import NumberFields from './NumberFields.svelte';
  import { Opening } from './opening.svelte.ts';
  import { samplerOf, type Sheet } from './sheet.ts';
  import SourceFields from './SourceFields.svelte';
  import Stage from './Stage.svelte';

  /** A `file` makes a new map, and a `mapId` refits one. With both, the file is that map's revised picture. */
  type Props = { file?: File; mapId?: number; onclose: () => void; ondone: (mapId: number) => void };
  let { file, mapId, onclose, ondone }: Props = $props();
  const backend = useBackend();
  const opening = new Opening();

  let laying = $state.raw<Laying>();
  let bitmap = $state.raw<ImageBitmap>();
  let name = $state('');
  let ground = $state('plains');
  let tint = $state(0.35);
  let tinting = $state(false);
  let saving = $state(false);
  let refusal = $state<string | null>(null);
  let chooser = $state<{ choose(): void }>();

  const grounds = $derived([...new Set([...TERRAINS, ground])]);
  const nameOf = (picture: File): string => picture.name.replace(/\.[^.]*$/, '').slice(0, 200);
  const paperOf = (of: ImageBitmap): Paper => ({ width: of.width, height: of.height, sample: samplerOf(of) });

  async function begin(): Promise<void> {
    name = file ? nameOf(file) : '';
    if (mapId !== undefined) {
      const outcome = await backend.read('picture.lay', { mapId });
      if (outcome.kind === 'failed') refusal = outcome.failure.message;
      if (outcome.kind !== 'done') return;
      const { picture } = outcome.result;
      [name, ground, tint] = [outcome.result.name, picture.ground, picture.tint];
      bitmap = await loadPicture(backend, picture.imageId);
      laying = new Laying(paperOf(bitmap), outcome.result);
    }
    if (file) await opening.open(file);
  }

  onMount(() => {
    begin().catch((error: Error) => (refusal = error.message));
    return () => opening.close();
  });

  $effect(() => {
    const next = opening.sheet?.bitmap;
    if (!next) return;
    untrack(() => {
      bitmap = next;
      if (laying) laying.changePaper(paperOf(next));
      else laying = new Laying(paperOf(next));
    });
  });

  function choose(chosen: File): void {
    if (!laying) name = nameOf(chosen);
    void opening.open(chosen);
  }

  async function upload(sheet: Sheet): Promise<InputOf<'picture.import'>['image']> {
    const kept = await sheet.file();
    const base64 = await base64Of(kept);
    if (base64 === null) throw new Refusal('unreadable', `${kept.name} could not be read.`);
    return { name: kept.name, base64, width: sheet.bitmap.width, height: sheet.bitmap.height };
  }

  async function send({ toMap, extent, span, naming }: Laying): Promise<void> {
    if (!toMap) return;
    const lay = { name: name.trim() || 'Map', grid: span.grid, naming, extent, toMap, ground, tint };
    const image = opening.sheet ? await upload(opening.sheet) : undefined;
    const outcome = await (mapId === undefined
      ? backend.attempt('picture.import', { ...lay, image } as InputOf<'picture.import'>)
      : backend.attempt('picture.refit', { ...lay, image, mapId } as InputOf<'picture.refit'>));
    if (outcome.kind === 'failed') refusal = outcome.failure.message;
    if (outcome.kind !== 'done') return;
    if ('remark' in outcome.result) showRemark(backend, outcome.result);
    ondone('mapId' in outcome.result ? outcome.result.mapId : mapId!);
  }

  async function save(): Promise<void> {
    if (!laying || saving) return;
    saving = true;
    await send(laying).catch((error: unknown) => (refusal = failureOf(error).message));
    saving = false;
  }
</script>

<Dialog
  title={mapId === undefined ? 'Lay a grid on a picture' : 'Refit the picture'}
  width={laying ? '120rem' : '32rem'}
  {onclose}
>
  {#if laying && bitmap}
    <p class="step">
      {laying.marks.length < 3 ? `Click the centre of ${MARKS[laying.marks.length]}.` : 'Check the grid below.'}
    </p>
    <div class="sides panes" aria-busy={opening.busy}>
      <div class={{ waiting: opening.busy }} inert={opening.busy}>
        {#key bitmap}<Stage {bitmap} {laying} tint={tinting ? tint : 0} />{/key}
      </div>
      <div class="facts stack scroll">
        <SourceFields {opening} />
        {#if refusal}<Problem text={refusal} />{/if}
        {#if laying.fault}<Problem text={laying.fault} />{/if}
        {#if laying.marks.length < 3}
          <Guide placed={laying.marks.length} />
        {:else}
          <input class="name" aria-label="Name" maxlength="200" placeholder="Map" bind:value={name} />
          <h4 class="caption">Grid</h4>
          <GridFields {laying} />
          <h4 class="caption">Numbers as printed</h4>
          <NumberFields {laying} />
          <div class="pair">
            <Labelled label="Default terrain">
              <select bind:value={ground}>
                {#each grounds as terrain (terrain)}<option>{terrain}</option>{/each}
              </select>
            </Labelled>
            <Labelled label="Tint of others">
              <input
                type="range"
                min="0"
                max="1"
                step="0.05"
                bind:value={tint}
                oninput={() => (tinting = true)}
                onblur={() => (tinting = false)}
              />
            </Labelled>
          </div>
          <p class="aside">
            {#if laying.revised}
              Notes and fog stay with their numbers. Dots show the cells you have written in.
            {:else}
              Drag a mark, or click it and use the arrow keys, until the lines lie on the print.
            {/if}
          </p>
        {/if}
      </div>
    </div>
  {:else}
    <SourceFields {opening} />
    {#if refusal}<Problem text={refusal} />{:else if !opening.failure}<p role="status">Reading…</p>{/if}
  {/if}
  <FileChooser
    label="Another picture"
    accept=".png,.jpg,.jpeg,.webp,.svg,.pdf"
    bind:this={chooser}
    onfiles={([chosen]) => choose(chosen)}
  />
  {#snippet footer()}
    <Button look="quiet" onclick={() => chooser?.choose()}>
      {mapId === undefined ? 'Choose another picture…' : 'Replace the picture…'}
    </Button>
    {#if laying?.marks.length}<Button look="quiet" onclick={() => laying?.clear()}>Clear the marks</Button>{/if}
    <span class="grow"></span>
    {#if laying?.toMap}<span class="aside" role="status">{laying.size.cols} × {laying.size.rows} cells</span>{/if}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" disabled={!laying?.toMap || opening.busy || saving} onclick={save}>
      {mapId === undefined ? 'Import' : 'Apply'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .sides {
    /* The picture takes the wheel, so it must not fill the window. */
    --pane: min(20rem, 50vh);
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 18.5rem;
    gap: var(--gap-l);
    height: 100vh;
    min-height: 0;
  }

  /* Where the guide lies below the picture, and out of sight. */
  .step {
    display: none;
    margin-bottom: var(--gap-xs);
    font-weight: 650;
  }

  :global([data-narrow]) .step {
    display: block;
  }

  .waiting {
    opacity: 0.4;
  }

  .facts {
    gap: var(--gap-s);
    padding: var(--gap-xs);
  }

  h4,
  .pair {
    margin-top: var(--gap-s);
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap-s);
  }

  [type='range'] {
    margin: 0;
    padding: 0;
    accent-color: var(--accent);
  }
</style>
