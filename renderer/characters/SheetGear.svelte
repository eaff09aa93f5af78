<script lang="ts">
  import type { Item } from '../../shared/ruleset.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import AddMenu from './AddMenu.svelte';
  import GearMenu from './GearMenu.svelte';
  import GearRow from './GearRow.svelte';
  import { withItem, type Edit } from './sheet.ts';
  import SheetSection from './SheetSection.svelte';

  type Props = { items: Item[]; edit: Edit };
  let { items, edit }: Props = $props();
  const campaign = useCampaign();
  const ruleset = $derived(campaign().ruleset);
</script>

{#if ruleset.itemKinds.length > 0 || items.length > 0}
  <SheetSection title="Gear">
    {#snippet tools()}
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
        />
      {:else}
        <li class="aside">Nothing carried.</li>
      {/each}
    </ul>
  </SheetSection>
{/if}
