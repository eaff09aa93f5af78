<script lang="ts">
  import { cellName, parseCellName } from '../../shared/cell-names.ts';
  import type { Extent, Grid, Naming } from '../../shared/map.ts';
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

  const SHAPES: { id: Grid['shape']; label: string }[] = [
    { id: 'hex-flat', label: 'Flat hexes' },
    { id: 'hex-pointy', label: 'Pointy hexes' },
    { id: 'square', label: 'Squares' },
  ];
  const STYLES = ['digits', 'letter-number', 'number-letter'] as const;
  const FURTHEST = 100_000;

  const lines = $derived(grid.shape === 'hex-flat' ? 'columns' : 'rows');
  /** The GM goes by the printed numbers, whose parity need not be the file's. */
  const flipped = $derived(((grid.shape === 'hex-flat' ? naming.origin?.col : naming.origin?.row) ?? 0) % 2 !== 0);
  const shifts = $derived<{ id: 'odd' | 'even'; label: string }[]>([
    { id: flipped ? 'even' : 'odd', label: `Odd ${lines}` },
    { id: flipped ? 'odd' : 'even', label: `Even ${lines}` },
  ]);

  function setShape(shape: Grid['shape']): void {
    ongrid({ shape, shift: shape === 'square' ? null : (grid.shift ?? 'even') });
  }

  /** Letters begin at A, so a map that is counted from 0 moves up one. */
  function restyle(change: Partial<Naming>): void {
    const next = { ...naming, ...change };
    const { col, row } = next.origin ?? { col: 0, row: 0 };
    const lettered = next.style !== 'digits';
    const origin = {
      col: lettered ? Math.max(col, 1 - corner.col) : col,
      row: lettered && !next.rowsUp ? Math.max(row, 1 - corner.row) : row,
    };
    onnaming({ ...next, origin });
  }

  function nameCorner(name: string): Promise<string | null> {
    const plain = { style: naming.style, swapped: naming.swapped };
    const printed = parseCellName(plain, name);
    if (!printed || Math.abs(printed.col) > FURTHEST || Math.abs(printed.row) > FURTHEST) {
      return Promise.resolve(`Write it like ${cellName(plain, { col: 1, row: 1 })}.`);
    }
    const origin = { col: printed.col - corner.col, row: printed.row + (naming.rowsUp ? corner.row : -corner.row) };
    onnaming({ ...naming, origin });
    return Promise.resolve(null);
  }

  /** The same numbers, from the other end. */
  function turnRows(rowsUp: boolean): void {
    const { col, row } = naming.origin ?? { col: 0, row: 0 };
    const span = corner.row + extent.to.row;
    onnaming({ ...naming, rowsUp, origin: { col, row: rowsUp ? row + span : row - span } });
  }
</script>

<Segmented label="Shape" value={grid.shape} options={SHAPES} onchange={setShape} />
{#if grid.shift}
  <div class="row">
    <span class="caption">Pushed {grid.shape === 'hex-flat' ? 'down' : 'right'}</span>
    <div class="grow stack">
      <Segmented label="Shift" value={grid.shift} options={shifts} onchange={(shift) => ongrid({ ...grid, shift })} />
    </div>
  </div>
{/if}
<div class="pair">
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
    <input type="checkbox" checked={naming.rowsUp} onchange={({ currentTarget }) => turnRows(currentTarget.checked)} />
    Rows count upwards
  </label>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--gap-m);
  }
</style>
