<script lang="ts">
  import type { Values } from '../../../shared/ruleset.ts';
  import type { CharacterView } from '../../../shared/views/characters.ts';
  import type { Trial } from '../../../shared/views/rulesets.ts';
  import { tracksOf, type Edit } from '../../characters/sheet.ts';
  import SheetConditions from '../../characters/SheetConditions.svelte';
  import SheetFields from '../../characters/SheetFields.svelte';
  import SheetFigures from '../../characters/SheetFigures.svelte';
  import SheetGear from '../../characters/SheetGear.svelte';
  import SheetLists from '../../characters/SheetLists.svelte';
  import Displays from '../../displays/Displays.svelte';
  import { provideCampaign, useCampaign } from '../../shell/campaign.ts';

  /** The real sheet's parts, under the rules on trial. A sample is not in the campaign, so no part may run a command. */
  type Props = { trial: Trial; character: CharacterView; onvalues: (values: Values) => void };
  let { trial, character, onvalues }: Props = $props();
  const campaign = useCampaign();
  provideCampaign(() => ({ ...campaign(), ruleset: trial.info, options: trial.options }));

  const edit: Edit = ({ sheet = {} }) => {
    onvalues(sheet);
    return Promise.resolve(null);
  };
</script>

<article class="stack" aria-label="Sample sheet" style:--shortcuts="none">
  <header class="row wrap">
    <h2>{character.name}</h2>
    {#if character.title}<span class="read-aloud">{character.title}</span>{/if}
    {#if character.out}<span class="caption">{character.out}</span>{/if}
  </header>
  {#if tracksOf(character).length + character.stats.length > 0}<SheetFigures {character} readonly />{/if}
  <Displays displays={character.displays} />
  <SheetFields {character} {edit} />
  <fieldset class="stack" disabled>
    <SheetGear items={character.items} {edit} />
    <SheetConditions {character} {edit} />
  </fieldset>
  <SheetLists {character} {edit} />
  <p class="aside">
    {#if trial.info.fields.length > 0}
      Change a sample’s fields to see what follows. The trial uses them, and the campaign is untouched.
    {:else}
      Fields, values and tracks appear here as you add them.
    {/if}
  </p>
</article>

<style>
  header {
    align-items: baseline;
  }

  h2 {
    font-size: var(--text-xxl);
  }

  .read-aloud {
    color: var(--accent);
    font-style: italic;
  }

  fieldset :global(.in-place) {
    padding-inline: 0;
    border-color: transparent;
    background: none;
    field-sizing: content;
  }
</style>
