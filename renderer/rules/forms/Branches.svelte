<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Adder from './Adder.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom, labelFrom } from './ids.ts';
  import KeyLine from './KeyLine.svelte';
  import KeyRows from './KeyRows.svelte';
  import Line from './Line.svelte';
  import MoreKeys from './MoreKeys.svelte';
  import Problems from './Problems.svelte';
  import type { Keys } from './shapes.ts';
  import Slot from './Slot.svelte';
  import { mapOf, textOf } from './text/data.ts';
  import Tools from './Tools.svelte';
  import { nounOf } from './wording.ts';

  /** The bands of a roll, or the answers to a question, each with its steps. */
  let { path, keys }: { path: Path; keys: Keys } = $props();
  const form = useForm();
  const areBands = $derived(path.at(-1) === 'outcomes');
  const ids = $derived([...mapOf(form.at(path)).keys()]);
  let asked = $state<[id: string, key: string][]>([]);
  let list = $state<HTMLElement>();

  function extras(id: string): string[] {
    const used = [...mapOf(form.at([...path, id])).keys()];
    const empty = asked.filter(([whose, key]) => whose === id && !used.includes(key)).map(([, key]) => key);
    return [...used, ...empty].filter((key) => key !== 'label' && key !== 'do').sort();
  }

  function add(typed: string): string | void {
    if (!areBands) return form.set([...path, idFrom(typed, ids)], typed);
    if (ids.includes(typed)) return `“${typed}” is there already.`;
    form.set([...path, typed], []);
    void focusSoon(() => list?.lastElementChild, '.called textarea');
  }
</script>

<ul bind:this={list}>
  {#each ids as id, at (at)}
    {const place = $derived([...path, id])}
    {const label = $derived([...place, 'label'])}
    {const name = $derived(areBands ? `band ${id}` : `answer ${at + 1}`)}
    <li aria-label={areBands ? `Band ${id}` : `Answer ${at + 1}`}>
      <div class="row">
        {#if areBands}<div class="range"><KeyLine path={place} label="Totals" /></div>{/if}
        <div class="called grow">
          <Line
            value={textOf(form.at(label))}
            label="Called"
            look="title"
            placeholder={areBands ? 'What it is called' : labelFrom(id)}
            oncommit={(text) => (text ? form.set(label, text) : form.remove(label))}
          />
        </div>
        {#if !areBands}
          <MoreKeys
            {keys}
            {name}
            scope=""
            shown={['label', 'do', ...extras(id)]}
            onpick={(key) => asked.push([id, key])}
          />
        {/if}
        <Tools path={place} {name} {at} count={ids.length} />
      </div>
      <Problems problems={[...form.problemsAt(place), ...form.problemsUnder(label)]} />
      <div class="body single">
        <KeyRows path={place} {keys} shown={extras(id)} scope="answer" />
        <Slot path={[...place, 'do']} {...keys.get('do')!} label="Steps" scope="answer" />
      </div>
    </li>
  {/each}
</ul>
<Problems problems={form.problemsAt(path)} />
<Adder noun={nounOf(path)} placeholder={areBands ? 'Such as 2, 7-9 or 12+' : 'The answer'} onadd={add} />

<style>
  li {
    margin-bottom: 0.3rem;
  }

  .range {
    --least: 4.5rem;
  }

  .body {
    gap: 0.2rem;
    margin: 0.2rem 0 0 0.6rem;
  }
</style>
