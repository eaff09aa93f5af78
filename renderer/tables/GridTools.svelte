<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { MOST_COLUMNS } from '../../shared/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { Cursor } from './cursor.svelte.ts';
  import type { Editing } from './editing.svelte.ts';
  import { weighing, widthOf, withWidth } from './sheet.ts';

  let { editing, cursor }: { editing: Editing; cursor: Cursor } = $props();
  const backend = useBackend();

  const WAYS = [
    { id: 'ranges', label: 'Ranges' },
    { id: 'weights', label: 'Weights' },
  ];
  const sheet = $derived(editing.sheet);
  const { top, bottom } = $derived(cursor.block);
  const rows = $derived(top < bottom ? 'rows' : 'row');
  const spent = $derived(sheet.rows.filter(({ first, firstUsed, drawn }) => drawn || (first && firstUsed)).length);

  function addColumn(): void {
    editing.apply((old) => withWidth(old, widthOf(old) + 1));
    cursor.go(0, widthOf(editing.sheet));
  }

  function setWay(way: string): void {
    cursor.cancel();
    editing.apply(way === 'weights' ? weighing : (old) => ({ ...old, weighted: false }));
  }
</script>

<div class="tools row wrap">
  <Segmented label="Rows have" options={WAYS} value={sheet.weighted ? 'weights' : 'ranges'} onchange={setWay} />
  <Button
    look="quiet"
    small
    icon={Plus}
    aria-label="Insert a row"
    title="Insert a row below (Ctrl+Enter)"
    onclick={() => cursor.insertRow('below')}
  >
    Row
  </Button>
  <Button
    look="quiet"
    small
    icon={Plus}
    label="Add a column"
    disabled={widthOf(sheet) >= MOST_COLUMNS}
    onclick={addColumn}
  >
    Column
  </Button>
  <Button
    look="quiet"
    small
    icon={ArrowUp}
    label="Move the {rows} up"
    title="Move up (Alt+↑)"
    disabled={top === 0 || top > bottom}
    onclick={() => cursor.moveRows(-1)}
  />
  <Button
    look="quiet"
    small
    icon={ArrowDown}
    label="Move the {rows} down"
    title="Move down (Alt+↓)"
    disabled={bottom >= cursor.length - 1}
    onclick={() => cursor.moveRows(1)}
  />
  <Button
    look="quiet"
    small
    icon={Trash}
    label="Delete the {rows}"
    title="Delete the {rows} (Ctrl+Delete)"
    disabled={top > bottom}
    onclick={() => cursor.deleteRows()}
  />
  <span class="grow"></span>
  <label class="row" title="Each row comes up once, until the table is reset">
    <input
      type="checkbox"
      checked={!sheet.replacement}
      onchange={({ currentTarget: { checked } }) => editing.apply((old) => ({ ...old, replacement: !checked }))}
    />
    No repeats
  </label>
  {#if spent > 0}
    <Button
      small
      icon={RotateCcw}
      title="Put back what has been drawn, and the first-time entries"
      onclick={() => backend.run('table.setMemory', { id: editing.saved.id, used: false })}
    >
      Reset {spent} used
    </Button>
  {/if}
</div>

<style>
  .tools,
  label {
    gap: var(--gap-xs);
  }

  label {
    margin-right: var(--gap-xs);
    font-size: var(--text-s);
  }
</style>
