<script lang="ts">
  import type { Field, FieldValue } from '../../shared/ruleset.ts';
  import Labelled from './Labelled.svelte';
  import ListInput from './ListInput.svelte';
  import PlainInput from './PlainInput.svelte';

  /** The control for any field that a ruleset declares, with its caption. */
  type Props = { field: Field; value: FieldValue | undefined; oncommit: (value: FieldValue) => unknown };
  let { field, value, oncommit }: Props = $props();
</script>

<div title={field.hint}>
  {#if field.kind === 'list'}
    <p class="caption">{field.label}</p>
    <ListInput {field} {value} {oncommit} />
  {:else if field.kind === 'picks'}
    <p class="caption">{field.label}</p>
    <PlainInput {field} {value} {oncommit} />
  {:else if field.kind === 'flag'}
    <label class="row"><PlainInput {field} {value} {oncommit} />{field.label}</label>
  {:else}
    <Labelled label={field.label}><PlainInput {field} {value} {oncommit} /></Labelled>
  {/if}
</div>

<style>
  label {
    gap: 0.35rem;
    min-height: var(--control);
  }

  p {
    margin-bottom: 0.2rem;
  }
</style>
