<script lang="ts">
  import { folded } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import OptionsPage from './OptionsPage.svelte';
  import PassageText from './PassageText.svelte';

  const campaign = useCampaign();
  const { ruleset } = $derived(campaign());
  const reference = live('campaign.reference', () => ({}));
  let search = $state('');
  let onlyRulings = $state(false);
  /** A section's title; null for the options. */
  let chosen = $state<string | null>('');
  let book = $state<HTMLElement>();

  const sections = $derived(
    (reference.value?.sections ?? [])
      .map(({ title, passages }) => ({
        title,
        passages: passages.filter((passage) => {
          const words = passage.kind === 'table' ? [passage.head, ...passage.rows].flat().join(' ') : passage.text;
          const ours = passage.kind === 'ruling' || (passage.kind === 'table' && passage.ruling);
          return (ours || !onlyRulings) && folded(`${title} ${words}`).includes(folded(search));
        }),
      }))
      .filter(({ passages }) => passages.length > 0),
  );

  $effect(() => {
    book?.querySelectorAll('section')[sections.findIndex(({ title }) => title === chosen)]?.scrollIntoView();
  });
</script>

<ListAndDetail label="Contents">
  {#snippet header()}
    <input
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules"
      bind:value={search}
      oninput={() => (chosen = '')}
    />
    <label class="row">
      <input type="checkbox" bind:checked={onlyRulings} onchange={() => (chosen = '')} />Only our rulings
    </label>
  {/snippet}
  {#snippet list()}
    <ul>
      <ListItem name="Options" detail="For this campaign" chosen={chosen === null} onclick={() => (chosen = null)} />
    </ul>
    <ul>
      {#each sections as { title } (title)}
        <ListItem name={title} chosen={chosen === title} onclick={() => (chosen = title)} />
      {/each}
    </ul>
  {/snippet}
  <article class="stack" bind:this={book}>
    {#if chosen === null}
      <OptionsPage />
    {:else}
      <header>
        <h1>{ruleset.name}</h1>
        <p class="read-aloud">{ruleset.summary}</p>
        <p class="aside">
          {reference.value?.credit} What is marked Ruling is not the author’s: we made it, to fill a gap or settle a contradiction.
        </p>
      </header>
      {#each sections as { title, passages } (title)}
        <section class="stack" aria-label={title}>
          <h2>{title}</h2>
          {#each passages as passage (passage)}<PassageText {passage} />{/each}
        </section>
      {:else}
        {#if reference.value}<p>Nothing in the rules matches. Try fewer words.</p>{/if}
      {/each}
    {/if}
  </article>
</ListAndDetail>

<style>
  article {
    flex: none;
    gap: var(--gap-xl);
    padding: var(--gap-xl) max(2.5rem, 50% - 24rem) 4rem;
  }

  header {
    display: grid;
    gap: var(--gap-xs);
    padding-bottom: var(--gap-m);
    border-bottom: 3px double var(--rule-strong);
  }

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
