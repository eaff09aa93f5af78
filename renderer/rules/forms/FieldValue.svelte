<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import type { Field, FieldValue } from '../../../shared/ruleset.ts';
  import ListInput from '../../ui/ListInput.svelte';
  import PlainInput from '../../ui/PlainInput.svelte';
  import { fieldValueOf } from './declared.ts';
  import { useForm } from './form.svelte.ts';

  /** A value for a field, in the control that a sheet has for it. */
  type Props = { path: Path; field: Field; label: string };
  let { path, field, label }: Props = $props();
  const form = useForm();
  const given = $derived(fieldValueOf(form.at(path)));
  const value = $derived(typeof given === 'number' && field.kind !== 'number' ? String(given) : given);

  function oncommit(next: FieldValue): true {
    form.set(path, next);
    return true;
  }
</script>

<div>
  {#if field.kind === 'list'}
    <ListInput {field} {value} {oncommit} />
  {:else}
    <PlainInput {field} {value} {label} {oncommit} />
  {/if}
</div>

<style>
  div {
    --number-width: 4rem;
    display: flex;
    align-items: center;
    min-height: var(--control);
  }
</style>
