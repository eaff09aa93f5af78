<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Printer from '@lucide/svelte/icons/printer';
  import X from '@lucide/svelte/icons/x';
  import { failureOf } from '../../shared/failure.ts';
  import { HANDOUT_SIDE, type HearsayView } from '../../shared/views/hearsay.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { portraitAddress, scaledPortrait } from '../characters/portraits.ts';
  import Markdown from '../notes/Markdown.svelte';
  import ShowButton from '../player/gm/ShowButton.svelte';
  import Button from '../ui/Button.svelte';
  import FileChooser from '../ui/FileChooser.svelte';

  /** A handout's picture, and the page that the players get. While it is open, that page is all that prints. */
  let { item }: { item: HearsayView } = $props();
  const backend = useBackend();
  let chooser = $state<{ choose(): void }>();
  let buttons = $state<HTMLElement>();
  const imageId = $derived(item.imageId);
  const address = $derived(imageId ? portraitAddress(backend, imageId) : null);

  async function take(file: File): Promise<void> {
    const { id } = item;
    try {
      await backend.run('handout.setPicture', { id, image: await scaledPortrait(file, HANDOUT_SIDE) });
    } catch (error) {
      backend.notice = { tone: 'failure', text: failureOf(error).message };
    }
  }

  /** Any other file is left to the window, which imports it, and any drop on a dialog in front to that dialog. */
  function claim(event: DragEvent): boolean {
    const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    const isInFront = event.target instanceof Element && event.target.closest('dialog') === buttons?.closest('dialog');
    if (!isInFront || files.length === 0 || !files.every(({ type }) => type.startsWith('image/'))) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (file && claim(event)) void take(file);
  }

  async function print(): Promise<void> {
    if (await backend.typingSaved()) window.print();
  }

  /** Outside the window's own tree, so that it prints alone from a dialog too. */
  function standApart(page: HTMLElement): () => void {
    document.body.append(page);
    return () => page.remove();
  }
</script>

<svelte:window ondragovercapture={claim} ondropcapture={drop} />

{#snippet picture()}
  {#await address then src}
    {#if src}<img {src} alt="The picture of {item.title}" />{/if}
  {/await}
{/snippet}

{@render picture()}
<div class="row wrap" bind:this={buttons}>
  <Button small icon={ImagePlus} onclick={() => chooser?.choose()}>{imageId ? 'Change the' : 'Add a'} picture</Button>
  {#if imageId}
    <Button small look="quiet" icon={X} onclick={() => backend.run('handout.setPicture', { id: item.id, image: null })}>
      Remove the picture
    </Button>
  {/if}
  <span class="grow"></span>
  <ShowButton worded what="this handout" shown={() => ({ title: item.title, text: item.text, imageId })} />
  <Button small icon={Printer} onclick={print}>Print for the players</Button>
  <FileChooser label="Picture file" accept="image/*" bind:this={chooser} onfiles={([file]) => take(file)} />
  <div class="handout-page" {@attach standApart}>
    <h1>{item.title}</h1>
    {@render picture()}
    <Markdown text={item.text} audience="players" still />
  </div>
</div>

<style>
  img {
    align-self: start;
    max-width: 100%;
    max-height: 9rem;
    background: var(--behind-picture);
  }

  .handout-page {
    display: none;
  }

  @media print {
    :global(body:has(> .handout-page) > :not(.handout-page)) {
      display: none !important;
    }

    :global(html:has(.handout-page)) {
      color-scheme: light !important;
    }

    .handout-page {
      display: block;
      max-width: 165mm;
      margin: auto;
      padding-top: 12mm;
      color: #000;
      font: 15pt / 1.45 var(--serif);
    }

    h1 {
      margin-bottom: 8mm;
      font-size: 26pt;
      text-align: center;
    }

    img {
      display: block;
      max-height: 190mm;
      margin: 0 auto 8mm;
      background: none;
    }
  }
</style>
