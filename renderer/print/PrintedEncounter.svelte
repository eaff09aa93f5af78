<script lang="ts">
  import { wordsFor } from '../../shared/markup/words.ts';
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { EncounterSheet } from '../../shared/views/paper.ts';
  import Boxes from './Boxes.svelte';
  import Leaf from './Leaf.svelte';
  import Masthead from './Masthead.svelte';
  import PrintedFoe from './PrintedFoe.svelte';
  import PrintedProse from './PrintedProse.svelte';
  import PrintedSection from './PrintedSection.svelte';
  import RuledLines from './RuledLines.svelte';
  import StatBlock from './StatBlock.svelte';

  type Props = { ruleset: RulesetInfo; encounter: EncounterSheet; ownPage: boolean; withNotes: boolean };
  let { ruleset, encounter, ownPage, withNotes }: Props = $props();
  const audience = $derived(withNotes ? 'gm' : 'players');
</script>

<Leaf name={encounter.name} {ownPage} fills>
  <div>
    <Masthead name={encounter.name} title={encounter.where} kind="Encounter" />
    {#if encounter.text.trim()}<p class="aloud">{wordsFor(audience, encounter.text)}</p>{/if}
    {#if withNotes && encounter.notes.trim()}<PrintedProse text={encounter.notes} {withNotes} />{/if}
    <p class="rounds"><span class="label">Rounds</span><Boxes count={20} size={12} /></p>
    {#each encounter.groups as { name, count, creature, members }, index (index)}
      <section aria-label={name}>
        <div class="block">
          <h3>
            {name}{count === '1' ? '' : ` × ${count}`}
            {#if creature?.title}<i>{creature.title}</i>{/if}
          </h3>
          {#if creature}
            {#if creature.look.trim()}<p class="prose"><i>{wordsFor(audience, creature.look)}</i></p>{/if}
            <StatBlock {ruleset} person={creature} {withNotes} common />
            {#if withNotes && creature.notes.trim()}
              <div class="prose">
                <PrintedProse text={creature.notes} {withNotes} tight>
                  {#snippet lead()}<span class="label">Notes</span>{/snippet}
                </PrintedProse>
              </div>
            {/if}
          {:else}
            <p class="prose"><i>Not in the bestiary.</i></p>
          {/if}
        </div>
        <ul>
          {#each members as foe, at (at)}<PrintedFoe {ruleset} {foe} {withNotes} />{/each}
        </ul>
      </section>
    {/each}
  </div>
  <PrintedSection title="Notes"><RuledLines /></PrintedSection>
</Leaf>

<style>
  .aloud {
    margin-top: 8px;
    font-size: 15px;
    font-style: italic;
    line-height: 20px;
    white-space: pre-line;
  }

  .rounds {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-block: 8px;
  }

  section {
    border-bottom: 1px solid;
  }

  .block {
    padding-block: 8px 6px;
    break-inside: avoid;
    break-after: avoid;
  }

  h3 {
    font-size: 19px;
    font-weight: 700;
    line-height: 23px;
    break-after: avoid;
  }

  h3 i {
    font-size: 14px;
    font-weight: 400;
  }

  .prose {
    margin-top: 3px;
    font-size: 12px;
    line-height: 15px;
  }

  p.prose {
    white-space: pre-line;
  }
</style>
