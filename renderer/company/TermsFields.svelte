<script lang="ts">
  import type { Terms } from '../../shared/company.ts';
  import { live } from '../backend/live.svelte.ts';
  import CoinsInput from '../things/CoinsInput.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import TextInput from '../ui/TextInput.svelte';

  /** `onchange` gives undefined where the change was refused. */
  type Props = { terms: Terms; onchange: (change: Partial<Terms>) => unknown };
  let { terms, onchange }: Props = $props();
  const company = live('company.view', () => ({}));
  const employers = $derived(company.value?.members.filter(({ kind }) => kind === 'character') ?? []);
  const SHARES = new Map([
    [0, 'None'],
    [0.1, 'A tenth'],
    [0.25, 'A quarter'],
    [0.5, 'A half'],
    [1, 'A full share'],
    [2, 'A double share'],
  ]);
  const shares = $derived([...new Set([...SHARES.keys(), terms.share])].sort((a, b) => a - b));
</script>

<div class="fields halves">
  <Labelled label="Work">
    <TextInput value={terms.job} placeholder="guide, porter, mule" oncommit={(job) => onchange({ job })} />
  </Labelled>
  <Labelled label="Employer">
    <select bind:value={() => terms.employerId, (employerId) => void onchange({ employerId })}>
      <option value={null}>The party</option>
      {#each employers as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </Labelled>
  <div class="wage">
    <span class="caption">Wage</span>
    <CoinsInput label="Wage" value={terms.wage} onchange={(wage) => onchange({ wage })} />
  </div>
  <Labelled label="Days between wages">
    <NumberInput value={terms.everyDays} oncommit={(everyDays) => onchange({ everyDays })} />
  </Labelled>
  <Labelled label="Share of awards">
    <select bind:value={() => terms.share, (share) => void onchange({ share })}>
      {#each shares as share (share)}<option value={share}>{SHARES.get(share) ?? share}</option>{/each}
    </select>
  </Labelled>
  <Labelled label="Morale, 2 to 12">
    <NumberInput relative value={terms.morale} oncommit={(morale) => onchange({ morale })} />
  </Labelled>
  <label class="row">
    <input type="checkbox" bind:checked={() => terms.fights, (fights) => void onchange({ fights })} /> Joins the party’s fights
  </label>
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => terms.carries > 0, (rides) => void onchange({ carries: Number(rides) })}
    />
    Is a mount
  </label>
  {#if terms.carries > 0}
    <Labelled label="Riders">
      <NumberInput value={terms.carries} oncommit={(carries) => onchange({ carries })} />
    </Labelled>
    <Labelled label="Time, as % of walking">
      <NumberInput value={terms.percent} oncommit={(percent) => onchange({ percent })} />
    </Labelled>
  {/if}
</div>

<style>
  .fields {
    gap: var(--gap-m) var(--gap-xl);
  }

  .wage {
    display: grid;
    gap: 0.2rem;
  }
</style>
