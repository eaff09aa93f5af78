<script lang="ts">
  import { MOST_COPIES } from '../../shared/packet.ts';

  let { value, onchange }: { value: number; onchange: (copies: number) => void } = $props();
</script>

<select aria-label="Blank sheets" {value} onchange={(event) => onchange(Number(event.currentTarget.value))}>
  {#each { length: MOST_COPIES }, index}<option value={index + 1}>× {index + 1}</option>{/each}
</select>

<style>
  select {
    min-height: 1.5rem;
    padding-block: 0;
    font-size: var(--text-s);
  }
</style>
