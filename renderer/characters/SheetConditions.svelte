<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Condition } from '../../shared/character.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import ConditionDialog from '../conditions/ConditionDialog.svelte';
  import Lasting from '../conditions/Lasting.svelte';
  import Button from '../ui/Button.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import { wholeNumber } from '../ui/typed.ts';
  import AddMenu from './AddMenu.svelte';
  import MenuOption from './MenuOption.svelte';
  import RuleEntry from './RuleEntry.svelte';
  import { describeCondition, type Edit } from './sheet.ts';
  import SheetSection from './SheetSection.svelte';

  type Props = { character: CharacterView; edit: Edit };
  let { character, edit }: Props = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const ruleset = $derived(campaign().ruleset);
  const held = $derived(character.conditions);
  const others = $derived(ruleset.conditions.filter(({ id }) => !held.some((condition) => condition.id === id)));

  /** The name of the condition whose length is being set, which is empty for a new one. */
  let timing = $state<string | null>(null);

  function setRounds(index: number, condition: Condition, text: string): unknown {
    const rounds = wholeNumber(text);
    if (text.trim() !== '' && (rounds === null || rounds < 1)) {
      backend.notice = {
        tone: 'failure',
        text: `“${text}” is not a number of rounds. Type 1 or more, or nothing for a condition that lasts.`,
      };
      return undefined;
    }
    return rounds === condition.rounds ? undefined : edit({ conditions: held.with(index, { ...condition, rounds }) });
  }
</script>

<SheetSection title="Conditions">
  {#snippet tools()}
    <AddMenu label="Add a condition">
      {#snippet children(close)}
        <ul>
          {#each others as { id, label, text } (id)}
            <MenuOption {label} {text} {close} onpick={() => edit({ conditions: [...held, { id, rounds: null }] })} />
          {/each}
          <MenuOption
            label="Another…"
            text="By any name, for any length of time."
            {close}
            onpick={() => (timing = '')}
          />
        </ul>
      {/snippet}
    </AddMenu>
  {/snippet}
  <ul>
    {#each held as condition, index (index)}
      {const { label, text } = $derived(describeCondition(ruleset, condition))}
      <RuleEntry {label} {text} onremove={() => edit({ conditions: held.toSpliced(index, 1) })}>
        {#if condition.until}<span class="aside"><Lasting {condition} /></span>{:else}<span
            class="rounds row aside"
            title="Leave it empty for a condition that lasts until it is removed"
          >
            <TextInput
              label="Rounds of {label}"
              placeholder="∞"
              value={String(condition.rounds ?? '')}
              oncommit={(typed) => setRounds(index, condition, typed)}
            />
            {condition.rounds === 1 ? 'round' : 'rounds'}
          </span>{/if}
        <Button look="quiet" small icon={Hourglass} label="How long {label} lasts" onclick={() => (timing = label)} />
      </RuleEntry>
    {:else}
      <li class="aside">None.</li>
    {/each}
  </ul>
</SheetSection>

{#if timing !== null}<ConditionDialog ids={[character.id]} condition={timing} onclose={() => (timing = null)} />{/if}

<style>
  .rounds {
    --control: 1.5rem;
    gap: var(--gap-xs);
  }

  .rounds :global(input) {
    width: 2.25rem;
    padding: 0;
    border-color: var(--rule);
    color: var(--ink);
    text-align: center;
  }
</style>
