<script lang="ts">
  import type { Choice } from '../../../shared/ruleset.ts';
  import Button from '../../ui/Button.svelte';
  import { useForm } from './form.svelte.ts';
  import { nameOf } from './ids.ts';
  import Problems from './Problems.svelte';
  import { mapOf } from './text/data.ts';

  /** What a section has from the game that the file extends. */
  type Props = { section: string; entries: Choice[]; onchange: (id: string) => void };
  let { section, entries, onchange }: Props = $props();
  const form = useForm();
  const own = $derived(mapOf(form.at([section])));
  const isReplaced = $derived(section === 'actions' && form.inherited?.coded);

  const keyFor = (id: string): string =>
    [...own.keys()].find((key) => nameOf(key) === nameOf(id)) ?? (section === 'gear' ? id : nameOf(id));
  const untouched = $derived(entries.filter(({ id }) => !own.get(keyFor(id))));

  /** The name that formulas use, or what tells two of one label apart. */
  function asideOf({ id, label }: Choice): string {
    if (!['gear', 'actions'].includes(section)) return `@${nameOf(id)}`;
    return entries.some((other) => other.label === label && other.id !== id) ? id : '';
  }

  function change({ id, label }: Choice): void {
    const key = keyFor(id);
    form.set([section, key], isReplaced ? { label, do: [] } : {});
    onchange(key);
  }
</script>

<section aria-label="From {form.inherited?.name}">
  <h3 class="caption">From {form.inherited?.name}</h3>
  <ul>
    {#each untouched as entry (entry.id)}
      {const path = $derived([section, keyFor(entry.id)])}
      {const verb = $derived(isReplaced ? 'Replace' : 'Change')}
      <li>
        <div class="row">
          {#if form.at(path) === null}
            <s class="name">{entry.label}</s>
            <span class="aside grow">Left out</span>
            <Button small look="quiet" aria-label="Bring back {entry.label}" onclick={() => form.remove(path)}>
              Bring back
            </Button>
          {:else}
            <span class="name">{entry.label}</span>
            <span class="aside clip grow">{asideOf(entry)}</span>
            <Button small look="quiet" aria-label="{verb} {entry.label}" onclick={() => change(entry)}>{verb}</Button>
            <Button small look="quiet" aria-label="Leave out {entry.label}" onclick={() => form.set(path, null)}>
              Leave out
            </Button>
          {/if}
        </div>
        <Problems problems={form.problemsUnder(path)} />
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    margin-top: var(--gap-l);
  }

  li {
    padding-block: 0.1rem;
    border-bottom: 1px dotted var(--rule);
  }

  .name {
    color: var(--ink-soft);
    font-size: 1rem;
    font-weight: 500;
  }
</style>
