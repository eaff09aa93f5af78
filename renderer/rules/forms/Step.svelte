<script lang="ts">
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import { VERBS, verbsOf } from '../../../shared/rulefile/steps.ts';
  import { capitalised } from '../../../shared/words.ts';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import InText from './InText.svelte';
  import KeyRows from './KeyRows.svelte';
  import Leaf from './Leaf.svelte';
  import MoreKeys from './MoreKeys.svelte';
  import Problems from './Problems.svelte';
  import { fitting, only, STEP_KEYS } from './shapes.ts';
  import Slot from './Slot.svelte';
  import { mapOf, textOf, type Edit } from './text/data.ts';
  import { hasTarget } from './suggest.ts';
  import Tools from './Tools.svelte';
  import { IN_SENTENCE, TESTS, verbWords } from './verbs.ts';
  import { keyLabel } from './wording.ts';

  /** A step as a sentence, with what else it has beneath. */
  type Props = { path: Path; at: number; count: number };
  let { path, at, count }: Props = $props();
  const form = useForm();
  let whole = $state<HTMLElement>();

  const step = $derived(mapOf(form.at(path)));
  const verb = $derived(verbsOf(Object.fromEntries(step))[0]);
  const words = $derived(verbWords(verb ?? ''));
  const keys = $derived(only(STEP_KEYS, verb ? ['if', verb, ...VERBS[verb]] : []));
  const test = $derived(TESTS.find((key) => step.has(key)));
  /** Keys that were asked for and are still empty. They are forgotten when another kind of step moves here. */
  let asked = $derived<string[]>(verb ? [] : []);

  const shown = $derived.by(() => {
    const first = [
      ...(words.first ?? []).filter((key) => key !== 'choices' || !step.has('from')),
      ...(test ? ['success', 'failure'] : []),
    ];
    const known = [...keys.keys()].filter((key) => step.has(key) || first.includes(key) || asked.includes(key));
    return [...known, ...[...step.keys()].filter((key) => !keys.has(key))];
  });
  const isPlain = (key: string): boolean => {
    const known = keys.get(key);
    return ['formula', 'word', 'words'].includes((known && fitting(known.shape, step.get(key)))?.kind ?? '');
  };
  const sentence = $derived(
    shown.filter((key) => (key === 'if' || key === verb || IN_SENTENCE.includes(key)) && isPlain(key)),
  );
  /** Steps and named values that are the verb's own need no caption. */
  const body = $derived(shown.find((key) => key === verb && key !== 'stop' && !sentence.includes(key)));
  const rest = $derived(shown.filter((key) => key !== verb && !sentence.includes(key)));

  /** Whom the step befalls, where its own words do not say. */
  const whom = $derived.by(() => {
    if (!verb || path[0] !== 'actions' || shown.includes('who')) return '';
    const isAimed = hasTarget(form.data, path);
    if (verb === 'hurt' || verb === 'heal')
      return isAimed ? 'to the target' : form.isInherited(path) ? '' : 'to the actor';
    const kind = form.names(path).find(({ name }) => name.toLowerCase() === textOf(step.get(verb)).toLowerCase())?.kind;
    const isPlace = ['give', 'clear', 'lose', 'gain', 'set'].includes(verb);
    return isAimed && isPlace && ['field', 'track', 'condition'].includes(kind ?? '') ? 'on the actor' : '';
  });

  function wordFor(key: string): string {
    if (key === 'if') return 'If';
    if (key !== verb) return keyLabel(key, verb ?? '');
    return sentence.includes('if') ? words.opens.toLowerCase() : words.opens;
  }

  function ask(key: string): void {
    asked = [...asked, key];
    void focusSoon(() => whole?.querySelector(`[data-key="${key}"]`), 'input, textarea, button');
  }

  function retest(from: string, key: string): void {
    const edit: Edit = { kind: 'rekey', path: [...path, from], key };
    form.edit(edit);
    void focusSoon(() => whole, 'select');
  }
</script>

<div class="step" bind:this={whole}>
  <div class="head">
    <div class="sentence row wrap grow">
      {#if !verb}<InText {path} />{/if}
      {#each sentence as key (key)}
        {const { shape, help } = $derived(keys.get(key)!)}
        <div class={['phrase', { prose: shape.kind === 'words' && key === verb }]} data-key={key}>
          {#if key === test}
            <select aria-label="Test" value={key} onchange={(event) => retest(key, event.currentTarget.value)}>
              {#each TESTS as other (other)}<option value={other}>{keyLabel(other, 'roll')}</option>{/each}
            </select>
          {:else}
            <i class={{ verb: key === verb || key === 'if' }} title={help}>{wordFor(key)}</i>
          {/if}
          <Leaf
            path={[...path, key]}
            {shape}
            label={key === verb ? words.opens : capitalised(wordFor(key))}
            scope="step"
            needed={key === verb || (key === 'if' && verb === 'then')}
          />
          {#if key === verb && whom}<i>{whom}</i>{/if}
        </div>
      {/each}
      {#if verb && verb !== 'then' && !sentence.includes(verb)}<i class="verb">{wordFor(verb)}</i>{/if}
    </div>
    <span class="more">
      <MoreKeys
        {keys}
        shown={[...shown, ...(test ? TESTS : [])]}
        scope={verb ?? ''}
        name="step {at + 1}"
        onpick={ask}
      />
    </span>
    <Tools {path} name="step {at + 1}" {at} {count} />
  </div>
  {#if verb}
    <Problems
      problems={[
        ...form.problemsAt(path),
        ...[...sentence, 'stop'].flatMap((key) => form.problemsUnder([...path, key])),
      ]}
    />
    <div class="rest single">
      {#if body}<div><Slot path={[...path, body]} {...keys.get(body)!} label={words.opens} scope={verb} /></div>{/if}
      <KeyRows {path} {keys} shown={rest} scope={verb} />
    </div>
  {/if}
</div>

<style>
  .head {
    display: flex;
    align-items: start;
  }

  .head:not(:hover, :focus-within) > .more {
    opacity: 0.6;
  }

  .more {
    display: flex;
  }

  .sentence {
    --least: 3.5rem;
    gap: 0.15rem 0.4rem;
    min-height: var(--control);
  }

  .phrase {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    max-width: 100%;
  }

  .prose {
    --least: 12rem;
  }

  .sentence i.verb {
    color: var(--ink);
    font-style: normal;
    font-weight: 700;
  }

  .sentence select {
    padding-inline: 0;
    field-sizing: content;
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
    font: italic 0.975rem var(--serif);
  }

  .rest {
    gap: 0.2rem;
    margin-left: 0.6rem;
  }

  .rest:has(:global(div)) {
    margin-top: 0.2rem;
  }
</style>
