<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import ListStart from '@lucide/svelte/icons/list-start';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { BY_DAY, BY_NIGHT, rangeWords, wordPart } from '../../shared/tables.ts';
  import type { CharacterName } from '../../shared/views/creatures.ts';
  import { capitalised, counted, listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import CreatureLinks from './CreatureLinks.svelte';
  import type { Cursor } from './cursor.svelte.ts';
  import type { Editing, LinksChange } from './editing.svelte.ts';
  import { changingRows, entryIn, withEntry, type SheetRow } from './sheet.ts';

  /** What the selected rows hold besides their cells. */
  type Props = { editing: Editing; cursor: Cursor; characters: CharacterName[] };
  let { editing, cursor, characters }: Props = $props();
  const backend = useBackend();
  const clock = live('clock.view', () => ({}));

  const { top, bottom } = $derived(cursor.block);
  const row = $derived(editing.sheet.rows[cursor.row]);
  const field = $derived(cursor.field === 'roll' ? 0 : cursor.field);
  const parts = $derived([...new Set([BY_DAY, BY_NIGHT, ...(clock.value?.parts ?? []), ...(row?.parts ?? [])])]);

  function change(patch: (row: SheetRow) => Partial<SheetRow>): void {
    editing.apply(changingRows(top, bottom, (old) => ({ ...old, ...patch(old) })));
  }

  function setPart(part: string, on: boolean): void {
    change(({ parts }) => ({ parts: [...parts.filter((other) => other !== part), ...(on ? [part] : [])] }));
  }

  function editLinks(links: LinksChange): Promise<string | null> {
    const edited = field;
    return editing.attempt(
      changingRows(cursor.row, cursor.row, (old) => {
        const { text, creatures } = entryIn(old, edited);
        return withEntry(old, edited, { text, creatures: links(creatures) });
      }),
    );
  }

  function writeFirst(): void {
    cursor.wantsFirst = true;
    cursor.go(cursor.row, cursor.fields.length - 1);
  }
</script>

<section class="row wrap" aria-label="This row">
  {#if row}
    <span class="caption">{top < bottom ? counted(bottom - top + 1, 'row') : `Row ${rangeWords(row)}`}</span>
    <Popover label="When it can come up">
      {#snippet trigger(props)}
        <Button {...props} look="quiet" small icon={Clock}>
          {capitalised(listed(row.parts.map(wordPart), 'or') || 'any time')}
        </Button>
      {/snippet}
      <span class="caption">Comes up only</span>
      <div>
        {#each parts as part (part)}
          <label class="row">
            <input
              type="checkbox"
              checked={row.parts.includes(part)}
              onchange={(event) => setPart(part, event.currentTarget.checked)}
            />
            {wordPart(part)}
          </label>
        {/each}
      </div>
    </Popover>
    {#if editing.sheet.replacement}
      <label class="row once">
        <input
          type="checkbox"
          checked={row.once}
          onchange={({ currentTarget: { checked } }) => change(() => ({ once: checked }))}
        />
        Only once
      </label>
    {/if}
    {#if !row.first && field !== 'first'}
      <Button look="quiet" small icon={ListStart} label="Add a first-time entry" onclick={writeFirst}>
        First time
      </Button>
    {/if}
    {#if row.drawn || (row.first && row.firstUsed)}
      <Button
        small
        icon={RotateCcw}
        onclick={() => backend.run('table.setMemory', { id: editing.saved.id, rowId: row.id, used: false })}
      >
        Reset the row
      </Button>
    {/if}
    {#if top === bottom && (field !== 'first' || row.first)}
      <!-- Keyed, so that a refused count does not pass to the next row. -->
      {#key `${cursor.row} ${field}`}
        <CreatureLinks links={entryIn(row, field).creatures} {characters} onedit={editLinks} />
      {/key}
    {/if}
  {:else}
    <span class="aside">
      <b>[[</b> links a table or a creature, <b>{'{a|b}'}</b> picks one, and dice such as <b>2d6</b> are rolled.
    </span>
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: var(--gap-xs) var(--gap-s);
    min-height: 2.375rem;
    padding: var(--gap-xs) 0;
    border-top: 1px solid var(--rule-strong);
  }

  .once {
    gap: var(--gap-xs);
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 550;
  }
</style>
