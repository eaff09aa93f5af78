<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { failureOf } from '../../shared/failure.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import FileChooser from '../ui/FileChooser.svelte';
  import Portrait from './Portrait.svelte';
  import { scaledPortrait } from './portraits.ts';

  /** Takes a picture that is chosen, dropped anywhere on `sheet`, or pasted while that is in front. */
  type Props = { id: number; name: string; imageId: number | null | undefined; sheet: HTMLElement | undefined };
  let { id, name, imageId, sheet }: Props = $props();
  const backend = useBackend();
  let chooser = $state<{ choose(): void }>();
  let frame = $state<HTMLElement>();
  let dragging = $state(false);

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    // Another sheet may be open by the time that the picture is scaled.
    const whose = id;
    try {
      await backend.run('npc.setPortrait', { id: whose, image: await scaledPortrait(file) });
    } catch (error) {
      backend.notice = { tone: 'failure', text: failureOf(error).message };
    }
  }

  /** Any other file is left to the window, which imports it. */
  function claim(event: DragEvent): boolean {
    const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    const area = files.every(({ type }) => type.startsWith('image/')) ? sheet : frame;
    if (files.length === 0 || !(event.target instanceof Node && area?.contains(event.target))) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function drop(event: DragEvent): void {
    dragging = false;
    if (claim(event)) void take(event.dataTransfer?.files[0]);
  }

  function paste(event: ClipboardEvent): void {
    const { clipboardData, target } = event;
    const file = [...(clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'));
    const isCovered = [...document.querySelectorAll('dialog[open]')].some((dialog) => !dialog.contains(sheet ?? null));
    // Word processors copy a picture of the text along with the text.
    const isTyping = target instanceof Element && target.matches('input, textarea');
    if (!file || isCovered || (isTyping && clipboardData?.types.includes('text/plain'))) return;
    event.preventDefault();
    void take(file);
  }
</script>

<svelte:window
  ondragovercapture={(event) => (dragging = claim(event))}
  ondragleave={() => (dragging = false)}
  ondropcapture={drop}
  onpaste={paste}
/>

<div class={{ dragging }} bind:this={frame}>
  <button
    type="button"
    class="choose"
    aria-label={imageId ? 'Change the portrait' : 'Add a portrait'}
    title="Choose a picture, or drop or paste one"
    onclick={() => chooser?.choose()}
  >
    <Portrait {name} {imageId} />
    <span class={['aside', { hint: imageId && !dragging }]}>
      {dragging ? 'Drop it' : imageId ? 'Change' : 'Add a portrait'}
    </span>
  </button>
  {#if imageId}
    <span class="remove hint">
      <Button
        look="quiet"
        small
        icon={X}
        label="Remove the portrait"
        onclick={() => backend.run('npc.setPortrait', { id, image: null })}
      />
    </span>
  {/if}
  <FileChooser label="Portrait file" accept="image/*" bind:this={chooser} onfiles={([file]) => take(file)} />
</div>

<style>
  div {
    position: relative;
    flex: none;
  }

  .choose {
    display: grid;
    font-size: 1.4rem;
  }

  .choose:hover .aside,
  .dragging .aside {
    color: var(--accent);
  }

  .dragging {
    outline: 2px dashed var(--accent);
    outline-offset: 4px;
  }

  .remove {
    position: absolute;
    top: -0.4rem;
    right: -0.6rem;
  }

  div:not(:hover, :focus-within) .hint {
    opacity: 0;
  }
</style>
