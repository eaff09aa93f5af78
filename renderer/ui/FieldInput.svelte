<script lang="ts">
  import type { Field, FieldValue } from '../../shared/ruleset.ts';
  import Labelled from './Labelled.svelte';
  import NumberInput from './NumberInput.svelte';
  import TextInput from './TextInput.svelte';

  /** The control for any field that a ruleset declares. */
  type Props = { field: Field; value: FieldValue | undefined; oncommit: (value: FieldValue) => unknown };
  let { field, value, oncommit }: Props = $props();
  const shown = $derived(value ?? field.default);
  const picked = $derived(Array.isArray(shown) ? shown : []);

  function toggle(id: string): void {
    oncommit(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  }
</script>

<div title={field.hint}>
  {#if field.kind === 'number'}
    <Labelled label={field.label}><NumberInput value={Number(shown)} {oncommit} /></Labelled>
  {:else if field.kind === 'text'}
    <Labelled label={field.label}><TextInput value={String(shown)} {oncommit} /></Labelled>
  {:else if field.kind === 'flag'}
    <label class="flag row">
      <input type="checkbox" checked={shown === true} onchange={(event) => oncommit(event.currentTarget.checked)} />
      {field.label}
    </label>
  {:else if field.kind === 'choice'}
    <Labelled label={field.label}>
      <select value={shown} onchange={(event) => oncommit(event.currentTarget.value)}>
        {#each field.options as option (option.id)}<option value={option.id}>{option.label}</option>{/each}
      </select>
    </Labelled>
  {:else}
    <div class="picks" role="group" aria-label={field.label}>
      <span class="caption">{field.label}</span>
      {#each field.options as option (option.id)}
        <label class="pick row" title={option.text}>
          <input type="checkbox" checked={picked.includes(option.id)} onchange={() => toggle(option.id)} />
          {option.label}
        </label>
      {/each}
    </div>
  {/if}
</div>

<style>
  .flag {
    min-height: var(--control);
  }

  .picks {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-xs);
  }

  .caption {
    width: 100%;
  }

  .pick {
    gap: 0.35rem;
    padding: 0.15rem var(--gap-s);
    border: 1px solid var(--rule);
    border-radius: 1rem;
    color: var(--ink-soft);
    cursor: pointer;
  }

  .pick:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }
</style>
