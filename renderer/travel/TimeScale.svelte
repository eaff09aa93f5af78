<script lang="ts">
  import { duration } from '../../shared/words.ts';
  import NumberInput from '../ui/NumberInput.svelte';

  type Props = {
    noun: string;
    seconds: number | null;
    partSeconds: number;
    onchange: (seconds: number | null) => unknown;
  };
  let { noun, seconds, partSeconds, onchange }: Props = $props();

  const UNITS = [
    { size: 86_400, word: 'days', usually: 1 },
    { size: 3600, word: 'hours', usually: 1 },
    { size: 60, word: 'minutes', usually: 10 },
    { size: 1, word: 'seconds', usually: 30 },
  ];
  const size = $derived(UNITS.find((unit) => seconds !== null && seconds % unit.size === 0)?.size ?? 0);

  function choose(chosen: number): unknown {
    const unit = UNITS.find((other) => other.size === chosen);
    return onchange(unit ? unit.size * unit.usually : null);
  }
</script>

<div class="row">
  <span>A {noun} takes</span>
  {#if seconds !== null}
    <NumberInput label="Time for a {noun}" value={seconds / size} oncommit={(count) => onchange(count * size)} />
  {/if}
  <select
    class="grow"
    aria-label="Time scale"
    value={size}
    onchange={(event) => choose(Number(event.currentTarget.value))}
  >
    <option value={0}>a part of the day ({duration(partSeconds)})</option>
    {#each UNITS as unit (unit.size)}<option value={unit.size}>{unit.word}</option>{/each}
  </select>
</div>
