<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Currency } from '../../shared/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { addAndFocus } from '../ui/adding.ts';
  import Button from '../ui/Button.svelte';
  import DealDialog from './DealDialog.svelte';

  let { currencies, onclose }: { currencies: Currency[]; onclose: () => void } = $props();
  const backend = useBackend();
  const group = $props.id();

  type Draft = Omit<Currency, 'id'> & { id?: string };
  let drafts = $state<Draft[]>(untrack(() => currencies.map((currency) => ({ ...currency }))));
  let picked = $state<Draft>();
  const usual = $derived(drafts.find((draft) => draft === picked) ?? drafts[0]);

  function attempt(): ReturnType<typeof backend.attempt> {
    const ordered = drafts.toSorted((a, b) => Number(b === usual) - Number(a === usual));
    return backend.attempt('things.setCurrencies', { currencies: $state.snapshot(ordered) });
  }
</script>

<DealDialog title="Currencies" verb="Save" width="34rem" {attempt} {onclose}>
  <p class="aside">Give the least coin a worth of 1, and count the others in it. Prices are told in the usual coin.</p>
  <div class="grid">
    {#each ['Name', 'Short', 'Worth', 'Usual', ''] as head (head)}<span class="caption">{head}</span>{/each}
    {#each drafts as draft, at (draft)}
      <input required maxlength="200" aria-label="Name of currency {at + 1}" bind:value={draft.name} />
      <input required maxlength="20" aria-label="Short name of currency {at + 1}" bind:value={draft.short} />
      <input required type="number" min="1" aria-label="Worth of currency {at + 1}" bind:value={draft.worth} />
      <input
        type="radio"
        name={group}
        aria-label="Currency {at + 1} is the usual one"
        checked={draft === usual}
        onchange={() => (picked = draft)}
      />
      <Button
        look="quiet"
        small
        icon={X}
        label="Remove currency {at + 1}"
        disabled={drafts.length === 1}
        onclick={() => (drafts = drafts.toSpliced(at, 1))}
      />
    {/each}
  </div>
  <div>
    <Button small icon={Plus} onclick={() => addAndFocus(() => drafts.push({ name: '', short: '', worth: 1 }))}>
      Add a currency
    </Button>
  </div>
</DealDialog>

<style>
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem auto auto auto;
    align-items: center;
    gap: var(--gap-xs) var(--gap-s);
  }

  [type='radio'] {
    justify-self: center;
  }
</style>
