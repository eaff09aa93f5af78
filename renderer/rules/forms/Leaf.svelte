<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { picksOf, type PlainValue } from '../../../shared/ruleset.ts';
  import PlainInput from '../../ui/PlainInput.svelte';
  import { wholeNumber } from '../../ui/typed.ts';
  import { byName, fieldOf, fieldsOf, inheritedFields } from './declared.ts';
  import FieldValue from './FieldValue.svelte';
  import { useForm } from './form.svelte.ts';
  import { nameOf, typedValue } from './ids.ts';
  import { needsOf } from './kinds.ts';
  import Line from './Line.svelte';
  import { offersAt, suggestAt } from './offers.ts';
  import type { Shape } from './shapes.ts';
  import { meant } from './suggest.ts';
  import { listOf, textOf } from './text/data.ts';
  import { blankOf, optionLabel } from './wording.ts';

  /** The control for one plain value. Emptying it takes its key out of the file, or is refused if it is `needed`. */
  type Props = { path: Path; shape: Shape; label: string; scope: string; help?: string; needed?: boolean };
  let { path, shape, label, scope, help = '', needed = false }: Props = $props();
  const form = useForm();

  /** Under a name of the GM's own, as in a table, the key says nothing of what it holds. */
  const key = $derived(scope === '' ? '' : String(path.at(-1)));
  const value = $derived(form.at(path));
  const text = $derived(textOf(value));
  const isInherited = $derived(form.isInherited(path) && path.length === 3);
  const isUnsaid = $derived(isInherited && value === undefined);
  const blank = $derived(isInherited ? `as in ${form.inherited?.name}` : blankOf(key, scope));
  /** The format words a flag that is on unless it is turned off by what `false` does. */
  const isUsuallyOn = $derived(help.startsWith('false '));

  const options = $derived.by(() => {
    if (shape.kind === 'enum') return shape.options.map((id) => ({ id, label: optionLabel(key, id) }));
    if (key !== 'learned') return undefined;
    const fields = fieldsOf(form.at(['fields']), inheritedFields(form.inherited, 'fields'));
    return fields.filter(({ kind }) => kind === 'picks').map(({ id, label }) => ({ id: nameOf(id), label }));
  });

  const offers = $derived(offersAt(form, path, key));
  /** Counts refusals to untick the last of a set, so that its box is drawn afresh. */
  let refused = $state(0);

  function commit(typed: string): string | void {
    if (typed === '') return needed ? 'This cannot be blank.' : form.remove(path);
    const answer = meant(offers ?? [], typed);
    if (shape.kind !== 'whole')
      return form.set(path, shape.kind === 'formula' || shape.kind === 'value' ? typedValue(answer) : answer);
    const number = wholeNumber(typed);
    return number === null ? `“${typed}” is not a whole number.` : form.set(path, number);
  }

  function flag(isOn: boolean): void {
    if (isOn === isUsuallyOn && !isInherited) form.remove(path);
    else form.edit({ kind: 'set', path, value: isOn }, ...(isOn ? needsOf(path, form.at(path.slice(0, -1))) : []));
  }

  function pickSeveral(picks: PlainValue): void {
    const isEmpty = picksOf(picks).length === 0;
    refused = isEmpty && !isInherited ? refused + 1 : 0;
    if (!isEmpty) form.set(path, picks);
    else if (isInherited) form.remove(path);
  }
</script>

{#if key === 'default' && shape.kind === 'value'}
  {const id = $derived(String(path.at(-2)))}
  {const base = $derived(path.length === 3 ? byName(inheritedFields(form.inherited, path[0]), id) : undefined)}
  <FieldValue {path} {label} field={fieldOf(id, form.at(path.slice(0, -1)), base)} />
{:else if shape.kind === 'flag'}
  <label class="row">
    <input
      type="checkbox"
      aria-label={label}
      checked={(value ?? isUsuallyOn) === true}
      indeterminate={isUnsaid}
      onchange={(event) => flag(event.currentTarget.checked)}
    />
    {#if isUnsaid}<span class="aside">{blank}</span>{:else if !isUsuallyOn}<span class="aside">{help}</span>{/if}
  </label>
{:else if shape.kind === 'list' && shape.of.kind === 'enum'}
  {const all = $derived(shape.of.options)}
  {#key refused}<PlainInput
      {label}
      field={{
        id: key,
        label,
        kind: 'picks',
        default: isInherited ? [] : all.slice(0, 1),
        options: all.map((id) => ({ id, label: optionLabel(key, id) })),
      }}
      value={value ? listOf(value).map(textOf) : undefined}
      oncommit={pickSeveral}
    />{/key}
  {#if refused > 0}<p class="aside" role="alert">It needs one of these. Tick another first.</p>{/if}
  {#if isUnsaid}<p class="aside">With none ticked, {blank}.</p>{/if}
{:else if options}
  <select aria-label={label} value={text} onchange={(event) => commit(event.currentTarget.value)}>
    <option value="">{blank || '—'}</option>
    {#each options as option (option.id)}
      {#if option.label !== blank || option.id === text}<option value={option.id}>{option.label}</option>{/if}
    {/each}
    {#if text && !options.some(({ id }) => id === text)}<option value={text}>{text}</option>{/if}
  </select>
{:else}
  <div class={{ short: shape.kind === 'whole' || key === 'short' }}>
    <Line
      value={text}
      {label}
      placeholder={blank}
      look={key === 'name' ? 'title' : shape.kind === 'words' ? 'prose' : 'formula'}
      invalid={form.problemsUnder(path).length > 0}
      whole={offers !== undefined}
      suggest={suggestAt(form, path, key)}
      oncommit={commit}
    />
  </div>
{/if}

<style>
  label {
    min-height: var(--control);
  }

  div {
    min-width: 0;
    max-width: 100%;
  }

  .short {
    --least: 4rem;
  }
</style>
