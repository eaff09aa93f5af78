<script lang="ts">
  import { SHAPE_OPTIONS } from '../atlas/words.ts';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Count from './Count.svelte';
  import { gridWith, pushesNext } from './fit.ts';
  import type { Laying, Side } from './laying.svelte.ts';

  let { laying }: { laying: Laying } = $props();

  const SIDES: [Side, string][] = [
    ['left', 'Left'],
    ['top', 'Top'],
    ['right', 'Right'],
    ['bottom', 'Bottom'],
  ];

  const { grid, cols, rows } = $derived(laying.span);
  const pushed = $derived(grid.shift === null || pushesNext(grid, laying.first));
  const { line, forth, back } = $derived(
    grid.shape === 'hex-flat'
      ? { line: 'Next column', forth: 'Lower', back: 'Higher' }
      : { line: 'Next row', forth: 'Right', back: 'Left' },
  );

  function change(part: Partial<Laying['span']>): void {
    laying.span = { ...laying.span, ...part };
  }
</script>

{#if laying.counted === false}
  <Problem mild text="No grid could be made out. Choose its shape, and count the cells from mark to mark." />
{/if}
<Segmented
  label="Shape"
  value={grid.shape}
  options={SHAPE_OPTIONS}
  onchange={(shape) => change({ grid: gridWith(shape, laying.first, pushed) })}
/>
{#if grid.shift}
  <div class="row">
    <span class="aside grow">{line} from mark 1</span>
    <Segmented
      label={line}
      value={pushed ? 'forth' : 'back'}
      options={[
        { id: 'forth', label: forth },
        { id: 'back', label: back },
      ]}
      onchange={(way) => change({ grid: gridWith(grid.shape, laying.first, way === 'forth') })}
    />
  </div>
{/if}
<div class="row">
  <Count label="Columns, mark 1 to 2" value={cols} min={2} onchange={(count) => change({ cols: count })} />
  <Count label="Rows, mark 1 to 3" value={rows} min={2} onchange={(count) => change({ rows: count })} />
</div>
<details>
  <summary class="aside">Add or trim cells at the edges</summary>
  <div class="row">
    {#each SIDES as [side, label] (side)}
      <Count {label} value={laying.margins[side]} min={-2000} onchange={(count) => (laying.margins[side] = count)} />
    {/each}
  </div>
  <div class="row">
    <span class="aside grow">Below 0 trims.</span>
    <Button small onclick={() => laying.fill()}>Cover the picture</Button>
  </div>
</details>

<style>
  details .row {
    margin-top: var(--gap-xs);
  }
</style>
