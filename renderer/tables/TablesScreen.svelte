<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import FileUp from '@lucide/svelte/icons/file-up';
  import FolderUp from '@lucide/svelte/icons/folder-up';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useImporting } from '../import/importing.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import FileChooser from '../ui/FileChooser.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import LongList from '../ui/LongList.svelte';
  import { holdingWords } from '../ui/matching.ts';
  import { addBlankTable } from './blank.ts';
  import OpenTable from './OpenTable.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const importing = useImporting();
  const query = live('table.list', () => ({}));

  const FEW_ENOUGH_TO_SCAN = 10;
  let search = $state('');
  let fileChooser = $state<{ choose(): void }>();
  let folderChooser = $state<{ choose(): void }>();

  const tables = $derived(query.value ?? []);
  const searchable = $derived(tables.length > FEW_ENOUGH_TO_SCAN);
  const fits = $derived(holdingWords(searchable ? search : ''));
  const listed = $derived(tables.filter(({ name, columns }) => fits([name, ...columns].join(' '))));
  const chosen = $derived(tables.find(({ id }) => id === screens.focus) ?? tables[0]);
  const chosenId = $derived(chosen?.id);

  // The list is by name, so without this a rename could put another table in the editor.
  $effect(() => {
    screens.focus ??= chosen?.id ?? null;
  });

  // A table that has just come in is not left hidden by an old search.
  $effect(() => {
    const id = chosenId;
    untrack(() => {
      if (!listed.some((table) => table.id === id)) search = '';
    });
  });

  function summary({ rowCount, columns, warningCount }: TableListing): string {
    const parts = [counted(rowCount, 'row')];
    if (columns.length > 1) parts.push(counted(columns.length, 'column'));
    if (warningCount > 0) parts.push(counted(warningCount, 'warning'));
    return parts.join(' · ');
  }

  async function addBlank(): Promise<void> {
    const id = await addBlankTable(backend);
    if (id !== undefined) screens.openUnnamed({ kind: 'table', id });
  }

  function take(files: File[]): void {
    importing.show({ kind: 'tables', files });
  }

  function paste(): void {
    importing.show({ kind: 'tables', files: [] });
  }

  /** The arrows walk the list from the search box. */
  function walk(event: KeyboardEvent): void {
    const at = listed.findIndex(({ id }) => id === chosenId);
    const next = listed[{ ArrowDown: at + 1, ArrowUp: at - 1, Enter: Math.max(0, at) }[event.key] ?? -1];
    if (!next) return;
    event.preventDefault();
    screens.focus = next.id;
  }
</script>

<FileChooser label="Table files" takes="several" bind:this={fileChooser} onfiles={take} />
<FileChooser label="Folder of tables" takes="folder" bind:this={folderChooser} onfiles={take} />

<Loaded {query}>
  {#if chosenId !== undefined}
    <ListAndDetail label="Tables">
      {#snippet header()}
        <div class="row">
          <Button look="primary" icon={ClipboardPaste} onclick={paste}>Paste a table</Button>
          <Button icon={Plus} onclick={addBlank}>New table</Button>
        </div>
        <div class="row">
          <Button look="quiet" small icon={FileUp} onclick={() => fileChooser?.choose()}>Import files</Button>
          <Button look="quiet" small icon={FolderUp} onclick={() => folderChooser?.choose()}>Import a folder</Button>
        </div>
        {#if searchable}
          <input
            type="search"
            aria-label="Find a table"
            placeholder="Find among {tables.length} tables"
            bind:value={search}
            onkeydown={walk}
          />
        {/if}
      {/snippet}
      {#snippet list()}
        <ul>
          <LongList items={listed} key={({ id }) => id} needed={listed.findIndex(({ id }) => id === chosenId)}>
            {#snippet row(table)}
              <ListItem
                name={table.name}
                detail={summary(table)}
                figure={table.dice}
                chosen={table.id === chosenId}
                onclick={() => (screens.focus = table.id)}
              />
            {/snippet}
          </LongList>
          {#if listed.length === 0}
            <li class="aside">No table has that in its name or its headings.</li>
          {/if}
        </ul>
      {/snippet}
      {#key chosenId}<OpenTable id={chosenId} {tables} />{/key}
    </ListAndDetail>
  {:else}
    <Empty
      icon={Dices}
      title="No tables yet"
      text="Paste a table from a book, or drop a spreadsheet, a Foundry export or a folder of notes here. Attach it to a terrain, and the party meets what is on it as they travel."
    >
      <Button look="primary" icon={ClipboardPaste} onclick={paste}>Paste a table</Button>
      <Button icon={FileUp} onclick={() => fileChooser?.choose()}>Import files</Button>
      <Button icon={FolderUp} onclick={() => folderChooser?.choose()}>Import a folder</Button>
      <Button icon={Plus} onclick={addBlank}>New table</Button>
    </Empty>
  {/if}
</Loaded>
