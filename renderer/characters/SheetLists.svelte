<script lang="ts">
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import ListInput from '../ui/ListInput.svelte';
  import { sheetFieldsOf, type Edit } from './sheet.ts';
  import SheetSection from './SheetSection.svelte';

  /** The ruleset's lists, which need the sheet's whole width. */
  let { character, edit }: { character: CharacterView; edit: Edit } = $props();
  const campaign = useCampaign();
  const lists = $derived(sheetFieldsOf(campaign().ruleset, character).filter((field) => field.kind === 'list'));
</script>

{#each lists as field (field.id)}
  <SheetSection title={field.label}>
    {#if field.hint}<p class="aside">{field.hint}</p>{/if}
    <ListInput {field} value={character.sheet[field.id]} oncommit={(rows) => edit({ sheet: { [field.id]: rows } })} />
  </SheetSection>
{/each}
