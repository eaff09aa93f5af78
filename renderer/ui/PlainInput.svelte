<script lang="ts">
  import { picksOf, type FieldValue, type PlainField, type PlainValue } from '../../shared/ruleset.ts';
  import NumberInput from './NumberInput.svelte';
  import TextInput from './TextInput.svelte';

  /** The bare control for a field. `label` names it where no caption does. */
  type Props = {
    field: PlainField;
    value: FieldValue | undefined;
    label?: string;
    oncommit: (value: PlainValue) => unknown;
  };
  let { field, value, label, oncommit }: Props = $props();
  const shown = $derived(value ?? field.default);
  const picked = $derived(picksOf(shown));
  const text = $derived(typeof shown === 'string' ? shown : '');

  function toggle(id: string): void {
    oncommit(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  }
</script>

{#if field.kind === 'number'}
  <NumberInput value={Number(shown)} {label} {oncommit} />
{:else if field.kind === 'text'}
  <TextInput value={text} {label} {oncommit} />
{:else if field.kind === 'flag'}
  <input
    type="checkbox"
    aria-label={label}
    checked={shown === true}
    onchange={(event) => oncommit(event.currentTarget.checked)}
  />
{:else if field.kind === 'choice'}
  <select aria-label={label} value={text} onchange={(event) => oncommit(event.currentTarget.value)}>
    {#each field.options as option (option.id)}<option value={option.id} title={option.text}>
        {option.label}
      </option>{/each}
    {#if !field.options.some(({ id }) => id === text)}<option value={text}>{text}</option>{/if}
  </select>
{:else}
  <div class="picks" role="group" aria-label={label ?? field.label}>
    {#each field.options as option (option.id)}
      <label class="row" title={option.text}>
        <input type="checkbox" checked={picked.includes(option.id)} onchange={() => toggle(option.id)} />
        {option.label}
      </label>
    {/each}
  </div>
{/if}

<style>
  .picks {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-xs);
  }

  label {
    gap: 0.35rem;
    padding: 0.1rem var(--gap-s);
    border: 1px solid var(--rule);
    border-radius: 1rem;
    color: var(--ink-soft);
    font-size: var(--text-s);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }
</style>
