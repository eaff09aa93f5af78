<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import MonitorUp from '@lucide/svelte/icons/monitor-up';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { failureOf } from '../../../shared/failure.ts';
  import { HANDOUT_SIDE } from '../../../shared/views/hearsay.ts';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { portraitAddress, scaledPortrait } from '../../characters/portraits.ts';
  import Button from '../../ui/Button.svelte';
  import FileChooser from '../../ui/FileChooser.svelte';
  import Labelled from '../../ui/Labelled.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { refusalOf } from '../../ui/refusal.ts';
  import { sourcesIn, type Draft, type Source } from './sources.ts';

  const backend = useBackend();
  const EMPTY: Draft = { title: '', text: '', imageId: null };

  let sources = $state.raw<Source[]>([]);
  let draft = $state({ ...EMPTY });
  let upload = $state.raw<{ name: string; base64: string }>();
  let problem = $state<string | null>(null);
  let chooser = $state<{ choose(): void }>();

  const address = $derived(
    upload ? `data:image/webp;base64,${upload.base64}` : draft.imageId ? portraitAddress(backend, draft.imageId) : null,
  );
  const isEmpty = $derived(!address && (draft.title + draft.text).trim() === '');

  onMount(() => void sourcesIn(backend).then((found) => (sources = found)));

  async function takeFrom(source: Source | undefined): Promise<void> {
    draft = { ...EMPTY, ...(await source?.read()) };
    upload = undefined;
    problem = source && isEmpty ? `${source.label} has no picture or words to show.` : null;
  }

  async function takeFile(file: File): Promise<void> {
    try {
      upload = await scaledPortrait(file, HANDOUT_SIDE);
      draft.imageId = null;
      problem = null;
    } catch (error) {
      problem = failureOf(error).message;
    }
  }

  function paste(event: ClipboardEvent): void {
    const file = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'));
    // Word processors copy a picture of the text along with the text.
    if (!file || event.clipboardData?.types.includes('text/plain')) return;
    event.preventDefault();
    void takeFile(file);
  }

  /** The window would otherwise import it as a map. */
  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void takeFile(file);
  }

  async function show(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await refusalOf(backend.attempt('players.show', { ...draft, upload }));
  }
</script>

<svelte:window
  onpaste={paste}
  ondropcapture={drop}
  ondragovercapture={(event) => {
    event.preventDefault();
    event.stopPropagation();
  }}
/>

<form class="stack" onsubmit={show}>
  <Labelled label="From the campaign">
    <select onchange={({ currentTarget }) => takeFrom(sources[Number(currentTarget.value)])}>
      <option value="-1">Nothing: type below</option>
      {#each Map.groupBy(sources.entries(), ([, { group }]) => group) as [group, some] (group)}
        <optgroup label={group}>
          {#each some as [index, { label }] (index)}<option value={index}>{label}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </Labelled>
  <Labelled label="Title"><input class="name" maxlength="200" bind:value={draft.title} /></Labelled>
  <Labelled label="Text">
    <textarea class="read-aloud" rows="6" placeholder="Passages for the GM alone are left out" bind:value={draft.text}
    ></textarea>
  </Labelled>
  <div class="row picture">
    {#await address then src}{#if src}<img {src} alt="What is to be shown" />{/if}{/await}
    <Button small icon={ImagePlus} onclick={() => chooser?.choose()}>Choose a picture</Button>
    {#if address}
      <Button
        small
        look="quiet"
        icon={X}
        label="Leave out the picture"
        onclick={() => ([upload, draft.imageId] = [undefined, null])}
      />
    {:else}
      <span class="aside">or drop or paste one</span>
    {/if}
    <FileChooser label="Picture to show" accept="image/*" bind:this={chooser} onfiles={([file]) => takeFile(file)} />
  </div>
  {#if problem}<Problem text={problem} />{/if}
  <Button type="submit" look="primary" icon={MonitorUp} disabled={isEmpty}>Show it</Button>
</form>

<style>
  form {
    gap: var(--gap-s);
  }

  textarea {
    resize: none;
  }

  .picture {
    min-height: 3rem;
  }

  img {
    max-width: 6rem;
    max-height: 3rem;
    border-radius: var(--radius);
    background: var(--behind-picture);
  }
</style>
