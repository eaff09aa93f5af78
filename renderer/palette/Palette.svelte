<script lang="ts">
  import { tick } from 'svelte';
  import type { PaletteView } from '../../shared/views/palette.ts';
  import { counted } from '../../shared/words.ts';
  import KeyCaps from '../keys/KeyCaps.svelte';
  import type { OfferedCommand } from '../keys/registry.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import Problem from '../ui/Problem.svelte';
  import { commandEntries, readEntries } from './command-entries.ts';
  import { ranked, type Verb } from './entries.ts';
  import EntryLine from './EntryLine.svelte';
  import { foundEntries, type Means } from './found-entries.ts';

  type Props = { commands: OfferedCommand[]; means: Means; onclose: () => void };
  let { commands, means, onclose }: Props = $props();
  const id = $props.id();

  const FEW = 6;
  const MOST = 1000;
  const PAGE = 8;
  const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: PAGE, PageUp: -PAGE };

  let typed = $state('');
  let each = $state(FEW);
  let at = $state(0);
  /** The list is drawn from the words that were last answered, so that it changes once for each. */
  let answer = $state.raw<{ typed: string; view: PaletteView | null }>({ typed: '', view: null });
  let trouble = $state<string | null>(null);
  /** Which verb Enter asked for, ahead of the answer to what is typed. */
  let eager: number | null = null;

  const { view } = $derived(answer);
  const entries = $derived(
    ranked([
      ...readEntries(commands, answer.typed, means.backend),
      ...commandEntries(commands, answer.typed),
      ...(view ? foundEntries(view, answer.typed, means) : []),
    ]),
  );
  const chosen = $derived(entries[at]);
  /** Enter waits while a better match may still come, unless the GM has picked one, or typed dice. */
  const isEarly = (): boolean => view?.partial === true && at === 0 && !view.dice;

  $effect(() => {
    const input = { typed, each };
    let outdated = false;
    async function ask(): Promise<void> {
      const outcome = input.typed.trim() ? await means.backend.read('palette.find', input) : null;
      if (outdated) return;
      const found = outcome?.kind === 'done' ? outcome.result : null;
      trouble = outcome?.kind === 'failed' ? outcome.failure.message : null;
      answer = { typed: input.typed, view: found };
      if (outcome && eager !== null && entries.length > 0 && !isEarly()) choose(eager);
      else if (found?.reading) await ask();
    }
    /** A first search has the campaign to read, which can begin while the GM thinks what to type. */
    async function readAhead(): Promise<void> {
      const outcome = await means.backend.read('search.find', { typed: '' });
      if (!outdated && outcome.kind === 'done' && outcome.result.reading) await readAhead();
    }
    void ask();
    if (!input.typed.trim()) void readAhead();
    return () => (outdated = true);
  });

  /** Closes first, so that the focus is back where it was when the command moves it. */
  async function perform({ run }: Verb): Promise<void> {
    onclose();
    await tick();
    await run();
  }

  function choose(verb: number): void {
    eager = null;
    if (chosen) void perform(chosen.verbs[verb] ?? chosen.verbs[0]);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.isComposing || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    const last = Math.max(0, entries.length - 1);
    if (step === 1 || step === -1) at = (at + step + last + 1) % (last + 1);
    else if (step) at = Math.max(0, Math.min(last, at + step));
    else if (answer.typed === typed && !isEarly()) choose(Number(event.shiftKey));
    else eager = Number(event.shiftKey);
  }
</script>

<Dialog title="Find or do anything" width="46rem" {onclose}>
  <input
    role="combobox"
    aria-label="Search for"
    aria-controls={id}
    aria-expanded={entries.length > 0}
    aria-activedescendant={chosen && `${id}-${at}`}
    aria-describedby="{id}-verbs"
    placeholder="A command, a name, a rule, 2d6+1, 5 goblins, roll weather…"
    autocomplete="off"
    spellcheck="false"
    data-first
    bind:value={typed}
    oninput={() => ([at, each, eager] = [0, FEW, null])}
    {onkeydown}
  />
  <div class="results stack">
    {#if trouble}<Problem text={trouble} />{:else if view?.diceProblem && entries.length === 0}
      <Problem mild text={view.diceProblem} />
    {/if}
    <div {id} class="scroll" role="listbox" aria-label="Found" hidden={entries.length === 0}>
      {#each entries as entry, place (place)}
        <button
          type="button"
          id="{id}-{place}"
          class="row"
          role="option"
          tabindex="-1"
          aria-selected={place === at}
          onpointermove={({ movementX, movementY }) => (movementX || movementY) && (at = place)}
          onclick={({ shiftKey }) => perform(entry.verbs[Number(shiftKey)] ?? entry.verbs[0])}
          {@attach place === at && keepInView}
        >
          <EntryLine {entry} />
          {#if entry.verbs[1]}
            <span class="unseen">Enter: {entry.verbs[0].label}. Shift and Enter: {entry.verbs[1].label}.</span>
          {/if}
        </button>
      {/each}
    </div>
    {#if entries.length === 0 && !view?.reading && !view?.diceProblem}
      <p>Nothing matches that. Try fewer words, or only the start of one.</p>
    {/if}
  </div>
  {#snippet footer()}
    <span class="aside" role="status">
      {view?.reading
        ? `Still looking through the ${view.partial ? 'campaign' : 'older log'}…`
        : counted(entries.length, view ? 'match' : 'command', view ? 'matches' : 'commands')}
    </span>
    {#if view?.more && each < MOST}
      <Button look="quiet" small onclick={() => (each = Math.min(MOST, each * 5))}>Show more</Button>
    {/if}
    <div id="{id}-verbs" class="verbs row wrap grow">
      {#each chosen?.verbs ?? [] as verb, place (place)}
        <Button look="quiet" small onclick={() => perform(verb)}>
          <KeyCaps chord={place === 0 ? 'Enter' : 'Shift+Enter'} />{verb.label}
        </Button>
      {/each}
    </div>
  {/snippet}
</Dialog>

<style>
  input {
    flex: none;
    padding: var(--gap-s) var(--gap-m);
    font-size: var(--text-l);
  }

  /* Of one height, so that the box stays still as the results come and go. */
  .results {
    height: 25rem;
    min-height: 6rem;
    margin-bottom: calc(-1 * var(--gap-l));
  }

  [role='option'] {
    position: relative;
    width: 100%;
    padding: 0.3rem var(--gap-m);
    border-radius: var(--radius);
    text-align: left;
  }

  [role='option'][aria-selected='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  p {
    margin: auto;
    color: var(--ink-soft);
  }

  .verbs {
    justify-content: flex-end;
    min-height: 1.5rem;
  }
</style>
