<script lang="ts">
  import type { Contents } from '../../shared/views/table-import.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Later from '../shell/Later.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import FilePicker from '../ui/FilePicker.svelte';
  import { uploadsOf } from '../ui/folders.ts';
  import { kindsIn, useImporting, type Kind } from './importing.svelte.ts';
  import WhichKind from './WhichKind.svelte';

  const backend = useBackend();
  const importing = useImporting();
  const screens = useScreens();

  /** Files that hold nothing known go to the reader of the screen in view, which says what is wrong with them. */
  const USUAL: Record<string, Kind> = { Tables: 'tables', Bestiary: 'creatures' };
  let arriving = $state<{ offer(files: File[]): boolean }>();
  /** Dropped files that hold several kinds of thing, with those that are yet to be taken. */
  let mixed = $state.raw<{ files: File[]; contents: Contents } | null>(null);
  let pasted = $state('');

  function send(kind: Kind, files: File[]): void {
    if (kind === 'maps') importing.open(files, importing.arrival?.into ?? undefined);
    else importing.show({ kind, files });
  }

  async function sort(files: File[]): Promise<void> {
    const { uploads } = await uploadsOf(files);
    // Pictures, or what is too large for anything but a map.
    if (uploads.length === 0) return send('maps', files);
    const outcome = await backend.read('files.contents', { files: uploads });
    const contents = outcome.kind === 'done' ? outcome.result : { maps: 0, tables: 0, creatures: 0 };
    const kinds = kindsIn(contents);
    mixed = kinds.length > 1 ? { files, contents } : null;
    if (mixed) [importing.arrival, importing.batch] = [null, null];
    else send(kinds[0] ?? USUAL[screens.current] ?? 'maps', files);
  }

  function pick(kind: Kind): void {
    if (!mixed) return;
    const { files, contents } = mixed;
    const left = { ...contents, [kind]: 0 };
    mixed = kindsIn(left).length > 0 ? { files, contents: left } : null;
    send(kind, files);
  }

  function take(files: File[], dropped: boolean): void {
    if (files.length === 0) backend.notice = { tone: 'failure', text: 'There are no files in that folder.' };
    else if (!dropped) importing.chosen(files);
    else if (!arriving?.offer(files)) void sort(files);
  }

  function finishMap(mapId: number): void {
    importing.arrival = null;
    importing.latest = mapId;
    screens.go('Map');
  }

  function finishTables(id: number): void {
    if (importing.batch?.files.length === 0) pasted = '';
    importing.batch = null;
    screens.go('Tables', id);
  }
</script>

<FilePicker
  label="Map files"
  invitation="Drop a map, tables or creatures"
  fallback
  bind:this={importing.chooser}
  onfiles={take}
/>

{#if importing.arrival ?? importing.batch}
  <Later>
    {#snippet children({ Arriving, CreatureImportDialog, TableImportDialog })}
      {#if importing.arrival}
        {#key importing.arrival}
          <Arriving
            arrival={importing.arrival}
            bind:this={arriving}
            onchoose={() => importing.choose(importing.arrival?.into ?? undefined)}
            ondone={finishMap}
            onclose={() => (importing.arrival = null)}
          />
        {/key}
      {:else if importing.batch}
        {#each [importing.batch] as batch (batch)}
          {#if batch.kind === 'tables'}
            <TableImportDialog
              files={batch.files}
              bind:text={pasted}
              onadded={finishTables}
              onclose={() => (importing.batch = null)}
            />
          {:else}
            <CreatureImportDialog files={batch.files} onclose={() => (importing.batch = null)} />
          {/if}
        {/each}
      {/if}
    {/snippet}
  </Later>
{:else if mixed}
  <WhichKind {...mixed} onpick={pick} onclose={() => (mixed = null)} />
{/if}
