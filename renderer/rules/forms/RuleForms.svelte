<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** The open chapter of each ruleset, which outlasts a look at the text. */
  const bookmarks = new SvelteMap<string, string>();
</script>

<script lang="ts">
  import FileWarning from '@lucide/svelte/icons/file-warning';
  import { tick } from 'svelte';
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { chapterOf, CHAPTERS } from './chapters.ts';
  import ConstantsPage from './ConstantsPage.svelte';
  import Entries from './Entries.svelte';
  import { Form, provideForm, type FormProps } from './form.svelte.ts';
  import GamePage from './GamePage.svelte';
  import InText from './InText.svelte';
  import Mark from './Mark.svelte';
  import MorePage from './MorePage.svelte';
  import { FILE_KEYS, keysOf } from './shapes.ts';
  import { mapOf, textOf } from './text/data.ts';
  import { Unreadable } from './text/source.ts';
  import UpkeepPage from './UpkeepPage.svelte';

  const props: FormProps = $props();
  const form = provideForm(new Form(() => props));

  const rulesetId = $derived(textOf(form.at(['id'])));
  const openId = $derived(bookmarks.get(rulesetId) ?? 'game');
  const chapter = $derived(CHAPTERS.find(({ id }) => id === openId) ?? CHAPTERS[0]!);
  const unused = $derived(CHAPTERS.filter(({ id, rare }) => rare && id !== openId && form.at([id]) === undefined));
  const section = $derived(form.at([chapter.id]));
  const mistakes = $derived(Map.groupBy(form.problemsUnder([]), ({ path }) => chapterOf(path)));
  let page = $state<HTMLElement>();

  /** Opens the form that has the mistake at `path`. */
  export async function show(path: Path): Promise<void> {
    bookmarks.set(rulesetId, chapterOf(path));
    form.sought = form.placeOf(path);
    await tick();
    form.sought = null;
    page?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'center' });
  }
</script>

{#if form.source instanceof Unreadable}
  {const line = $derived(props.text.slice(0, form.source.offset).split('\n').length)}
  <Empty
    icon={FileWarning}
    title="The forms cannot read line {line}"
    text="{form.source.message} They come back once it is mended."
  >
    <Button look="primary" onclick={() => form.showText([])}>Go to line {line}</Button>
  </Empty>
{:else}
  <div class="book">
    <ul class="contents scroll" aria-label="Chapters">
      {#each CHAPTERS.filter((each) => !unused.includes(each)) as { id, title, noun } (id)}
        <li>
          <button
            type="button"
            class="pickable"
            aria-current={id === openId}
            onclick={() => bookmarks.set(rulesetId, id)}
          >
            <span class="grow">{title}</span>
            <Mark mistakes={mistakes.get(id)?.length ?? 0} />
            {#if noun && !mistakes.has(id)}<span class="aside" aria-hidden="true">
                {mapOf(form.at([id])).size || ''}
              </span>{/if}
          </button>
        </li>
      {/each}
    </ul>

    {#key chapter}
      <section bind:this={page} class="page scroll" aria-label={chapter.title}>
        <header>
          <h2>{chapter.title}</h2>
          <p>{chapter.about}</p>
        </header>
        {#if form.stuck}
          <div class="stuck row">
            <Problem text="Nothing was changed: the forms cannot follow how this part is laid out." />
            <Button small onclick={() => form.showText(form.stuck ?? [])}>Show in the text</Button>
          </div>
        {/if}
        {#if chapter.id === 'game'}
          <GamePage />
        {:else if chapter.id === 'upkeep'}
          <UpkeepPage />
        {:else if !chapter.noun}
          <MorePage {unused} onopen={(id) => bookmarks.set(rulesetId, id)} />
        {:else if section && !(section instanceof Map)}
          <InText path={[chapter.id]} />
        {:else if chapter.id === 'constants'}
          <ConstantsPage />
        {:else}
          {const { id, noun, example, fresh, first } = $derived(chapter)}
          <Entries path={[id]} keys={keysOf(FILE_KEYS.get(id)?.shape)} noun={noun!} {example} {fresh} {first} />
        {/if}
      </section>
    {/key}
  </div>
{/if}

<style>
  .book {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 8.75rem minmax(0, 1fr);
    height: 100%;
    min-height: 0;
  }

  .contents {
    padding: var(--gap-m) var(--gap-xs);
    border-right: 1px solid var(--rule);
  }

  .contents button {
    display: flex;
    align-items: baseline;
    gap: var(--gap-xs);
    width: 100%;
    padding: 0.25rem var(--gap-s);
    font: 500 0.975rem / 1.25 var(--serif);
  }

  .contents .aside {
    font-family: var(--sans);
  }

  .page {
    --control: 1.625rem;
    padding: var(--gap-m) var(--gap-m) 4rem var(--gap-l);
  }

  header {
    margin-bottom: var(--gap-s);
    padding-bottom: var(--gap-s);
    border-bottom: 3px double var(--rule);
  }

  header p,
  .page :global(:where(i)) {
    color: var(--ink-soft);
    font: italic 0.975rem / 1.3 var(--serif);
  }

  .page :global(:where(i)) {
    white-space: nowrap;
  }

  .stuck {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--page);
  }

  /* Blanks to fill in: ruled, not boxed. */
  .page :global(:where(textarea, select, input:not([type='checkbox']))) {
    padding: 0.15rem 0.35rem;
    border-color: transparent transparent var(--rule-strong);
    border-radius: var(--radius) var(--radius) 0 0;
  }

  .page :global(select) {
    max-width: 100%;
  }

  .page :global([aria-invalid='true']) {
    border-bottom: 2px dashed var(--harm);
  }
</style>
