<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { pickedOf } from '../characters/sheet.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import FieldInput from '../ui/FieldInput.svelte';

  const backend = useBackend();
  const campaign = useCampaign();
  const { ruleset, options } = $derived(campaign());
  const groups = $derived(
    Map.groupBy(
      ruleset.options.filter(({ shown }) => shown !== 'never'),
      ({ group }) => group ?? '',
    ),
  );
</script>

<header>
  <h1>Options</h1>
  <p class="aside">You can change these in mid-campaign. What a sheet holds under other options is kept.</p>
</header>
{#each groups as [group, fields] (group)}
  <div class="stack">
    {#if group}<h2>{group}</h2>{/if}
    {#each fields as field (field.id)}
      <div class={['option', field.kind]}>
        <FieldInput
          {field}
          value={options[field.id]}
          oncommit={(value) => backend.run('campaign.setOption', { id: field.id, value })}
        />
        <p class="aside">{field.hint} {pickedOf(field, options[field.id])[0]?.text}</p>
      </div>
    {/each}
  </div>
{:else}
  <p>{ruleset.name} has no options. A ruleset file can declare some, under “options”.</p>
{/each}

<style>
  h2 {
    color: var(--accent);
  }

  .option {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--gap-xs) var(--gap-xl);
  }

  .list,
  .picks {
    grid-template-columns: minmax(0, 1fr);
  }

  p {
    padding-bottom: 0.3rem;
  }
</style>
