<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { tick, untrack } from 'svelte';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { LogFilter } from '../../shared/views/rulings.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { lines as asked } from '../keys/line.svelte.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import { named } from '../keys/typed.ts';
  import { beginVisit, visitPopover } from '../keys/visit.ts';
  import { noting } from '../rulings/noting.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Problem from '../ui/Problem.svelte';
  import LogEntryLine from './LogEntryLine.svelte';
  import LogFilters from './LogFilters.svelte';

  const LEAST_LINE_PX = 24;
  /** A little more than the window shows, since every line adds to the cost of a key press. */
  const page = $derived(Math.max(25, Math.ceil((innerHeight.current ?? 0) / LEAST_LINE_PX)));
  const backend = useBackend();
  let lines = $state(untrack(() => page));
  /** Null while the filters are put away. */
  let filter = $state.raw<LogFilter | null>(null);
  const isFiltered = $derived([filter?.fighter, filter?.round, filter?.kinds].some(Boolean));
  const log = live('log.view', () => ({ lines, filter: filter ?? undefined }));
  const entries = $derived(log.value?.entries ?? []);
  const length = $derived(entries.length);
  const newest = $derived(entries.at(-1)?.id);
  const rolled = $derived(entries.some(({ latest, steps }) => latest && steps.some(({ kind }) => kind === 'roll')));

  let scroller = $state<HTMLElement>();
  // To ask the scroller would lay the window out before the rest of it has changed.
  let isScrolledBack = false;
  $effect(() => {
    if (newest === undefined) return;
    if (isScrolledBack) scroller?.scrollTo({ top: 0 });
    if (!scroller?.contains(document.activeElement)) lines = untrack(() => page);
  });

  /** Earlier lines come as the GM scrolls to them, but the focus is not carried out of sight. */
  function showEarlierInView(button: HTMLElement): () => void {
    const watcher = new IntersectionObserver((seen) => {
      if (seen.at(-1)?.isIntersecting && button !== document.activeElement) lines = length + page;
    });
    // Anew for each length, as the button may stay in view.
    if (length > 0) watcher.observe(button);
    return () => watcher.disconnect();
  }

  let bar = $state<HTMLElement>();

  function filterBy(wanted: LogFilter): void {
    [filter, lines] = [wanted, page];
  }

  /** Null if the filters were opened by their own button, with the keyboard. */
  let comeBack: (() => void) | null = null;

  function openFilters(isByButtonKey = false): void {
    comeBack = isByButtonKey ? null : beginVisit();
    bar?.scrollIntoView({ block: 'nearest' });
    filterBy({});
  }

  async function showAll(): Promise<void> {
    const wasInFilters = bar?.contains(document.activeElement);
    [filter, lines] = [null, page];
    await tick();
    if (!wasInFilters) return;
    if (comeBack) comeBack();
    else bar?.querySelector('button')?.focus({ preventScroll: true });
  }

  async function openPart(part: HTMLElement): Promise<void> {
    // Once the line has closed and given the focus back.
    await tick();
    if (scroller) visitPopover(part, scroller);
  }

  /** Asks which part of the latest step, by name, since a blow may have twenty. */
  function reachLatest(): void {
    const parts = [...(scroller?.querySelectorAll<HTMLElement>('[data-latest] [data-overrule]') ?? [])];
    if (parts.length === 0) {
      backend.notice = { tone: 'news', text: 'The log shows no roll or value that can be overruled.' };
      return;
    }
    asked.ask({
      title: 'Overrule',
      placeholder: 'A word of it, such as “armour” or “damage”',
      hint: 'No part of the latest result is called that.',
      options: (typed) =>
        named(parts, typed, ({ dataset }) => dataset.overrule ?? '').map((part) => ({
          label: part.dataset.overrule ?? '',
          aside: part.closest('li')?.querySelector<HTMLElement>('.text')?.innerText,
          run: () => void openPart(part),
        })),
    });
  }

  offerCommands(() => [
    filter
      ? { label: 'Show the whole log', key: 'Shift+H', group: 'Anywhere', run: showAll }
      : { label: 'Filter the log', key: 'Shift+H', group: 'Anywhere', run: () => openFilters() },
    { label: 'Overrule the latest result…', key: 'Shift+O', group: 'Dice and tables', run: reachLatest },
  ]);
</script>

<div class="bar row" bind:this={bar}>
  {#if filter}
    <LogFilters {filter} onchange={filterBy} onclose={showAll} />
  {:else}
    <span class="caption grow">Log</span>
    <Button
      look="quiet"
      small
      icon={ListFilter}
      aria-label="Filter the log"
      onclick={({ detail }) => openFilters(detail === 0)}
    >
      Filter
    </Button>
    <Button look="quiet" small icon={Gavel} onclick={() => (noting.listing = true)}>Rulings</Button>
  {/if}
</div>

<!-- Laid out from the bottom up, so that the newest line stays in view as lines open and close. -->
<section
  class="scroll"
  aria-label="Log"
  bind:this={scroller}
  onscroll={({ currentTarget }) => (isScrolledBack = currentTarget.scrollTop < 0)}
>
  <div>
    {#if log.value?.more}<Button look="quiet" small onclick={() => (lines += page)} {@attach showEarlierInView}>
        Show earlier lines
      </Button>{/if}
    <ol>
      {#each entries as entry (entry.id)}
        <LogEntryLine {entry} fresh={entry.latest || entry.id === newest} ruleable amongMany={length > page} />
      {/each}
    </ol>
    {#if log.failure}
      <Problem text={log.failure.message} />
    {:else if rolled}
      <p class="row aside">
        <span class="grow">Click an underlined number to overrule it.</span>
        <Button look="quiet" small icon={RefreshCw} onclick={() => backend.run('history.rollAgain', {})}>
          Roll again
        </Button>
      </p>
    {:else if isFiltered}
      {#if entries.length === 0}<p class="aside blank" role="status">No line fits. Loosen a filter above.</p>{/if}
    {:else if entries.length < 2}
      <p class="aside blank">All that happens is written here, and each line opens into its sum.</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: var(--least-log, 0);
    padding: var(--gap-s) var(--gap-m);
  }

  .bar {
    gap: 0;
    padding: 0.15rem var(--gap-s) 0.15rem var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  section > div {
    margin-bottom: auto;
  }

  /* Else the browser would hold the button in view as lines come in under it, and so ask for the whole log. */
  section > div > :global(button:not(:focus)) {
    overflow-anchor: none;
  }

  p {
    gap: 0;
    margin-top: var(--gap-xs);
    font-size: var(--text-xs);
  }

  .blank {
    padding: var(--gap-l);
    font: italic var(--text-m) var(--serif);
    text-align: center;
  }
</style>
