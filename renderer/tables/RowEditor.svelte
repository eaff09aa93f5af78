<script lang="ts">
  import ListStart from '@lucide/svelte/icons/list-start';
  import ListX from '@lucide/svelte/icons/list-x';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';

  import { rangeWords, type Entry } from '../../shared/tables.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import type { RowView } from '../../shared/views/world.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import CreatureLinks from './CreatureLinks.svelte';
  import type { LinksChange, RowChange } from './editing.svelte.ts';
  import { readRange } from './typed.ts';

  type Props = {
    row: RowView;
    chance: string;
    characters: CharacterView[];
    /** Gives the reason where the change was refused. */
    onedit: (change: RowChange) => Promise<string | null>;
    onreset: () => void;
    /** Left out for a table's only row. */
    ondelete?: () => void;
  };
  let { row, chance, characters, onedit, onreset, ondelete }: Props = $props();

  const BLANK: Entry = { text: '', creatures: [] };
  /** A new first-time entry is saved only once it holds something. */
  let addingFirst = $state(false);
  const first = $derived(row.first ?? (addingFirst ? BLANK : null));

  $effect(() => {
    if (row.first) addingFirst = false;
  });

  function setRange(text: string): Promise<string | null> | string {
    const range = readRange(text);
    return range ? onedit(() => range) : `“${text}” is not a range. Write one as 3, 3-4, 11+ or 2 or less.`;
  }

  function editEntry(which: 'first' | 'entry', change: (entry: Entry) => Partial<Entry>): Promise<string | null> {
    return onedit((old) => ({ [which]: { ...(old[which] ?? BLANK), ...change(old[which] ?? BLANK) } }));
  }

  function removeFirst(): void {
    addingFirst = false;
    if (row.first) void onedit(() => ({ first: null }));
  }

  function focusIfNew(line: HTMLElement): void {
    if (addingFirst) line.querySelector('textarea')?.focus();
  }
</script>

{#snippet fields(which: 'first' | 'entry', entry: Entry, label: string)}
  <div class="text">
    <DraftInput
      class="quiet"
      {label}
      lines={1}
      placeholder={which === 'first' ? 'What is met the first time' : 'What is met'}
      value={entry.text}
      oncommit={(text: string) => editEntry(which, () => ({ text }))}
    />
  </div>
  <CreatureLinks
    links={entry.creatures}
    {characters}
    onedit={(change: LinksChange) => editEntry(which, (old) => ({ creatures: change(old.creatures) }))}
  />
{/snippet}

<div class="line" role="group" aria-label="Row {rangeWords(row)}">
  <DraftInput class="quiet range" label="Range" value={rangeWords(row)} oncommit={setRange} />
  <div>
    {#if first}
      <div class={['entry', { used: row.firstUsed }]} {@attach focusIfNew}>
        {#if row.firstUsed}
          <button
            type="button"
            class="mark caption row"
            aria-label="Used: reset"
            title="Make it available again"
            onclick={onreset}
          >
            Used <RotateCcw />
          </button>
        {:else}
          <span class="mark caption row">First time</span>
        {/if}
        {@render fields('first', first, 'First-time entry')}
        <span class="tool">
          <Button look="quiet" small icon={ListX} label="Remove the first-time entry" onclick={removeFirst} />
        </span>
      </div>
    {/if}
    <div class="entry">
      {#if first}<span class="mark caption row">Afterwards</span>{/if}
      {@render fields('entry', row.entry, 'Entry')}
      <span class="tool">
        {#if !first}
          <Button
            look="quiet"
            small
            icon={ListStart}
            label="Add a first-time entry"
            onclick={() => (addingFirst = true)}
          />
        {/if}
      </span>
    </div>
  </div>
  <span class="chance">{chance}</span>
  <span class="tool">
    <Button look="quiet" small icon={Trash} label="Delete the row" disabled={!ondelete} onclick={ondelete} />
  </span>
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--row-columns);
    gap: 0 var(--gap-xs);
    align-items: start;
    padding: var(--gap-xs) 0;
    border-bottom: 1px solid var(--rule);
  }

  .line :global(.range) {
    padding-inline: 0;
    font-weight: 650;
    text-align: center;
  }

  .entry {
    display: flex;
    gap: var(--gap-xs);
    align-items: start;
  }

  .entry > :global(.links) {
    flex: none;
    width: var(--links-width);
    min-height: var(--control);
  }

  .mark {
    flex: none;
    gap: 0.3em;
    width: 5.25rem;
    height: var(--control);
    padding-left: var(--gap-s);
    font-size: 0.6875rem;
  }

  button.mark {
    color: var(--accent);
  }

  .text {
    display: grid;
    flex: 1;
    min-width: 0;
    font-family: var(--serif);
    font-size: 1rem;
  }

  .used .text :global(textarea:not(:focus)) {
    color: var(--ink-faint);
    text-decoration: line-through 1px;
  }

  .chance {
    color: var(--ink-soft);
    line-height: var(--control);
    text-align: right;
  }

  .tool {
    display: flex;
    flex: none;
    align-items: center;
    width: 1.5rem;
    height: var(--control);
  }

  .line:not(:hover, :focus-within) .tool {
    opacity: 0.55;
  }
</style>
