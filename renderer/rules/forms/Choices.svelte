<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { listed } from '../../../shared/words.ts';
  import Adder from './Adder.svelte';
  import { byName, choicesOf, inheritedFields } from './declared.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom } from './ids.ts';
  import Line from './Line.svelte';
  import Problems from './Problems.svelte';
  import { textOf, type Edit } from './text/data.ts';
  import Tools from './Tools.svelte';

  /** What a choice can hold. Rewording one keeps its id, by which sheets and formulas know it. */
  let { path }: { path: Path } = $props();
  const form = useForm();
  const given = $derived(form.at(path));
  const isList = $derived(Array.isArray(given));
  const choices = $derived(choicesOf(given));
  const base = $derived(path.length === 3 ? byName(inheritedFields(form.inherited, path[0]), String(path[1])) : null);
  const inherited = $derived(base && 'options' in base ? base.options : []);

  function add(label: string): string | void {
    if ([...inherited, ...choices].some((choice) => choice.label.toLowerCase() === label.toLowerCase()))
      return `“${label}” is there already.`;
    const id = idFrom(
      label,
      [...inherited, ...choices].map((choice) => choice.id),
    );
    form.set([...path, isList ? choices.length : id], label);
  }

  function reword(id: string, label: string): string | void {
    if (label === '') return 'It cannot be blank.';
    const asLabels: Edit = { kind: 'set', path, value: new Map(choices.map((choice) => [choice.id, choice.label])) };
    form.edit(...(isList ? [asLabels] : []), { kind: 'set', path: [...path, id, 'label'], value: label });
  }
</script>

{#if inherited.length > 0}
  <p class="aside">From {form.inherited?.name}: {listed(inherited.map(({ label }) => label))}.</p>
{/if}
<ul>
  {#each choices as { id, label }, at (at)}
    {const place = $derived([...path, isList ? at : id])}
    {const text = $derived(textOf(form.at([...place, 'text'])))}
    <li>
      <div class="row">
        <Line value={label} label="Choice {at + 1}" oncommit={(typed) => reword(id, typed)} />
        <span class="aside clip" title="Formulas know it by this name">.{id}</span>
        <Tools path={place} name={label} {at} count={choices.length} />
      </div>
      {#if text}
        <div class="text">
          <Line value={text} label="Description of {label}" oncommit={(typed) => form.set([...place, 'text'], typed)} />
        </div>
      {/if}
      <Problems problems={form.problemsUnder(place)} />
    </li>
  {/each}
</ul>
<Problems problems={form.problemsAt(path)} />
<Adder noun="a choice" onadd={add} />

<style>
  p {
    padding-top: 0.25rem;
  }

  li {
    margin-bottom: 0.2rem;
  }

  .row {
    --least: 9rem;
  }

  .text {
    margin: 0.15rem 0 0.4rem var(--gap-l);
    font-size: var(--text-s);
  }
</style>
