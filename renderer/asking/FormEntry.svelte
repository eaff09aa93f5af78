<script lang="ts">
  import { untrack } from 'svelte';
  import { defaultsOf, type Field, type Values } from '../../shared/ruleset.ts';
  import FieldSet from '../ui/FieldSet.svelte';

  /** Its submit button stands elsewhere, and names the form by `id`. */
  let { id, fields, onfill }: { id: string; fields: Field[]; onfill: (values: Values) => void } = $props();
  let values = $state.raw(untrack(() => defaultsOf(fields)));
  const hasRows = $derived(fields.some((field) => field.kind === 'list' && (field.rowLabels?.length ?? 0) > 2));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onfill(values);
  }

  function focusFirst(form: HTMLElement): void {
    const first = form.querySelector<HTMLElement>('input, select');
    first?.setAttribute('data-first', '');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }
</script>

<form {id} class="stack" onsubmit={submit} {@attach focusFirst}>
  <FieldSet {fields} {values} oncommit={(field, value) => (values = { ...values, [field]: value })} />
  {#if hasRows}<p class="aside">Page Down and Page Up go from row to row.</p>{/if}
</form>
