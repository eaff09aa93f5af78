<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Adder from './Adder.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom } from './ids.ts';
  import KeyLine from './KeyLine.svelte';
  import Leaf from './Leaf.svelte';
  import Problems from './Problems.svelte';
  import { fitting, type Shape } from './shapes.ts';
  import InText from './InText.svelte';
  import { offersAt } from './offers.ts';
  import { meant, plain } from './suggest.ts';
  import { mapOf, textOf } from './text/data.ts';
  import Tools from './Tools.svelte';

  /** Plain values by name: a condition's changes, an action's costs, the rows of a look-up table. */
  type Props = { path: Path; shape: Shape; noun: string };
  let { path, shape, noun }: Props = $props();
  const form = useForm();
  let list = $state<HTMLElement>();

  /** The word between a name and its value, what a new one holds, and what to type for one. */
  const WAYS = new Map([
    ['changes', { joint: 'changes by', fresh: -1, hint: 'What it changes' }],
    ['spend', { joint: '×', fresh: 1, hint: 'Which track' }],
    ['prices', { joint: 'costs', fresh: 1, hint: 'Which gear or kind' }],
    ['requires', { joint: 'unless', fresh: true, hint: 'What the GM is told' }],
    ['tables', { joint: 'gives', fresh: 0, hint: 'Such as 3, 4-5 or 18+' }],
  ]);
  const under = $derived(String(path[0] === 'tables' ? path[0] : path.at(-1)));
  const way = $derived(WAYS.get(under) ?? { joint: 'is', fresh: 0, hint: 'Its name' });
  const names = $derived([...mapOf(form.at(path)).keys()]);

  const offers = $derived.by(() => {
    if (under !== 'with') return offersAt(form, path, under);
    const step = mapOf(form.at(path.slice(0, -1)));
    const routine = textOf(step.get('run')) || (step.has('heal') ? 'heal' : 'hurt');
    const source = step.has('add')
      ? ['fields', textOf(step.get('add')).replace(/.*\./, ''), 'columns']
      : ['routines', routine, 'takes'];
    return plain(...mapOf(form.at(source)).keys());
  });

  function add(typed: string): string | void {
    const name = WAYS.has(under) || /^\w+$/.test(typed) ? meant(offers ?? [], typed) : idFrom(typed);
    if (names.includes(name)) return `“${name}” is there already.`;
    form.set([...path, name], way.fresh);
    void focusSoon(() => list?.lastElementChild, '.value textarea');
  }
</script>

<ul bind:this={list}>
  {#each names as name, at (at)}
    {const place = $derived([...path, name])}
    <li>
      <div class="pair">
        <div class="row wrap grow">
          <KeyLine path={place} label="Name of row {at + 1}" {offers} />
          <i>{way.joint}</i>
          {#if fitting(shape, form.at(place))}
            <div class="value"><Leaf path={place} {shape} label="{name} {way.joint}" scope="" needed /></div>
          {:else}
            <InText path={place} />
          {/if}
        </div>
        <Tools path={place} {name} {at} count={under === 'tables' || under === 'let' ? names.length : 1} />
      </div>
      {#if fitting(shape, form.at(place))}<Problems problems={form.problemsUnder(place)} />{/if}
    </li>
  {/each}
</ul>
{#if under !== 'tables'}<Problems problems={form.problemsAt(path)} />{/if}
<Adder {noun} placeholder={way.hint} offers={offers?.filter(({ text }) => !names.includes(text))} onadd={add} />

<style>
  li {
    --least: 4.5rem;
    margin-bottom: 0.2rem;
  }

  .pair {
    display: flex;
    align-items: start;
  }

  .row {
    align-items: baseline;
    gap: 0.15rem 0.4rem;
  }

  .value {
    flex: 1 1 6rem;
    min-width: 0;
  }
</style>
