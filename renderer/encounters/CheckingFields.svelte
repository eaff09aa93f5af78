<script lang="ts">
  import { UNITS, type Checking, type Length } from '../../shared/encounters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import NumberInput from '../ui/NumberInput.svelte';
  import { unitWords } from './lengths.ts';

  let { mapId, every }: { mapId: number; every: Checking['every'] } = $props();
  const backend = useBackend();

  const set = (length: Length | null): Promise<unknown> => backend.run('map.setChecking', { mapId, every: length });

  function setUnit(picked: string): void {
    const unit = UNITS.find((other) => other === picked);
    void set(unit ? { count: every?.count ?? 1, unit } : null);
  }
</script>

<div class="row">
  <span>Searching or camping, check{every ? ' every' : ''}</span>
  {#if every}
    {const { unit } = $derived(every)}
    <NumberInput label="Time between checks" value={every.count} oncommit={(count: number) => set({ count, unit })} />
  {/if}
  <select aria-label="Unit between checks" value={every?.unit ?? ''} onchange={(e) => setUnit(e.currentTarget.value)}>
    {#each UNITS as unit (unit)}<option value={unit}>{unitWords(unit, every?.count ?? 2)}</option>{/each}
    <option value="">never</option>
  </select>
</div>

<style>
  div {
    --control: 1.625rem;
    gap: var(--gap-xs);
  }

  div :global(:is(input, select)) {
    padding-block: 0;
  }

  div :global(input) {
    width: 2.75rem;
  }
</style>
