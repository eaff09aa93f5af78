<script lang="ts">
  import { addCoins, dearestFirst, type Coins } from '../../shared/things.ts';
  import { live } from '../backend/live.svelte.ts';
  import NumberInput from '../ui/NumberInput.svelte';

  /** A box for each currency, named as "Price, sp". `onchange` gives undefined where the coins were refused. */
  type Props = { label: string; value: Coins; onchange: (coins: Coins) => unknown };
  let { label, value, onchange }: Props = $props();
  const currencies = live('things.currencies', () => ({}));

  function commit(id: string, count: number): unknown {
    return onchange(addCoins({}, { ...value, [id]: count }));
  }
</script>

<div class="row wrap" role="group" aria-label={label}>
  {#each dearestFirst(currencies.value ?? []) as { id, name, short } (id)}
    <label class="row" title={name}>
      <NumberInput relative label="{label}, {short}" value={value[id] ?? 0} oncommit={(count) => commit(id, count)} />
      <span class="aside">{short}</span>
    </label>
  {/each}
</div>

<style>
  div {
    --number-width: auto;
    gap: var(--gap-xs) var(--gap-m);
  }

  label {
    gap: var(--gap-xs);
  }

  label :global(input) {
    min-width: 3.25rem;
    field-sizing: content;
  }
</style>
