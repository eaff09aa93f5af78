<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { SUPPLY_UNITS, type StockView, type Supply } from '../../shared/views/supplies.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import TextInput from '../ui/TextInput.svelte';

  let { stock }: { stock: StockView } = $props();
  const backend = useBackend();
  const { id, name, amount, per, every, unit, count, carriers, summary } = $derived(stock);
  const USERS = { head: 'a head', mount: 'a mount', party: 'a party' };

  const save = (change: Partial<Supply>): unknown => backend.run('supply.save', { id, ...change });
</script>

<div class="stock stack" role="group" aria-label="Supply of {name}">
  <div class="row">
    <span class="grow">
      <TextInput
        class="in-place name"
        label="Name of the supply {name}"
        value={name}
        oncommit={(name) => save({ name })}
      />
    </span>
    <span class="aside" aria-hidden="true">Carried</span>
    <NumberInput
      label="{name} carried"
      relative
      value={count}
      oncommit={(count) => backend.run('supply.setCount', { id, count })}
    />
    <Button
      look="quiet"
      small
      icon={X}
      label="Stop using up {name}"
      onclick={() => backend.run('supply.delete', { id })}
    />
  </div>
  <div class="row wrap">
    <NumberInput label="{name} used" value={amount} oncommit={(amount) => save({ amount })} />
    <select aria-label="Who uses {name}" bind:value={() => per, (per) => save({ per })}>
      {#each Object.entries(USERS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
    every
    <NumberInput label="How often {name} is used" value={every} oncommit={(every) => save({ every })} />
    <select aria-label="What runs {name} down" bind:value={() => unit, (unit) => save({ unit })}>
      {#each SUPPLY_UNITS as value (value)}<option {value}>{value}{every === 1 ? '' : 's'}</option>{/each}
    </select>
  </div>
  <p class="aside">
    <strong class={{ dire: stock.lasts === 0 }}>{summary}</strong>
    {#if carriers.length > 0}· {carriers.map((carrier) => `${carrier.name} ${carrier.count}`).join(', ')}{/if}
  </p>
</div>

<style>
  .stock {
    --number-width: 3rem;
    flex: none;
    gap: var(--gap-xs);
    max-width: 26rem;
  }

  .row {
    gap: var(--gap-xs);
  }

  select {
    width: auto;
  }

  .dire {
    color: var(--harm);
  }
</style>
