<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClockView } from '../../shared/views/clock.ts';
  import CountField from './CountField.svelte';
  import { unitsOf } from './timers.ts';

  /** A length of time in a form, as an amount and a unit. */
  let { seconds = $bindable(), clock, label }: { seconds: number; clock: ClockView; label: string } = $props();
  const units = $derived(unitsOf(clock));
  const sizeOf = (name: string): number => units[name] ?? 1;

  const begun = untrack(() => {
    const unit = ['weeks', 'days', 'hours', 'minutes'].find((name) => seconds % sizeOf(name) === 0) ?? 'seconds';
    return { unit, amount: seconds / sizeOf(unit) };
  });
  let { unit, amount } = $state<{ unit: string; amount: number | null | undefined }>(begun);

  function measure(): void {
    seconds = Math.max(1, Math.round((amount ?? 0) * sizeOf(unit)));
  }
</script>

<CountField {label} min={0.1} step="any" bind:value={() => amount, (typed) => ((amount = typed), measure())} />
<select aria-label="Unit" bind:value={() => unit, (picked) => ((unit = picked), measure())}>
  {#each Object.keys(units) as name (name)}<option>{name}</option>{/each}
</select>
