<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ActionOffer, CharacterView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Displays from '../displays/Displays.svelte';
  import Backlinks from '../notes/Backlinks.svelte';
  import MarkedField from '../notes/MarkedField.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import type { Edit } from './sheet.ts';
  import SheetActions from './SheetActions.svelte';
  import SheetConditions from './SheetConditions.svelte';
  import SheetFields from './SheetFields.svelte';
  import SheetFigures from './SheetFigures.svelte';
  import SheetGear from './SheetGear.svelte';
  import SheetHeader from './SheetHeader.svelte';
  import SheetLists from './SheetLists.svelte';
  import SheetSection from './SheetSection.svelte';

  /** Render it under a `{#key}` of the character's id, so that nothing half-typed passes to another. */
  type Props = { character: CharacterView; offers: ActionOffer[]; everyone: CharacterView[]; tools?: Snippet };
  let { character: saved, offers, everyone, tools }: Props = $props();
  const backend = useBackend();

  // Lists are sent whole. A click that also commits a field by leaving it must build on that edit, not on `saved`.
  let character = $derived(saved);
  let sheet = $state<HTMLElement>();
  const played = $derived(character.role !== 'template');

  const edit: Edit = async (changes) => {
    const { items = character.items, conditions = character.conditions } = changes;
    character = { ...character, items, conditions, sheet: { ...character.sheet, ...changes.sheet } };
    const outcome = await backend.run('character.edit', { id: character.id, ...changes });
    if (outcome === undefined) character = saved;
    return outcome;
  };
</script>

<article class="stack" aria-label={character.name} style:--shortcuts={played ? undefined : 'none'} bind:this={sheet}>
  <SheetHeader {character} {edit} {sheet} {tools} />

  <SheetFigures {character} />
  <Displays displays={character.displays} />

  <div class="abreast">
    <div class="column stack"><SheetFields {character} {edit} /></div>
    <div class="column stack">
      <SheetGear id={character.id} items={character.items} {edit} />
      {#if played || character.conditions.length > 0}<SheetConditions {character} {edit} />{/if}
    </div>
  </div>

  <SheetLists {character} {edit} />

  <div class="abreast">
    <SheetSection title="Notes">
      <MarkedField text={character.notes} label="Notes" serif>
        <ProseInput
          class="in-place notes"
          label="Notes"
          lines={2}
          placeholder="For the GM alone: how they talk, what they know…"
          value={character.notes}
          oncommit={(notes) => edit({ notes })}
        />
      </MarkedField>
      <Backlinks to={{ kind: 'character', id: character.id }} />
    </SheetSection>
    {#if offers.length > 0}<SheetActions actor={character.id} {offers} targets={everyone} />{/if}
  </div>
</article>

<style>
  article,
  .column {
    gap: var(--gap-l);
  }

  /* Reads as the page's own text, and shows itself to be a field when pointed at. */
  article :global(.in-place) {
    max-width: calc(100% + var(--gap-s));
    margin-inline: calc(var(--gap-xs) * -1);
    padding-inline: var(--gap-xs);
    border-color: transparent;
    background: none;
    text-overflow: ellipsis;
    field-sizing: content;
  }

  article :global(.in-place:hover) {
    border-color: var(--rule-strong);
  }

  article :global(.in-place:focus) {
    background: var(--raised);
  }

  article :global(textarea.in-place) {
    display: block;
    width: calc(100% + var(--gap-s));
    white-space: pre-wrap;
  }

  article :global(.notes) {
    font-family: var(--serif);
    font-size: var(--text-l);
  }
</style>
