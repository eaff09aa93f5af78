<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onDestroy, untrack } from 'svelte';
  import type { TableListing, TableView } from '../../shared/views/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import ExportButton from '../exporting/ExportButton.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Problem from '../ui/Problem.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import { Cursor } from './cursor.svelte.ts';
  import { Editing } from './editing.svelte.ts';
  import Grid from './Grid.svelte';
  import GridTools from './GridTools.svelte';
  import MissingCreatures from './MissingCreatures.svelte';
  import RollResult from './RollResult.svelte';
  import RowDetails from './RowDetails.svelte';
  import TableUses from './TableUses.svelte';

  /** Edits one table for as long as it lives. `table` has the chances of a roll with `modifier`. */
  type Props = { table: TableView; tables: TableListing[]; modifier: number };
  let { table, tables, modifier = $bindable() }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const everyone = live('creature.names', () => ({}));
  const characters = $derived(everyone.value ?? []);

  const editing = new Editing(
    backend,
    untrack(() => table),
    () => modifier,
  );
  const cursor = new Cursor(editing);
  const saved = $derived(editing.saved);

  $effect(() => {
    const latest = table;
    untrack(() => editing.follow(latest));
  });

  onDestroy(() => {
    if (!cursor.close()) backend.notice = { tone: 'failure', text: `The row was not changed. ${cursor.problem}` };
  });
</script>

<svelte:window onblur={() => cursor.field !== 'roll' && cursor.keep()} />

<article class="panes" aria-label={saved.name}>
  <div class="sheet">
    <header class="stack">
      <div class="row wrap" {@attach screens.naming('table', saved.id)}>
        <DraftInput
          class="quiet title"
          label="Table name"
          value={saved.name}
          oncommit={(name: string) => editing.attempt((old) => ({ ...old, name }))}
        />
        {#if editing.sheet.weighted}
          <span class="aside" title="The die follows from the weights">{saved.dice}</span>
        {:else}
          <span class="caption" aria-hidden="true">Dice</span>
          <DraftInput
            class="dice"
            label="Dice"
            value={saved.dice}
            oncommit={(dice: string) => editing.attempt((old) => ({ ...old, dice }))}
          />
        {/if}
        <ExportButton what="tables" id={saved.id} small look="quiet">CSV</ExportButton>
        <Button
          look="quiet"
          icon={Trash}
          label="Delete the table"
          onclick={() => backend.run('table.delete', { id: saved.id })}
        />
      </div>
      <ProseInput
        class="about"
        label="Description"
        placeholder="When to roll on it, or where it is from"
        lines={1}
        value={saved.description}
        oncommit={(description: string) => editing.apply((old) => ({ ...old, description }))}
      />
      <TableUses tableId={saved.id} />
      <GridTools {editing} {cursor} />
    </header>
    <Grid {editing} {cursor} {tables} creatures={characters.filter(({ role }) => role !== 'pc')} />
    <footer class="stack scroll">
      {#if cursor.problem}<Problem text={cursor.problem} />{/if}
      {#each saved.warnings as text, index (index)}<Problem mild {text} />{/each}
      <MissingCreatures entries={saved.rows.flatMap(({ first, entry, more }) => [first, entry, ...more])} />
    </footer>
    <RowDetails {editing} {cursor} {characters} />
  </div>
  <div class="rolls"><RollResult table={saved} bind:modifier settle={() => editing.settled()} /></div>
</article>

<style>
  article {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
    height: 100%;
  }

  .sheet,
  .rolls {
    display: flex;
    flex-direction: column;
  }

  .sheet {
    padding: 0 var(--gap-l);
  }

  .rolls {
    border-left: 1px solid var(--rule);
  }

  header {
    gap: var(--gap-xs);
    padding: var(--gap-m) 0 var(--gap-xs);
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

  header :global(.about) {
    max-height: calc(3lh + 0.5rem);
    margin: calc(-1 * var(--gap-xs)) 0 0 calc(-1 * var(--gap-s));
    color: var(--ink-soft);
    font: italic 1rem / 1.25 var(--serif);
  }

  header :global(.about:not(:hover, :focus)) {
    border-color: transparent;
    background: none;
  }

  footer {
    flex: none;
    gap: var(--gap-xs);
    max-height: 6rem;
    padding: var(--gap-xs) 0;
  }

  footer:not(:has(:global(p))) {
    display: none;
  }
</style>
