<script lang="ts">
  import { cellName } from '../../shared/cell-names.ts';
  import type { Extent, Naming } from '../../shared/map.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import DraftInput from '../ui/DraftInput.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { firstCell, restyled, withCellNamed, withRowsTurned } from './numbering.ts';

  type Props = { mapId: number; naming: Naming; extent: Extent };
  let { mapId, naming, extent }: Props = $props();
  const backend = useBackend();

  const STYLES: { id: Naming['style']; label: string }[] = [
    { id: 'digits', label: '0304' },
    { id: 'letter-number', label: 'C4' },
    { id: 'number-letter', label: '4C' },
  ];
  const first = $derived(cellName(naming, firstCell(naming, extent)));

  function set({ style, ...rest }: Naming): void {
    if (style !== 'rooms') void backend.run('map.configure', { mapId, naming: { style, ...rest } });
  }

  function nameFirst(name: string): string | null {
    const renamed = withCellNamed(naming, firstCell(naming, extent), name);
    if (renamed) set(renamed);
    return renamed ? null : `“${name}” is not a number of this style. Write it like ${first}.`;
  }
</script>

<Segmented
  label="Style of numbers"
  value={naming.style}
  options={STYLES}
  onchange={(style) => set(restyled(naming, extent, { style }))}
/>
<div class="fields halves">
  <Labelled label="{naming.rowsUp ? 'Bottom' : 'Top'} left cell">
    <DraftInput label="Number of the first cell" value={first} oncommit={nameFirst} />
  </Labelled>
  <div>
    <label class="row">
      <input
        type="checkbox"
        checked={!!naming.swapped}
        onchange={() => set(restyled(naming, extent, { swapped: !naming.swapped }))}
      />
      {naming.style === 'digits' ? 'The row comes first' : 'Letters name the rows'}
    </label>
    <label class="row">
      <input type="checkbox" checked={!!naming.rowsUp} onchange={() => set(withRowsTurned(naming, extent))} />
      Rows count upwards
    </label>
  </div>
</div>

<style>
  .fields {
    gap: var(--gap-l);
    align-items: end;
  }
</style>
