<script lang="ts">
  import { onMount } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { isPicture } from '../picture/images.ts';
  import PictureDialog from '../picture/PictureDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import type { Arrival } from './importing.svelte.ts';
  import { Tray } from './tray.svelte.ts';

  /** Sends the files to the dialog that suits them. */
  type Props = { arrival: Arrival; onchoose: () => void; ondone: (mapId: number) => void; onclose: () => void };
  let { arrival, onchoose, ondone, onclose }: Props = $props();

  /** A longer file is told by its start. Only an SVG from Text Mapper is told by its end. */
  const READ_WHOLE = 64 * 2 ** 20;
  const tray = new Tray(useBackend());
  const target = live('map.view', () => (arrival.into === null ? null : { mapId: arrival.into }));
  let picture = $state.raw<File>();
  let sorted = $state(false);

  async function looksLikePicture(file: File): Promise<boolean> {
    const part = file.size > READ_WHOLE ? file.slice(0, 2 ** 16) : file;
    // The tray says what is wrong with a file that cannot be read.
    return part.arrayBuffer().then(
      (bytes) => isPicture(new Uint8Array(bytes)),
      () => false,
    );
  }

  /** Pictures that come with a map are its tiles, which are not needed. */
  async function take(files: File[]): Promise<void> {
    const pictures: File[] = [];
    for (const file of files) if (await looksLikePicture(file)) pictures.push(file);
    const others = files.filter((file) => !pictures.includes(file));
    sorted = true;
    if (others.length === 0) picture = pictures[0];
    else await tray.add(others);
  }

  /** While the map lacks a file, what is dropped is taken to be that. Gives false for files that should start afresh. */
  export function offer(files: File[]): boolean {
    const missing = tray.chosen?.preview.missing.map((name) => name.split(/[/\\]/).at(-1)?.toLowerCase()) ?? [];
    if (!files.some(({ name }) => missing.includes(name.toLowerCase()))) return false;
    void take(files);
    return true;
  }

  onMount(() => {
    void take(arrival.files);
    return () => tray.empty();
  });
</script>

{#if picture}
  {#if arrival.into === null || target.value || target.failure}
    <PictureDialog file={picture} mapId={target.value?.picture ? target.value.id : undefined} {ondone} {onclose} />
  {/if}
{:else if sorted}
  <ImportDialog {tray} into={arrival.into} {onchoose} {ondone} {onclose} />
{/if}
