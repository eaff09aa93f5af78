<script lang="ts">
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import KeyCaps from '../keys/KeyCaps.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import { holdingWords } from '../ui/matching.ts';
  import Problem from '../ui/Problem.svelte';
  import { refusalOf } from '../ui/refusal.ts';

  let { onclose }: { onclose: () => void } = $props();
  const backend = useBackend();
  const id = $props.id();
  const steps = live('history.steps', () => ({}));

  /** Of thousands of steps, only so many are drawn beyond the one that is picked. */
  const BATCH = 100;
  const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

  let filter = $state('');
  let extra = $state(0);
  let trouble = $state<string | null>(null);

  const all = $derived([...(steps.value ?? []), { id: null, label: 'The beginning', undone: false }]);
  const now = $derived(all.findIndex(({ undone }) => !undone));
  const rows = $derived.by(() => {
    const fits = holdingWords(filter);
    return all.map((step, place) => ({ ...step, back: place - now })).filter(({ label }) => fits(label));
  });
  let at = $derived(
    Math.max(
      0,
      rows.findIndex(({ back }) => back >= 0),
    ),
  );
  const picked = $derived(rows[at]);
  const drawn = $derived((Math.ceil(at / BATCH) + 1 + extra) * BATCH);

  function wordMove(back: number): string {
    if (back === 0) return 'You are here';
    return back > 0 ? `Undo ${counted(back, 'step')}` : `Redo ${counted(-back, 'step')}`;
  }

  async function goTo(step: number | null): Promise<void> {
    trouble = await refusalOf(backend.attempt('history.goTo', { id: step }));
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (event.isComposing || (move === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    if (move) at = Math.max(0, Math.min(rows.length - 1, at + move));
    else if (picked?.back === 0) onclose();
    else if (picked) void goTo(picked.id);
  }
</script>

<div class="side">
  <Dialog title="History" width="20.25rem" live {onclose}>
    <input
      role="combobox"
      aria-label="Find a step"
      aria-controls={id}
      aria-expanded={rows.length > 0}
      aria-activedescendant={picked && `${id}-${at}`}
      placeholder="Find a step"
      autocomplete="off"
      data-first
      bind:value={filter}
      {onkeydown}
    />
    {#if trouble ?? steps.failure}<Problem text={trouble ?? steps.failure?.message ?? ''} />{/if}
    {#if steps.value}
      <div {id} class="scroll" role="listbox" aria-label="Steps, newest first" hidden={rows.length === 0}>
        {#each rows.slice(0, drawn) as { id: step, label, undone, back }, place (step)}
          <button
            type="button"
            id="{id}-{place}"
            class={['row', { undone, now: back === 0 }]}
            role="option"
            tabindex="-1"
            title={wordMove(back)}
            aria-selected={place === at}
            onmousedown={(event) => event.preventDefault()}
            onclick={() => goTo(step)}
            {@attach place === at && keepInView}
          >
            <i aria-hidden="true"></i>
            <span class="label grow">{label}</span>
            {#if back <= 0}<span class="caption">{undone ? 'Undone' : 'Now'}</span>{/if}
          </button>
        {/each}
      </div>
      {#if rows.length > drawn}<Button look="quiet" small onclick={() => (extra += 5)}>Show older steps</Button>{/if}
      <p class="aside" role="status">
        {#if steps.value.length === 0}
          Whatever you do is listed here, and can be taken back.
        {:else if rows.length === 0}
          No step is called that.
        {:else if now > 0}
          {counted(now, 'step')} undone. You can go forward again until you do something new.
        {:else}
          Pick a step to go back to just after it.
        {/if}
      </p>
    {/if}
    {#snippet footer()}
      <Button look="quiet" small onclick={() => (picked?.back ? goTo(picked.id) : onclose())}>
        <KeyCaps chord="Enter" />{picked?.back ? wordMove(picked.back) : 'Play on from here'}
      </Button>
    {/snippet}
  </Dialog>
</div>

<style>
  .side {
    display: contents;
  }

  /* At the side and over no veil, so that the GM sees what each step brings back. */
  .side > :global(dialog) {
    height: calc(100vh - 3.75rem);
    margin: auto var(--gap-s) var(--gap-s) auto;
  }

  .side > :global(dialog[open]::backdrop) {
    background: none;
  }

  .side > :global(dialog > .body) {
    flex: 1;
    padding-bottom: var(--gap-s);
  }

  input {
    flex: none;
  }

  [role='listbox'] {
    flex: 1;
    min-height: 4rem;
    margin-inline: calc(-1 * var(--gap-m));
  }

  [role='option'] {
    width: 100%;
    padding: 0.25rem var(--gap-m);
    border-radius: var(--radius);
    background: linear-gradient(var(--rule-strong) 0 0) calc(var(--gap-m) + 0.3rem - 0.5px) / 1px 100% no-repeat;
    text-align: left;
  }

  [role='option']:hover {
    background-color: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background-color: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  i {
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--rule-strong);
    border-radius: 50%;
    background: var(--rule-strong);
  }

  .label {
    font: var(--text-l) / 1.2 var(--serif);
  }

  .caption {
    color: var(--ink-soft);
  }

  .undone i {
    background: var(--page);
  }

  .undone .label {
    color: var(--ink-soft);
    font-style: italic;
  }

  .now i {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    outline-offset: 2px;
    background: var(--accent);
  }

  .now .label {
    font-weight: 650;
  }
</style>
