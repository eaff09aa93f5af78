<script module lang="ts">
  /** The `accept` of the picker that the screen in view has, if it has one. */
  let screenAccepts = $state<string | null>(null);
  let screenTakesMixed = false;
</script>

<script lang="ts">
  import FileChooser from './FileChooser.svelte';
  import { droppedFiles } from './folders.ts';

  /**
   * Takes files that are dropped anywhere on the window, or picked in the dialog that `choose` opens. The `fallback`
   * picker takes the drops that a screen's own does not accept.
   */
  type Props = {
    label: string;
    invitation: string;
    accept?: string;
    fallback?: boolean;
    /** Takes a drop in which only some files are accepted, as a folder of notes with its pictures. */
    mixed?: boolean;
    onfiles: (files: File[], dropped: boolean) => void;
  };
  let { label, invitation, accept, fallback = false, mixed = false, onfiles }: Props = $props();
  let dragging = $state(false);
  let chooser = $state<{ choose(): void }>();

  $effect(() => {
    if (fallback) return;
    screenAccepts = accept ?? '';
    screenTakesMixed = mixed;
    return () => (screenAccepts = null);
  });

  export function choose(): void {
    chooser?.choose();
  }

  function dragOver(event: DragEvent): void {
    dragging = event.dataTransfer?.types.includes('Files') ?? false;
    if (dragging) event.preventDefault();
  }

  async function drop(event: DragEvent): Promise<void> {
    dragging = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer);
    const endings = screenAccepts?.split(',') ?? [];
    const accepted = files.filter(({ name }) => endings.some((ending) => name.toLowerCase().endsWith(ending)));
    const forScreen = accepted.length > 0 && (screenTakesMixed || accepted.length === files.length);
    if (forScreen !== fallback) onfiles(files, true);
  }
</script>

<svelte:window ondragover={dragOver} ondragleave={() => (dragging = false)} ondrop={drop} />

<FileChooser {label} {accept} takes="several" bind:this={chooser} onfiles={(files) => onfiles(files, false)} />

{#if dragging && (!fallback || screenAccepts === null)}<div><h2>{invitation}</h2></div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--gap-m);
    z-index: 5;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: calc(var(--radius) * 2);
    background: color-mix(in srgb, var(--page) 88%, transparent);
    pointer-events: none;
  }
</style>
