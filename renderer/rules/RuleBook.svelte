<script lang="ts" module>
  export type Page = 'rulesets' | 'options' | 'reference';
</script>

<script lang="ts">
  import type { RulesetsView } from '../../shared/views/rulesets.ts';
  import { live } from '../backend/live.svelte.ts';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import { holdingWords } from '../ui/matching.ts';
  import OptionsPage from './OptionsPage.svelte';
  import { isRuling } from './passages.ts';
  import ReferencePage from './ReferencePage.svelte';
  import RulesetsPage from './RulesetsPage.svelte';

  type Props = { rulesets: RulesetsView; page: Page; onimport: () => void };
  let { rulesets, page = $bindable(), onimport }: Props = $props();
  const reference = live('campaign.reference', () => ({}));
  let search = $state('');
  let onlyRulings = $state(false);
  let chosen = $state<string | null>(null);
  let book = $state<HTMLElement>();

  const fits = $derived(holdingWords(search));
  const sections = $derived(
    (reference.value?.sections ?? [])
      .map(({ title, passages }) => ({
        title,
        passages: passages.filter((passage) => {
          const words = passage.kind === 'table' ? [passage.head, ...passage.rows].flat().join(' ') : passage.text;
          return (isRuling(passage) || !onlyRulings) && fits(`${title} ${words}`);
        }),
      }))
      .filter(({ passages }) => passages.length > 0),
  );

  function turnTo(next: Page, title: string | null = null): void {
    page = next;
    chosen = title;
  }

  $effect(() => {
    const at = page === 'reference' ? sections.findIndex(({ title }) => title === chosen) : -1;
    if (at >= 0) book?.querySelectorAll('section')[at]?.scrollIntoView();
  });

  $effect(() => {
    void page;
    if (chosen === null) book?.scrollIntoView();
  });
</script>

<ListAndDetail label="Contents">
  {#snippet header()}
    <input
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules"
      bind:value={search}
      oninput={() => turnTo('reference')}
    />
    <label class="row">
      <input type="checkbox" bind:checked={onlyRulings} onchange={() => turnTo('reference')} />Only our rulings
    </label>
  {/snippet}
  {#snippet list()}
    <ul>
      <ListItem
        name="Rulesets"
        detail="House rules, or a game of your own"
        chosen={page === 'rulesets'}
        onclick={() => turnTo('rulesets')}
      />
      <ListItem
        name="Options"
        detail="For this campaign"
        chosen={page === 'options'}
        onclick={() => turnTo('options')}
      />
      <ListItem
        name="Reference"
        detail="The rules in force, as text"
        chosen={page === 'reference' && chosen === null}
        onclick={() => turnTo('reference')}
      />
    </ul>
    <ul class="titles">
      {#each sections as { title } (title)}
        <ListItem name={title} chosen={chosen === title} onclick={() => turnTo('reference', title)} />
      {/each}
    </ul>
  {/snippet}
  <article class="stack" bind:this={book}>
    {#if page === 'rulesets'}
      <RulesetsPage {rulesets} {onimport} />
    {:else if page === 'options'}
      <OptionsPage />
    {:else if reference.value}
      <ReferencePage reference={reference.value} {sections} onrulesets={() => turnTo('rulesets')} />
    {/if}
  </article>
</ListAndDetail>

<style>
  article {
    flex: none;
    gap: var(--gap-xl);
    padding: var(--gap-xl) max(2.5rem, 50% - 24rem) 4rem;
  }

  article > :global(header) {
    display: grid;
    gap: var(--gap-xs);
    padding-bottom: var(--gap-m);
    border-bottom: 3px double var(--rule-strong);
  }

  .titles {
    padding-top: var(--gap-m);
    border-top: 1px solid var(--rule);
  }
</style>
