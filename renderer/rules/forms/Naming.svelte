<script lang="ts">
  import { RENAMABLE, type Path } from '../../../shared/rulefile/findings.ts';
  import { useForm } from './form.svelte.ts';
  import { idFrom, labelFrom, NAMED_FREELY } from './ids.ts';
  import Line from './Line.svelte';
  import { rekeyEdits } from './mentions.ts';
  import Problems from './Problems.svelte';
  import Row from './Row.svelte';

  /** An entry's name, and the one by which formulas know it. The second follows the first, unless it was set apart. */
  type Props = { path: Path; label: string; hasLabel: boolean; isInherited: boolean };
  let { path, label, hasLabel, isInherited }: Props = $props();
  const form = useForm();

  const id = $derived(String(path.at(-1)));
  const under = $derived(path.at(-2));
  const section = $derived(path.length === 2 ? RENAMABLE.find((each) => each === under) : undefined);
  const others = $derived(form.taken(path.slice(0, -1)).filter((other) => other !== id));
  const isInFormulas = $derived(!['actions', 'rests', 'routines', 'tables', ...NAMED_FREELY].includes(String(under)));

  function rekey(key: string): void {
    if (section) void form.rename(section, id, key);
    else form.edit(...rekeyEdits(form.data, path, key));
  }

  function relabel(typed: string): string | void {
    if (typed === '') return 'It needs a name.';
    if (NAMED_FREELY.includes(String(under)))
      return others.includes(typed) ? `“${typed}” is there already.` : rekey(typed);
    const next = idFrom(typed, others);
    if (!hasLabel) return rekey(next);

    // Only a renaming carries every mention along, and a text with mistakes cannot be renamed in.
    const follows =
      section && !isInherited && idFrom(label) === id && next !== id && form.problemsUnder([]).length === 0;
    const needsLabel = !follows || typed !== labelFrom(next) || form.at([...path, 'label']) !== undefined;
    if (needsLabel) form.set([...path, 'label'], typed);
    if (!follows) return;
    const before = path;
    void form.rename(section, id, next).then((isRenamed) => isRenamed || form.set([...before, 'label'], typed));
  }

  function reid(typed: string): string | void {
    if (typed === '') return 'It needs a name.';
    const next = idFrom(typed);
    if (next !== idFrom(typed, others)) return `@${next} is taken.`;
    if (next === id) return;
    const isKept = hasLabel && ['options', 'scene', 'columns'].includes(String(under));
    // The label stays as it was, which is how the campaign knows that its values are to follow.
    if (isKept)
      form.edit({ kind: 'set', path: [...path, 'label'], value: label }, ...rekeyEdits(form.data, path, next));
    else rekey(next);
  }
</script>

<Row label="Name">
  <div class="row wrap">
    {#if isInherited && !hasLabel}
      <span class="name">{label}</span>
    {:else}
      <div class="called"><Line value={label} label="Name" look="title" oncommit={relabel} /></div>
    {/if}
    {#if under === 'tables'}
      <span class="aside">in formulas, <b>{id}(…)</b></span>
    {:else if isInFormulas && isInherited}
      <span class="aside">in formulas, <b>@{id}</b></span>
    {:else if isInFormulas}
      <div class="id">
        <span class="aside">in formulas,</span>
        <Line
          value="{path.length > 2 && under !== 'inputs' ? '.' : '@'}{id}"
          label="Name in formulas"
          look="formula"
          oncommit={reid}
        />
      </div>
    {/if}
  </div>
  <Problems problems={form.problemsUnder([...path, 'label'])} />
</Row>

<style>
  .called {
    --least: 10rem;
    max-width: 100%;
  }

  .id {
    --least: 3rem;
    display: flex;
    align-items: baseline;
    gap: var(--gap-xs);
    font-size: var(--text-s);
  }
</style>
