<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { Reference } from '../../shared/ruleset.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { isRuling } from './passages.ts';
  import PassageText from './PassageText.svelte';

  /** `sections` are what the search leaves of the reference. */
  type Props = { reference: Reference; sections: Reference['sections']; onrulesets: () => void };
  let { reference, sections, onrulesets }: Props = $props();
  const campaign = useCampaign();
  const { ruleset } = $derived(campaign());
  const hasRulings = $derived(reference.sections.some(({ passages }) => passages.some(isRuling)));
</script>

<header>
  <h1>{ruleset.name}</h1>
  {#if ruleset.summary}<p class="read-aloud">{ruleset.summary}</p>{/if}
  <p class="aside">
    {reference.credit}
    {#if hasRulings}What is marked Ruling fills a gap in the rules as written, or settles a contradiction.{/if}
  </p>
</header>
{#each sections as { title, passages } (title)}
  <section class="stack" aria-label={title}>
    <h2>{title}</h2>
    {#each passages as passage (passage)}<PassageText {passage} />{/each}
  </section>
{:else}
  {#if reference.sections.length > 0}
    <p>Nothing in the rules matches. Try fewer words.</p>
  {:else}
    <Empty
      icon={BookOpen}
      title="Nothing is written down yet"
      text="Rules and rulings that you write under “reference” in a ruleset file stand here, to be searched at the table."
    >
      <Button look="primary" onclick={onrulesets}>Go to the rulesets</Button>
    </Empty>
  {/if}
{/each}

<style>
  .read-aloud {
    font-style: italic;
  }

  section {
    gap: var(--gap-s);
    scroll-margin-top: var(--gap-l);
  }

  h2 {
    color: var(--accent);
  }
</style>
