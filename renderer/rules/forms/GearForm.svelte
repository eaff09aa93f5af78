<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import type { Field } from '../../../shared/ruleset.ts';
  import { byName, itemKindsOf } from './declared.ts';
  import FieldValue from './FieldValue.svelte';
  import { useForm } from './form.svelte.ts';
  import { nameOf } from './ids.ts';
  import InText from './InText.svelte';
  import Problems from './Problems.svelte';
  import Row from './Row.svelte';
  import { mapOf, textOf, type Edit } from './text/data.ts';

  /** A ready item, with the fields of its kind. */
  let { path }: { path: Path } = $props();
  const form = useForm();

  const kinds = $derived(itemKindsOf(form.data, form.inherited));
  const base = $derived(form.inherited?.gear.find(({ name }) => name === path.at(-1)));
  const given = $derived([...mapOf(form.at(path)).keys()].filter((key) => key !== 'kind'));
  const kindId = $derived(
    textOf(form.at([...path, 'kind'])) || (base?.kind ?? (kinds.length === 1 ? kinds[0]!.id : '')),
  );
  const kind = $derived(byName(kinds, kindId));
  const fields = $derived(kind?.fields ?? []);

  const keyFor = ({ id }: Field): string => given.find((key) => nameOf(key) === nameOf(id)) ?? id;
  const asInherited = (field: Field): Field =>
    ({ ...field, default: base?.values[field.id] ?? field.default }) as Field;

  function rekind(id: string): void {
    const stale = given.filter((key) => !byName(byName(kinds, id)?.fields ?? [], key));
    form.edit(
      { kind: 'set', path: [...path, 'kind'], value: id },
      ...stale.map((key): Edit => ({ kind: 'remove', path: [...path, key] })),
    );
  }
</script>

<div class="rows single">
  <Row label="Kind">
    <select aria-label="Kind" value={kind?.id ?? kindId} onchange={(event) => rekind(event.currentTarget.value)}>
      {#each kinds as { id, label } (id)}<option value={id}>{label}</option>{/each}
      {#if !kind}<option value={kindId}>{kindId}</option>{/if}
    </select>
    <Problems problems={form.problemsUnder([...path, 'kind'])} />
  </Row>
  {#each fields.filter((field) => field.shown !== 'never' || given.includes(keyFor(field))) as field (field.id)}
    <Row label={field.label} help={field.hint}>
      <FieldValue path={[...path, keyFor(field)]} field={asInherited(field)} label={field.label} />
      <Problems problems={form.problemsUnder([...path, keyFor(field)])} />
    </Row>
  {/each}
  {#each given.filter((key) => !byName(fields, key)) as key (key)}
    <Row label={key}><InText path={[...path, key]} /></Row>
  {/each}
</div>
