<script lang="ts">
  import { untrack } from 'svelte';
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Adder from './Adder.svelte';
  import { byName, inheritedIn, itemKindsOf } from './declared.ts';
  import EntryForm from './EntryForm.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom, labelFrom, NAMED_FREELY } from './ids.ts';
  import Inherited from './Inherited.svelte';
  import Mark from './Mark.svelte';
  import Problems from './Problems.svelte';
  import type { Keys } from './shapes.ts';
  import { summaryOf } from './summary.ts';
  import { mapOf, startsWith, textOf, type Edit } from './text/data.ts';
  import Tools from './Tools.svelte';

  /** Entries by name, a line for each, of which one opens into its form. */
  type Props = { path: Path; keys: Keys; noun: string; example?: string; fresh?: object; first?: string[] };
  let { path, keys, noun, example, fresh = {}, first = [] }: Props = $props();
  const form = useForm();
  const under = $derived(String(path.at(-1)));
  const isSection = $derived(path.length === 1);
  const inherited = $derived(isSection ? inheritedIn(form.inherited, under) : []);
  const all = $derived([...mapOf(form.at(path))]);
  /** Those that only strike out an inherited entry are shown with it. */
  const entries = $derived(all.filter(([id, entry]) => entry !== null || !byName(inherited, id)));

  /** By its place, which a renaming leaves alone. */
  let open = $state(-1);
  let list = $state<HTMLElement>();
  const openId = $derived(entries[open]?.[0]);

  $effect(() => {
    if (under === 'actions' && openId) form.focusAction(openId);
  });

  $effect(() => {
    const { sought } = form;
    if (sought && startsWith(sought, path))
      open = untrack(() => entries.findIndex(([id]) => id === sought[path.length]));
  });

  function show(id: string): void {
    open = entries.findIndex(([other]) => other === id);
    void focusSoon(() => list?.children[open], '.rows :is(input, textarea, select)').then(() =>
      list?.children[open]?.scrollIntoView({ block: 'nearest' }),
    );
  }

  function add(label: string): string | void {
    if (under === 'gear') return addGear(label);
    if (NAMED_FREELY.includes(under) && form.taken(path).includes(label)) return `“${label}” is there already.`;
    const id = NAMED_FREELY.includes(under) ? label : idFrom(label, form.taken(path));
    form.set([...path, id], { label: keys.has('label') && label !== labelFrom(id) ? label : undefined, ...fresh });
    show(id);
  }

  /** A game with no kinds of item gains a plain one. */
  function addGear(name: string): string | void {
    if (form.taken(path).includes(name)) return `“${name}” is there already.`;
    const kind = itemKindsOf(form.data, form.inherited)[0]?.id;
    const plainKind: Edit[] = kind ? [] : [{ kind: 'set', path: ['items', 'gear', 'label'], value: 'Gear' }];
    form.edit(...plainKind, { kind: 'set', path: [...path, name, 'kind'], value: kind ?? 'gear' });
    show(name);
  }

  function toggle(at: number, button: HTMLElement): void {
    open = open === at ? -1 : at;
    requestAnimationFrame(() => button.scrollIntoView({ block: 'nearest' }));
  }
</script>

{#if isSection}
  <div class="adder"><Adder {noun} prominent placeholder="Its name, such as {example}" onadd={add} /></div>
{/if}
<ul bind:this={list} class={{ inner: !isSection }}>
  {#each entries as [id, entry], at (at)}
    {const base = $derived(byName(inherited, id))}
    {const label = $derived(textOf(mapOf(entry).get('label')) || (base?.label ?? labelFrom(id)))}
    {const place = $derived([...path, id])}
    <li aria-label={label}>
      <div class="head">
        <button
          type="button"
          class="grow"
          aria-label={label}
          aria-expanded={at === open}
          onclick={(event) => toggle(at, event.currentTarget)}
        >
          <span class="name clip">{label}</span>
          <Mark mistakes={form.problemsUnder(place).length} />
          <span class="aside clip grow">
            {base ? `Changed from ${form.inherited?.name}` : at === open ? '' : summaryOf(under, entry)}
          </span>
        </button>
        <Tools
          path={place}
          name={label}
          {at}
          count={entries.length}
          onmove={(by) => (open = open === at ? at + by : open === at + by ? at : open)}
          onremove={() => (open = open === at ? -1 : open - Number(open > at))}
        />
      </div>
      {#if at === open}<EntryForm path={place} {keys} {label} {first} isInherited={base !== undefined} />{/if}
    </li>
  {/each}
</ul>
<Problems problems={form.problemsAt(path)} />
{#if !isSection}<Adder {noun} onadd={add} />{/if}
{#if inherited.length > 0}<Inherited section={under} entries={inherited} onchange={show} />{/if}

<style>
  li {
    border-bottom: 1px solid var(--rule);
  }

  .head {
    display: flex;
    align-items: center;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: var(--gap-s);
    padding: 0.3rem 0;
    text-align: left;
  }

  button::before {
    flex: none;
    align-self: center;
    width: 0.35rem;
    height: 0.35rem;
    margin-left: 0.1rem;
    border: solid var(--ink-faint);
    border-width: 0 1.5px 1.5px 0;
    content: '';
    rotate: -45deg;
  }

  button[aria-expanded='true']::before {
    rotate: 45deg;
  }

  button:hover .name,
  button[aria-expanded='true'] .name {
    color: var(--accent);
  }

  .name {
    flex: none;
    max-width: 70%;
  }

  .inner .name {
    font-size: 0.975rem;
  }

  .inner button {
    padding-block: 0.15rem;
  }

  .adder {
    margin-bottom: var(--gap-xs);
  }
</style>
