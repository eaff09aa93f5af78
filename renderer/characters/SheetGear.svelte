<script lang="ts">
  import type { Item } from '../../shared/ruleset.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import UseButton from '../supplies/UseButton.svelte';
  import DealButtons from '../things/DealButtons.svelte';
  import Purse from '../things/Purse.svelte';
  import AddMenu from './AddMenu.svelte';
  import GearMenu from './GearMenu.svelte';
  import GearRow from './GearRow.svelte';
  import { withItem, type Edit } from './sheet.ts';
  import SheetSection from './SheetSection.svelte';

  /** A sheet with no `id` is only a sample, and has no purse. */
  type Props = { id?: number; items: Item[]; edit: Edit };
  let { id, items, edit }: Props = $props();
  const campaign = useCampaign();
  const ruleset = $derived(campaign().ruleset);
  const holding = live('things.view', () => (id === undefined ? null : { holder: { kind: 'character' as const, id } }));
</script>

{#if ruleset.itemKinds.length > 0 || items.length > 0 || holding.value}
  <SheetSection title="Gear">
    {#snippet tools()}
      {#if holding.value?.deals}<DealButtons holding={holding.value} quiet />{/if}
      <AddMenu label="Add gear" disabled={ruleset.itemKinds.length === 0}>
        {#snippet children(close)}
          <GearMenu {ruleset} {close} onadd={(item) => edit({ items: withItem(ruleset, items, item) })} />
        {/snippet}
      </AddMenu>
    {/snippet}
    <ul>
      {#each items as item, index (index)}
        <GearRow
          {ruleset}
          {item}
          onchange={(changes) => edit({ items: items.with(index, { ...item, ...changes }) })}
          onremove={() => edit({ items: items.toSpliced(index, 1) })}
        >
          {#snippet tools()}
            {#if holding.value?.deals}<span class="use"><UseButton holder={holding.value.holder} {item} /></span>{/if}
          {/snippet}
        </GearRow>
      {:else}
        <li class="aside">Nothing carried.</li>
      {/each}
    </ul>
    {#if holding.value}<div class="purse"><Purse holding={holding.value} /></div>{/if}
  </SheetSection>
{/if}

<style>
  .use {
    display: flex;
    flex: none;
    width: 1.5rem;
  }

  .purse {
    --control: 1.5rem;
    margin-top: var(--gap-s);
  }

  .purse :global(input) {
    height: var(--control);
    padding-block: 0;
  }
</style>
