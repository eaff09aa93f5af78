<script lang="ts">
  import type { Field, FieldValue, Values } from '../../shared/ruleset.ts';
  import FieldInput from './FieldInput.svelte';

  /** Declared fields as a form, under their groups' headings. Small controls share a line. */
  type Props = { fields: Field[]; values: Values; oncommit: (id: string, value: FieldValue) => unknown };
  let { fields, values, oncommit }: Props = $props();
  const groups = $derived(
    Map.groupBy(
      fields.filter(({ shown }) => shown !== 'never'),
      ({ group }) => group ?? '',
    ),
  );
</script>

{#each groups as [group, members] (group)}
  <div class="fields" role="group" aria-label={group || undefined}>
    {#if group}<h3>{group}</h3>{/if}
    {#each members as field (field.id)}
      <div class={field.kind}>
        <FieldInput {field} value={values[field.id]} oncommit={(value) => oncommit(field.id, value)} />
      </div>
    {/each}
  </div>
{/each}

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--gap-s) var(--gap-m);
  }

  h3 {
    width: 100%;
    margin-bottom: -0.2rem;
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
    font-size: 1rem;
  }

  .choice,
  .text {
    flex: 1 1 7.5rem;
    min-width: 0;
  }

  .picks,
  .list {
    width: 100%;
  }
</style>
