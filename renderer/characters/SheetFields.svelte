<script lang="ts">
  import { picksOf, type Field } from '../../shared/ruleset.ts';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import FieldInput from '../ui/FieldInput.svelte';
  import AddMenu from './AddMenu.svelte';
  import MenuOption from './MenuOption.svelte';
  import RuleEntry from './RuleEntry.svelte';
  import { pickedOf, sectionsOf, sheetFieldsOf, type Edit } from './sheet.ts';
  import SheetSection from './SheetSection.svelte';

  /** The fields that the ruleset declares, but for its lists. Picks get a section each, with the texts of those picked. */
  type Props = { character: CharacterView; edit: Edit };
  let { character, edit }: Props = $props();
  const campaign = useCampaign();
  const shown = $derived(sheetFieldsOf(campaign().ruleset, character).filter((field) => field.kind !== 'list'));
</script>

{#snippet picks(field: Extract<Field, { kind: 'picks' }>)}
  {const ids = $derived(picksOf(character.sheet[field.id] ?? field.default))}
  {const others = $derived(field.options.filter(({ id }) => !ids.includes(id)))}
  <SheetSection title={field.label}>
    {#snippet tools()}
      <AddMenu label="Add to {field.label}" disabled={others.length === 0}>
        {#snippet children(close)}
          <ul>
            {#each others as { id, label, text } (id)}
              <MenuOption {label} {text} {close} onpick={() => edit({ sheet: { [field.id]: [...ids, id] } })} />
            {/each}
          </ul>
        {/snippet}
      </AddMenu>
    {/snippet}
    <ul>
      {#each pickedOf(field, character.sheet[field.id]) as { id, label, text } (id)}
        <RuleEntry {label} {text} onremove={() => edit({ sheet: { [field.id]: ids.filter((kept) => kept !== id) } })} />
      {:else}
        <li class="aside">{field.hint ?? 'None.'}</li>
      {/each}
    </ul>
  </SheetSection>
{/snippet}

{#each sectionsOf(shown) as { title, fields } (fields[0]?.id)}
  {#if fields[0]?.kind === 'picks'}
    {@render picks(fields[0])}
  {:else}
    <SheetSection {title}>
      <div class="fields">
        {#each fields as field (field.id)}
          {const text = $derived(pickedOf(field, character.sheet[field.id])[0]?.text)}
          <div class={{ wide: field.kind === 'text' }}>
            <FieldInput
              {field}
              value={character.sheet[field.id]}
              oncommit={(value) => edit({ sheet: { [field.id]: value } })}
            />
          </div>
          {#if text}<p class="aside wide">{text}</p>{/if}
        {/each}
      </div>
    </SheetSection>
  {/if}
{/each}

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--gap-s) var(--gap-l);
  }

  .wide {
    width: 100%;
  }
</style>
