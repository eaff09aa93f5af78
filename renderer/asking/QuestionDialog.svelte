<script lang="ts">
  import type { Prompt } from '../backend/backend.svelte.ts';
  import { chordOf } from '../keys/chords.ts';
  import KeyCaps from '../keys/KeyCaps.svelte';
  import Sum from '../log/Sum.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import Problem from '../ui/Problem.svelte';
  import ChoiceList from './ChoiceList.svelte';
  import FacesEntry from './FacesEntry.svelte';
  import FormEntry from './FormEntry.svelte';

  let { prompt }: { prompt: Prompt } = $props();
  const { question, soFar, refused } = $derived(prompt);

  const form = $props.id();
  const wide = $derived(
    question.kind === 'form' && (question.fields.length > 3 || question.fields.some(({ kind }) => kind === 'list')),
  );
  /** Enter then leaves things as they are. */
  const isWarning = $derived(
    question.kind === 'forbidden' || (question.kind === 'form' && question.fields.length === 0),
  );
  const LINES_SHOWN = 3;
  const title = $derived(
    { roll: 'Roll real dice', choice: 'A choice', form: 'A question', forbidden: 'The rules say no' }[question.kind],
  );

  function onkeydown(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLInputElement && event.target.value !== '';
    if (chordOf(event) !== 'A' || event.repeat || event.defaultPrevented || isTyping) return;
    if (question.kind !== 'roll' && question.kind !== 'forbidden') return;
    event.preventDefault();
    prompt.reply({ kind: question.kind === 'roll' ? 'app' : 'allow' });
  }
</script>

<svelte:window {onkeydown} />

{#snippet keyA()}<span aria-hidden="true"><KeyCaps chord="A" /></span>{/snippet}

<Dialog {title} brisk width={wide ? '44rem' : '28rem'} onclose={() => prompt.reply(null)}>
  {#if soFar.length > 0}
    <ol aria-label="So far">
      {#each soFar.slice(-LINES_SHOWN) as line, index (index)}
        <li>
          {line.text}{#if line.steps.length > 0}<Sum steps={line.steps} />{/if}
        </li>
      {/each}
    </ol>
  {/if}
  {#key question}
    {#if question.kind === 'roll'}
      <p class="read-aloud"><strong>{question.owner}</strong> rolls {question.reading}: {question.label}</p>
      <FacesEntry {...question} onanswer={(answer) => prompt.reply(answer)} />
    {:else if question.kind === 'choice'}
      <p class="read-aloud">{question.label}</p>
      <ChoiceList
        options={question.options}
        first={question.default}
        onpick={(id) => prompt.reply({ kind: 'choice', id })}
      />
    {:else if question.kind === 'form'}
      <p class="read-aloud">{question.label}</p>
      <FormEntry id={form} fields={question.fields} onfill={(values) => prompt.reply({ kind: 'form', values })} />
    {:else}
      <p class="read-aloud">{question.because}</p>
    {/if}
  {/key}
  {#if refused}<div {@attach keepInView}><Problem text={refused.message} /></div>{/if}
  {#snippet footer()}
    <Button look="quiet" data-first={isWarning || undefined} onclick={() => prompt.reply(null)}>Cancel</Button>
    {#if question.kind === 'roll'}
      <Button onclick={() => prompt.reply({ kind: 'app' })} aria-keyshortcuts="A">
        Let the app roll {@render keyA()}
      </Button>
    {:else if question.kind === 'form'}
      <Button look="primary" type="submit" {form}>Go on</Button>
    {:else if question.kind === 'forbidden'}
      <Button look="primary" onclick={() => prompt.reply({ kind: 'allow' })} aria-keyshortcuts="A">
        Allow it anyway {@render keyA()}
      </Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  ol {
    display: grid;
    gap: var(--gap-xs);
    padding-left: var(--gap-m);
    border-left: 2px solid var(--rule-strong);
    color: var(--ink-soft);
  }
</style>
