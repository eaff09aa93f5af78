<script lang="ts">
  import type { Answer } from '../../shared/asking.ts';
  import type { Step } from '../../shared/log/steps.ts';
  import { capitalised } from '../../shared/words.ts';
  import ChoiceList from '../asking/ChoiceList.svelte';
  import FacesEntry from '../asking/FacesEntry.svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { wholeNumber } from '../ui/typed.ts';

  let { step, key, ondone }: { step: Step; key: string; ondone: () => void } = $props();
  const backend = useBackend();
  let typed = $state('');
  let problem = $state('');

  async function overrule(answer: Answer): Promise<void> {
    const outcome = await backend.attempt('history.overrule', { key, answer });
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    else ondone();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const value = wholeNumber(typed);
    if (value === null) problem = `“${typed}” is not a whole number.`;
    else void overrule({ kind: 'value', value });
  }
</script>

{#if step.kind === 'roll'}
  <h3>{step.label}: {step.dice} instead shows</h3>
  <FacesEntry
    dice={step.dice}
    faces={[]}
    next={step.shown.length === 1 ? (step.shown[0]?.die ?? null) : null}
    totalIsEnough={step.totalIsEnough}
    onanswer={overrule}
  />
{:else if step.kind === 'compared'}
  <Button onclick={() => overrule({ kind: 'value', value: step.holds ? 0 : 1 })}>Instead: {step.otherwise}</Button>
{:else if step.kind === 'chose'}
  <h3>{step.label}</h3>
  <ChoiceList options={step.options} onpick={(id) => overrule({ kind: 'choice', id })} />
{:else}
  <form class="row" onsubmit={submit}>
    <Labelled label="{step.kind === 'modifier' ? capitalised(step.label) : 'The result'} instead">
      <input size="6" required bind:value={typed} />
    </Labelled>
    <Button look="primary" type="submit">Overrule</Button>
  </form>
{/if}
{#if problem}<Problem text={problem} />{/if}
<p class="aside">The step is played again with this changed. The log keeps both.</p>

<style>
  form {
    align-items: flex-end;
  }
</style>
