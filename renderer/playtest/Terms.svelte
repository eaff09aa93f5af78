<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import { PLAYTEST_ASSUMES } from '../../shared/playtest.ts';
  import { MOST_ROUNDS, type Setup } from '../../shared/setup.ts';
  import type { SetupView } from '../../shared/views/scenarios.ts';
  import { wordField } from '../characters/sheet.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import Button from '../ui/Button.svelte';
  import FieldSet from '../ui/FieldSet.svelte';
  import Popover from '../ui/Popover.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CountInput from './CountInput.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import { wordOption } from './words.ts';

  /** All of a setup but its sides. */
  type Props = { setup: Setup; view: SetupView; onchange: (changes: Partial<Setup>) => void };
  let { setup, view, onchange }: Props = $props();

  const WOUNDS = [
    { id: 'standing', label: 'Wounds as they stand' },
    { id: 'fresh', label: 'Everyone fresh' },
  ] as const;
  const set = $derived([
    ...view.optionFields
      .filter(({ id }) => id in setup.options)
      .map((field) => wordOption(field, view.options[field.id])),
    ...view.sceneFields.flatMap((field) => wordField(field, view.setting[field.id]) ?? []),
  ]);
</script>

<SheetSection title="Terms">
  {#snippet tools()}
    {#if view.optionFields.length > 0}
      <Popover label="Options for this scenario">
        {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Sliders}>Options</Button>{/snippet}
        <p class="aside">For this scenario only. The campaign keeps its own.</p>
        <FieldSet
          fields={view.optionFields}
          values={view.options}
          oncommit={(id, value) => onchange({ options: { ...setup.options, [id]: value } })}
        />
        <Button small disabled={Object.keys(setup.options).length === 0} onclick={() => onchange({ options: {} })}>
          Put them back
        </Button>
      </Popover>
    {/if}
    {#if view.sceneFields.length > 0}
      <Popover label="The scene">
        {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Clapperboard}>Scene</Button>{/snippet}
        <FieldSet
          fields={view.sceneFields}
          values={view.setting}
          oncommit={(id, value) => onchange({ setting: { ...setup.setting, [id]: value } })}
        />
      </Popover>
    {/if}
  {/snippet}
  <div class="terms single">
    <RulesPicker label="Rules" {view} rules={setup.rules} onchange={(rules) => onchange({ rules })} />
    {#if set.length > 0}<p class="aside">{set.join(' · ')}</p>{/if}
    <Segmented label="Wounds" value={setup.wounds} options={[...WOUNDS]} onchange={(wounds) => onchange({ wounds })} />
    <p class="row">
      A draw after
      <CountInput
        label="Rounds before a draw"
        value={setup.rounds}
        min={1}
        max={MOST_ROUNDS}
        onchange={(rounds) => onchange({ rounds })}
      />
      rounds
    </p>
    {#if view.fromRound !== null}<p class="aside">The fight goes on from round {view.fromRound}, as it stood.</p>{/if}
    <details class="aside">
      <summary>What the lab assumes</summary>
      {#each PLAYTEST_ASSUMES as text (text)}<p>{text}</p>{/each}
    </details>
  </div>
</SheetSection>

<style>
  .terms {
    gap: 0.4rem;
  }

  details p {
    margin-top: var(--gap-xs);
  }

  .row {
    color: var(--ink-soft);
  }
</style>
