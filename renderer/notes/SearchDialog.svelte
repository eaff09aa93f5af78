<script lang="ts">
  import type { SearchView, Thing } from '../../shared/views/notes.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import FoundLine from './FoundLine.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const id = $props.id();

  const FEW = 6;
  const MOST = 1000;
  let typed = $state('');
  let each = $state(FEW);
  let at = $state(0);
  let answer = $state.raw<SearchView & { typed: string }>();
  let trouble = $state<string | null>(null);
  /** Enter was pressed ahead of the answer to what is typed. */
  let eager = false;
  const found = $derived(answer?.found ?? []);

  $effect(() => {
    const input = { typed, each };
    let outdated = false;
    async function ask(): Promise<void> {
      const outcome = await backend.read('search.find', input);
      if (outdated) return;
      trouble = outcome.kind === 'failed' ? outcome.failure.message : null;
      if (outcome.kind !== 'done') return;
      answer = { ...outcome.result, typed: input.typed };
      if (eager && found[0]) open(found[0].thing);
      else if (answer.reading) await ask();
    }
    void ask();
    return () => (outdated = true);
  });

  function open(thing: Thing): void {
    screens.open(thing);
    onclose();
  }

  function startOver(): void {
    [at, each, eager] = [0, FEW, false];
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['ArrowDown', 'ArrowUp', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    const chosen = found[at];
    if (event.key !== 'Enter') at = (at + (event.key === 'ArrowUp' ? found.length - 1 : 1)) % (found.length || 1);
    else if (answer?.typed !== typed) eager = true;
    else if (chosen) open(chosen.thing);
  }

  function keepInView(option: HTMLElement): void {
    option.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Search" width="46rem" {onclose}>
  <input
    role="combobox"
    aria-label="Search for"
    aria-controls={id}
    aria-expanded={found.length > 0}
    aria-activedescendant={found[at] && `${id}-${at}`}
    placeholder="A name, a few words, or a cell’s number"
    autocomplete="off"
    data-first
    bind:value={typed}
    oninput={startOver}
    {onkeydown}
  />
  <div class="results stack scroll">
    {#if trouble}<Problem text={trouble} />{/if}
    <div {id} role="listbox" aria-label="Found">
      {#each found as one, place (`${one.thing.kind} ${one.thing.id}`)}
        <button
          type="button"
          id="{id}-{place}"
          role="option"
          tabindex="-1"
          aria-selected={place === at}
          onclick={() => open(one.thing)}
          {@attach place === at && keepInView}
        >
          <FoundLine found={one} />
        </button>
      {/each}
    </div>
    {#if answer?.more && each < MOST}
      <Button look="quiet" onclick={() => (each = Math.min(MOST, each * 5))}>Show more</Button>
    {/if}
    <p class="aside" role="status">
      {#if !answer?.typed.trim()}
        Looks through notes, cells, tables, creatures, characters and the log.
      {:else if answer.reading}
        Still looking through the older log…
      {:else if found.length === 0}
        Nothing in the campaign matches that.
      {/if}
    </p>
  </div>
</Dialog>

<style>
  input {
    flex: none;
    padding: var(--gap-s) var(--gap-m);
    font-size: var(--text-l);
  }

  /* Of one height, so that the box stays still as the results come and go. */
  .results {
    height: 27rem;
  }

  [role='option'] {
    display: block;
    width: 100%;
    padding: 0.3rem var(--gap-m);
    border-radius: var(--radius);
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  p {
    text-align: center;
  }
</style>
