<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';
  import { focusSoon } from './focus.ts';
  import { useForm } from './form.svelte.ts';
  import Menu from './Menu.svelte';
  import NewStep from './NewStep.svelte';
  import Problems from './Problems.svelte';
  import { STEP_KEYS } from './shapes.ts';
  import Step from './Step.svelte';
  import { listOf } from './text/data.ts';
  import { freshStep, STEP_OFFERS, type StepOffer } from './verbs.ts';

  let { path }: { path: Path } = $props();
  const form = useForm();
  const steps = $derived(listOf(form.at(path)));
  let list = $state<HTMLElement>();
  let pending = $state.raw<StepOffer | null>(null);
  let asking = $state<HTMLElement>();
  const areInherited = $derived(path.length === 3 && form.isInherited(path) && !form.inherited?.coded);

  const items = STEP_OFFERS.map((step) => ({ ...step, label: step.offer, help: STEP_KEYS.get(step.verb)?.help }));

  function begin(offer: StepOffer): void {
    pending = offer.asks ? offer : null;
    if (pending) void focusSoon(() => asking);
    else {
      add(freshStep(offer));
      void focusSoon(() => list?.lastElementChild);
    }
  }

  function add(step: object): void {
    form.set([...path, steps.length], step);
  }

  function finish(step: object): void {
    pending = null;
    add(step);
    // On to its next blank, unless the GM has clicked elsewhere.
    const added = (): Element | null | undefined =>
      document.activeElement === document.body ? list?.lastElementChild : null;
    void focusSoon(added, '.phrase + .phrase textarea, .more button');
  }
</script>

<div class="steps">
  <ol bind:this={list}>
    {#each steps.keys() as at (at)}
      <li aria-label="Step {at + 1}">
        <Step path={[...path, at]} {at} count={steps.length} />
      </li>
    {/each}
  </ol>
  {#key pending}
    {#if pending}
      <div bind:this={asking}>
        <NewStep path={[...path, steps.length]} offer={pending} onadd={finish} oncancel={() => (pending = null)} />
      </div>
    {/if}
  {/key}
  {#if areInherited}
    <p class="aside">
      {form.at(path) ? 'These take the place of' : 'Steps added here take the place of'} those in {form.inherited
        ?.name}.
    </p>
  {/if}
  <Problems problems={form.problemsAt(path)} />
  <Menu label="Steps" {items} onpick={begin}>
    {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Plus}>Add a step</Button>{/snippet}
  </Menu>
</div>

<style>
  .steps {
    padding-left: 0.6rem;
    border-left: 2px solid var(--rule);
  }

  li {
    margin-bottom: 0.3rem;
  }
</style>
