<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '../../ui/Button.svelte';
  import Adder from './Adder.svelte';
  import { byName, inheritedFields } from './declared.ts';
  import FieldValue from './FieldValue.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom, labelFrom, nameOf } from './ids.ts';
  import Leaf from './Leaf.svelte';
  import Line from './Line.svelte';
  import { rekeyEdits } from './mentions.ts';
  import Problems from './Problems.svelte';
  import { isPlain, mapOf } from './text/data.ts';
  import Tools from './Tools.svelte';

  const form = useForm();
  const inherited = $derived(inheritedFields(form.inherited, 'constants'));
  const given = $derived([...mapOf(form.at(['constants'])).keys()]);
  const own = $derived(given.filter((id) => !byName(inherited, id)));
  let list = $state<HTMLElement>();

  function add(label: string): void {
    form.set(['constants', idFrom(label, form.taken(['constants']))], 0);
    void focusSoon(() => list?.lastElementChild, '.figure textarea');
  }

  function rename(id: string, label: string): string | void {
    if (label === '') return 'It needs a name.';
    const others = form.taken(['constants']).filter((other) => other !== id);
    form.edit(...rekeyEdits(form.data, ['constants', id], idFrom(label, others)));
  }
</script>

<div class="adder"><Adder noun="a constant" prominent onadd={add} /></div>
<ul bind:this={list}>
  {#each own as id, at (at)}
    {const path = $derived(['constants', id])}
    <li>
      <div class="row">
        <Line
          value={labelFrom(id)}
          label="Name of constant {at + 1}"
          look="title"
          oncommit={(label) => rename(id, label)}
        />
        <span class="aside clip grow">@{id}</span>
        <div class="figure"><Leaf {path} shape={{ kind: 'value' }} label={labelFrom(id)} scope="" needed /></div>
        <Tools {path} name={labelFrom(id)} {at} count={own.length} />
      </div>
      <Problems problems={form.problemsUnder(path)} />
    </li>
  {/each}
</ul>
<Problems problems={form.problemsAt(['constants'])} />

{#if inherited.length > 0}
  <h3 class="caption">From {form.inherited?.name}: type over a figure to replace it</h3>
  <ul>
    {#each inherited as field (field.id)}
      {const path = $derived(['constants', given.find((id) => nameOf(id) === nameOf(field.id)) ?? nameOf(field.id)])}
      <li>
        <div class="row">
          <div class="grow">
            <p class="name">{field.label}</p>
            <p class="aside">{field.hint ?? ''} @{nameOf(field.id)}</p>
          </div>
          {#if form.at(path) !== undefined}
            <Button
              small
              look="quiet"
              icon={RotateCcw}
              aria-label="Put back {field.label}"
              onclick={() => form.remove(path)}
            >
              was {isPlain(field.default) ? field.default : 'otherwise'}
            </Button>
          {/if}
          <div class="figure"><FieldValue {path} {field} label={field.label} /></div>
        </div>
        <Problems problems={form.problemsUnder(path)} />
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    --least: 4rem;
    padding-block: 0.25rem;
    border-bottom: 1px solid var(--rule);
  }

  .name {
    font-size: 1rem;
    line-height: 1.15;
  }

  .figure :global(input:not([type='checkbox'])) {
    min-width: 4rem;
    field-sizing: content;
    text-align: center;
  }

  .adder {
    margin-bottom: var(--gap-xs);
  }

  h3 {
    margin-top: var(--gap-l);
  }
</style>
