<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import type { TableView } from '../../shared/views/world.ts';
  import { counted, folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { freeName } from './names.ts';
  import PasteDialog from './PasteDialog.svelte';
  import TableEditor from './TableEditor.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const query = live('table.list', () => ({}));

  const FEW_ENOUGH_TO_SCAN = 10;
  let pasting = $state(false);
  let pasted = $state('');
  let search = $state('');

  const tables = $derived(query.value ?? []);
  const names = $derived(tables.map(({ name }) => name));
  const searchable = $derived(tables.length > FEW_ENOUGH_TO_SCAN);
  const listed = $derived(searchable ? tables.filter(({ name }) => folded(name).includes(folded(search))) : tables);
  const chosen = $derived(tables.find(({ id }) => id === screens.focus) ?? tables[0]);

  // The list is by name, so without this a rename could put another table in the editor.
  $effect(() => {
    screens.focus ??= chosen?.id ?? null;
  });

  function summary({ rows, warnings }: TableView): string {
    const parts = [counted(rows.length, 'row')];
    if (rows.some((row) => row.first)) parts.push('remembers');
    if (warnings.length > 0) parts.push(counted(warnings.length, 'warning'));
    return parts.join(' · ');
  }

  function open(id: number): void {
    screens.focus = id;
    search = '';
  }

  async function addBlank(): Promise<void> {
    const rows = [1, 2, 3, 4, 5, 6].map((n) => ({ min: n, max: n, first: null, entry: { text: '', creatures: [] } }));
    const added = await backend.run('table.add', {
      tables: [{ name: freeName('New table', names), dice: 'd6', rows }],
    });
    if (added?.ids[0]) open(added.ids[0]);
  }
</script>

{#snippet ways()}
  <Button look="primary" icon={ClipboardPaste} onclick={() => (pasting = true)}>Paste a table</Button>
  <Button icon={Plus} onclick={addBlank}>New table</Button>
{/snippet}

<Loaded {query}>
  {#if chosen}
    <ListAndDetail label="Tables">
      {#snippet header()}
        <div class="row">{@render ways()}</div>
        {#if searchable}<input
            type="search"
            aria-label="Find a table"
            placeholder="Find a table"
            bind:value={search}
          />{/if}
      {/snippet}
      {#snippet list()}
        <ul>
          {#each listed as table (table.id)}
            <ListItem
              name={table.name}
              detail={summary(table)}
              figure={table.dice}
              chosen={table.id === chosen.id}
              onclick={() => (screens.focus = table.id)}
            />
          {:else}
            <li class="aside">No table has that in its name.</li>
          {/each}
        </ul>
      {/snippet}
      {#key chosen.id}<TableEditor table={chosen} />{/key}
    </ListAndDetail>
  {:else}
    <Empty
      icon={Dices}
      title="No tables yet"
      text="Paste a numbered table from a book or your notes, and attach it to a terrain. The party then meets what is on it as they travel."
    >
      {@render ways()}
    </Empty>
  {/if}
</Loaded>

{#if pasting}
  <PasteDialog
    bind:text={pasted}
    taken={names}
    onclose={() => (pasting = false)}
    onadded={(id: number) => {
      open(id);
      pasting = false;
      pasted = '';
    }}
  />
{/if}
