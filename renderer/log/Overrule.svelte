<script lang="ts">
  import type { Answer } from '../../shared/asking.ts';
  import type { Step } from '../../shared/log/steps.ts';
  import { capitalised, numeral } from '../../shared/words.ts';
  import ChoiceList from '../asking/ChoiceList.svelte';
  import FacesEntry from '../asking/FacesEntry.svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import { wholeNumber } from '../ui/typed.ts';

  let { step, key, line, ondone }: { step: Step; key: string; line: number; ondone: () => void } = $props();
  const backend = useBackend();
  let typed = $state('');
  const submission = new Submission();

  const against = $derived(step.kind === 'compared' ? step.against : undefined);
  const former = $derived.by(() => {
    if ('was' in step && step.was !== undefined) return { key, was: step.was };
    return against?.was === undefined ? null : { key: against.key, was: against.was };
  });

  async function overrule(answer: Answer, part = key): Promise<void> {
    await submission.send(() => backend.attempt('history.overrule', { key: part, answer, line }), ondone);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const value = wholeNumber(typed);
    if (value === null) submission.problem = `“${typed}” is not a whole number.`;
    else void overrule({ kind: 'value', value }, against?.key);
  }
</script>

{#snippet number(label: string)}
  <form class="row" onsubmit={submit}>
    <Labelled {label}><input size="6" required bind:value={typed} /></Labelled>
    <Button look={step.kind === 'roll' ? 'plain' : 'primary'} type="submit">Overrule</Button>
    {#if step.kind === 'modifier' && step.by !== 0}
      <Button onclick={() => overrule({ kind: 'value', value: 0 })}>Ignore it</Button>
    {/if}
  </form>
{/snippet}

{#if step.kind === 'roll'}
  <h3>{step.label}: {step.dice} instead shows</h3>
  <FacesEntry
    dice={step.dice}
    faces={[]}
    next={step.shown.length === 1 ? (step.shown[0]?.die ?? null) : null}
    totalIsEnough={step.totalIsEnough}
    onanswer={overrule}
  />
  {@render number('Or count it as')}
{:else if step.kind === 'compared'}
  <Button onclick={() => overrule({ kind: 'value', value: step.holds ? 0 : 1 })}>Instead: {step.otherwise}</Button>
  {#if against}{@render number(`Or what it needs, in place of ${numeral(against.value)}`)}{/if}
{:else if step.kind === 'chose'}
  <h3>{step.label}</h3>
  <ChoiceList options={step.options} onpick={(id) => overrule({ kind: 'choice', id })} />
{:else}
  {@render number(`${step.kind === 'modifier' ? capitalised(step.label) : 'The result'} instead`)}
{/if}
{#if former}
  <Button onclick={() => overrule({ kind: 'app' }, former.key)}>
    Put back: {typeof former.was === 'number' ? numeral(former.was) : former.was}
  </Button>
{/if}
{#if submission.problem}<Problem text={submission.problem} />{/if}
<p class="aside">The step is played again with this changed. The log keeps both.</p>

<style>
  form {
    align-items: flex-end;
  }
</style>
