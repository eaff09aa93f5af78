<script lang="ts">
  import { cellName } from '../../shared/cell-names.ts';
  import type { Extent, Grid, Naming } from '../../shared/map.ts';
  import { restyled, withCellNamed, withRowsTurned } from '../atlas/numbering.ts';
  import { gridOf, SHAPE_OPTIONS } from '../atlas/words.ts';
  import DraftInput from '../ui/DraftInput.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Segmented from '../ui/Segmented.svelte';

  /** A key is not `swappable` here: which of its numbers comes first decides where its cells lie. */
  type Props = {
    grid: Grid;
    naming: Naming;
    extent: Extent;
    swappable: boolean;
    ongrid: (grid: Grid) => void;
    onnaming: (naming: Naming) => void;
  };
  let { grid, naming, extent, swappable, ongrid, onnaming }: Props = $props();
  const corner = $derived(extent.from);

  const STYLES = ['digits', 'letter-number', 'number-letter'] as const;

  const lines = $derived(grid.shape === 'hex-flat' ? 'columns' : 'rows');
  /** The GM goes by the printed numbers, whose parity need not be the file's. */
  const flipped = $derived(((grid.shape === 'hex-flat' ? naming.origin?.col : naming.origin?.row) ?? 0) % 2 !== 0);
  const shifts = $derived<{ id: 'odd' | 'even'; label: string }[]>([
    { id: flipped ? 'even' : 'odd', label: `Odd ${lines}` },
    { id: flipped ? 'odd' : 'even', label: `Even ${lines}` },
  ]);

  function restyle(change: Partial<Naming>): void {
    onnaming(restyled(naming, extent, change));
  }

  function nameCorner(name: string): string | null {
    const renamed = withCellNamed(naming, corner, name);
    if (renamed) onnaming(renamed);
    return renamed ? null : `Write it like ${cellName({ style: naming.style }, { col: 1, row: 1 })}.`;
  }
</script>

<Segmented
  label="Shape"
  value={grid.shape}
  options={SHAPE_OPTIONS}
  onchange={(shape) => ongrid(gridOf(shape, grid.shift))}
/>
{#if grid.shift}
  <div class="row">
    <span class="caption">Pushed {grid.shape === 'hex-flat' ? 'down' : 'right'}</span>
    <div class="grow stack">
      <Segmented label="Shift" value={grid.shift} options={shifts} onchange={(shift) => ongrid({ ...grid, shift })} />
    </div>
  </div>
{/if}
<div class="pair halves">
  <Labelled label="Numbering">
    <select
      aria-label="Numbering"
      value={naming.style}
      onchange={({ currentTarget }) => restyle({ style: currentTarget.value as Naming['style'] })}
    >
      {#each STYLES as style (style)}<option value={style}>
          Like {cellName({ style }, { col: 3, row: 4 })}
        </option>{/each}
    </select>
  </Labelled>
  <Labelled label="Upper left cell">
    <DraftInput label="Upper left cell" value={cellName(naming, corner)} oncommit={nameCorner} />
  </Labelled>
</div>
<div class="row wrap">
  {#if swappable}
    <label class="row grow">
      <input
        type="checkbox"
        checked={naming.swapped}
        onchange={({ currentTarget }) => restyle({ swapped: currentTarget.checked })}
      />
      {naming.style === 'digits' ? 'Row first' : 'Rows are lettered'}
    </label>
  {/if}
  <label class="row grow">
    <input type="checkbox" checked={naming.rowsUp} onchange={() => onnaming(withRowsTurned(naming, extent))} />
    Rows count upwards
  </label>
</div>

<style>
  .pair {
    gap: var(--gap-m);
  }
</style>
