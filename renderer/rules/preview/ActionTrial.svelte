<script lang="ts">
  import type { InputOf } from '../../../shared/commands/index.ts';
  import type { Trial } from '../../../shared/views/rulesets.ts';
  import { live } from '../../backend/live.svelte.ts';
  import ActionForm from '../../characters/ActionForm.svelte';
  import SheetSection from '../../characters/SheetSection.svelte';
  import LogEntryLine from '../../log/LogEntryLine.svelte';
  import Problem from '../../ui/Problem.svelte';
  import SampleOutcome from './SampleOutcome.svelte';

  type Stage = InputOf<'ruleset.trial'>;

  /** The dice stay as they fell while the rules and inputs change, so that only the change shows. */
  type Props = {
    stage: Stage;
    before: Trial;
    running: boolean;
    lacking: boolean;
    action: string | null;
    worn: boolean;
  };
  let { stage, before, running, lacking, action = $bindable(), worn = $bindable() }: Props = $props();
  let dice = $state(1);
  let move = $state.raw<Stage['move']>();
  const offered = $derived(before.offers.some(({ id }) => id === move?.action));
  const query = live('ruleset.trial', () =>
    running && offered ? { ...stage, seeds: { ...stage.seeds, dice }, move } : null,
  );
  const after = $derived(query.value);
  const actor = $derived(before.samples[0]?.name);
</script>

<header class="row">
  <h2 class="grow">{actor} tries…</h2>
  <label class="row" title="So that healing and rests have something to restore">
    <input type="checkbox" bind:checked={worn} />Tracks start at half
  </label>
</header>
{#if lacking}
  <Problem mild text="{actor} does not have the action “{action}”. Give them what it takes, on the Sheet tab." />
{/if}
<div data-repeats>
  <ActionForm
    offers={before.offers}
    targets={before.samples}
    verb="Roll again"
    bind:chosenId={action}
    onfill={(filled) => (move = filled)}
    onact={() => void (dice += 1)}
  />
</div>
{#if query.failure}
  <Problem text={query.failure.message} />
{:else if after?.refused}
  <Problem text={after.refused} />
{:else if after}
  <SheetSection title="What happens">
    <ol>
      {#each after.lines as entry, index (index)}<LogEntryLine {entry} fresh />{:else}
        <li class="aside">Nothing is logged.</li>
      {/each}
    </ol>
  </SheetSection>
  <div class="both halves">
    {#each after.samples as sample, at (sample.id)}
      <SampleOutcome info={after.info} before={before.samples[at] ?? sample} after={sample} />
    {/each}
  </div>
{/if}

<style>
  .both {
    gap: var(--gap-l);
  }
</style>
