<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { Paper } from '../../shared/views/app.ts';
  import type { Person } from '../../shared/views/paper.ts';
  import { printsSecrets } from './details.ts';
  import Leaf from './Leaf.svelte';
  import { chunked, PAPERS } from './paper.ts';
  import PrintedCard from './PrintedCard.svelte';
  import PrintedProse from './PrintedProse.svelte';
  import PrintedSection from './PrintedSection.svelte';
  import PrintedSheet from './PrintedSheet.svelte';

  /** Two abreast. Long notes follow the cards, and whoever would still overfill a page gets a sheet instead. */
  type Props = { ruleset: RulesetInfo; people: Person[]; paper: Paper; ownPage: boolean; withNotes: boolean };
  let { ruleset, people, paper, ownPage, withNotes }: Props = $props();

  const LONGEST_NOTES = 700;
  const MOST_NOTE_LINES = 14;
  /** A card's border and padding, and a little to spare. */
  const FRAME_PX = 24;

  // Measured afresh whenever what a card holds, or its room, may have changed.
  const tooTall = $derived.by(() => {
    void [people, paper, withNotes];
    return new SvelteSet<number>();
  });
  const carded = $derived(people.filter(({ id }) => !tooTall.has(id)));

  const notesOf = ({ notes }: Person): string => (withNotes ? notes.trim() : '');
  const runsOver = (person: Person): boolean =>
    notesOf(person).length > LONGEST_NOTES || notesOf(person).split('\n').length > MOST_NOTE_LINES;
</script>

{#if carded.length > 0}
  <Leaf name="Cards" {ownPage}>
    {#each chunked(carded, 2) as pair, index (index)}
      <div class="pair halves">
        {#each pair as person (person.id)}
          <PrintedCard
            {ruleset}
            {person}
            {withNotes}
            notes={runsOver(person) ? 'They follow the cards.' : notesOf(person)}
            onmeasure={(height) => height > PAPERS[paper].text.height - FRAME_PX && tooTall.add(person.id)}
          />
        {/each}
      </div>
    {/each}
    {#each carded.filter(runsOver) as person (person.id)}
      <PrintedSection title={person.name}>
        <PrintedProse text={person.notes} withNotes={printsSecrets(person, withNotes)} tight />
      </PrintedSection>
    {/each}
  </Leaf>
{/if}
{#each people.filter(({ id }) => tooTall.has(id)) as person (person.id)}
  <PrintedSheet {ruleset} {person} {ownPage} {withNotes} />
{/each}

<style>
  .pair {
    gap: 8px;
    min-height: calc(var(--text-height) / 4 - 8px);
    break-inside: avoid;
  }

  .pair:not(:last-child) {
    margin-bottom: 8px;
  }
</style>
