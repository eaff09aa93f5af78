<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { TableView } from '../../shared/views/world.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import { percent } from '../ui/format.ts';
  import Problem from '../ui/Problem.svelte';
  import { editing, type EditedTable, type RowChange } from './editing.svelte.ts';
  import MissingCreatures from './MissingCreatures.svelte';
  import RollResult from './RollResult.svelte';
  import RowEditor from './RowEditor.svelte';
  import TableUses from './TableUses.svelte';

  let { table }: { table: TableView } = $props();
  const backend = useBackend();
  const characters = live('character.list', () => ({}));
  const { edit, settled } = editing(() => table);

  /** A d1000 table's fields would take seconds to draw all at once. */
  const PAGE = 120;
  let shown = $state(PAGE);
  let result = $state<string | null>(null);
  const used = $derived(table.rows.filter((row) => row.first && row.firstUsed).length);

  async function editRows(change: (rows: EditedTable['rows']) => EditedTable['rows']): Promise<void> {
    const text = await edit(({ rows }) => ({ rows: change(rows) }));
    if (text) backend.notice = { tone: 'failure', text };
  }

  function addRow(): Promise<void> {
    return editRows((rows) => {
      const next = Math.max(...rows.map(({ min, max }) => max ?? min ?? 0)) + 1;
      return [...rows, { min: next, max: next, first: null, entry: { text: '', creatures: [] } }];
    });
  }

  async function roll(): Promise<void> {
    const { name } = await settled();
    result = (await backend.run('table.roll', { name }))?.text ?? null;
  }

  function reset(rowId?: number): void {
    void backend.run('table.setMemory', { id: table.id, rowId, used: false });
  }
</script>

<article aria-label={table.name}>
  <header class="stack">
    <div class="row wrap">
      <DraftInput
        class="quiet title"
        label="Table name"
        value={table.name}
        oncommit={(name: string) => edit(() => ({ name }))}
      />
      <span class="caption" aria-hidden="true">Dice</span>
      <DraftInput class="dice" label="Dice" value={table.dice} oncommit={(dice: string) => edit(() => ({ dice }))} />
      <Button look="primary" icon={Dices} onclick={roll}>Roll in play</Button>
      <Button
        look="quiet"
        icon={Trash}
        label="Delete the table"
        onclick={() => backend.run('table.delete', { id: table.id })}
      />
    </div>
    <TableUses tableId={table.id} />
    {#if result !== null}<RollResult tableId={table.id} text={result} onclose={() => (result = null)} />{/if}
  </header>

  <div class="rows scroll">
    <div class="heads caption" aria-hidden="true">
      <span class="range">Roll</span>
      <span class="row"><span class="grow">Entry</span><span class="links">Creatures</span></span>
      <span class="chance">Chance</span>
    </div>
    {#each table.rows.slice(0, shown) as row (row.id)}
      <RowEditor
        {row}
        chance="{table.exact ? '' : '≈'}{percent(row.p)}"
        characters={characters.value ?? []}
        onedit={(change: RowChange) =>
          edit(({ rows }) => ({ rows: rows.map((old) => (old.id === row.id ? { ...old, ...change(old) } : old)) }))}
        onreset={() => reset(row.id)}
        ondelete={table.rows.length > 1 ? () => editRows((rows) => rows.filter(({ id }) => id !== row.id)) : undefined}
      />
    {/each}
    <div class="after row">
      {#if table.rows.length > shown}
        <Button small onclick={() => (shown += PAGE)}>Show more rows</Button>
        <span class="aside">{counted(table.rows.length - shown, 'row')} to go</span>
      {:else}
        <Button small icon={Plus} onclick={addRow}>Add a row</Button>
      {/if}
      <span class="grow"></span>
      {#if used > 0}
        <span class="aside">{counted(used, 'first-time entry', 'first-time entries')} used</span>
        <Button small icon={RotateCcw} onclick={() => reset()}>Reset all</Button>
      {/if}
    </div>
  </div>

  <footer class="stack scroll">
    {#each table.warnings as text, index (index)}<Problem mild {text} />{/each}
    <MissingCreatures entries={table.rows.flatMap(({ first, entry }) => [first, entry])} />
  </footer>
</article>

<style>
  article {
    --row-columns: 4.25rem minmax(0, 1fr) 3.5rem 1.5rem;
    --links-width: 15.5rem;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  header {
    gap: var(--gap-s);
    padding: var(--gap-m) var(--gap-xl) var(--gap-s);
  }

  header :global(.title) {
    flex: 1;
    margin-left: calc(-1 * var(--gap-s));
    padding-block: 0;
    font: 600 var(--text-xxl) var(--serif);
    text-overflow: ellipsis;
  }

  header :global(.dice) {
    width: 6rem;
  }

  .rows {
    flex: 1;
    padding: 0 var(--gap-xl);
  }

  .heads {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: var(--row-columns);
    gap: var(--gap-xs);
    padding: var(--gap-xs) 0;
    border-bottom: 1px solid var(--rule-strong);
    background: var(--page);
  }

  .heads .range {
    text-align: center;
  }

  .heads .row {
    padding-inline: var(--gap-s) 1.75rem;
  }

  .heads .links {
    width: var(--links-width);
  }

  .heads .chance {
    text-align: right;
  }

  .after {
    padding: var(--gap-m) 0;
  }

  footer {
    flex: none;
    gap: var(--gap-xs);
    max-height: 7.5rem;
    padding: var(--gap-s) var(--gap-xl);
    border-top: 1px solid var(--rule);
  }

  footer:not(:has(:global(p))) {
    display: none;
  }
</style>
