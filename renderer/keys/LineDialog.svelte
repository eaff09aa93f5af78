<script lang="ts">
  import { untrack } from 'svelte';
  import { keepInView } from '../ui/in-view.ts';
  import { noteOpener } from '../ui/modal.ts';
  import Problem from '../ui/Problem.svelte';
  import KeyCaps from './KeyCaps.svelte';
  import { lines, type OpenLine } from './line.svelte.ts';

  let { open }: { open: OpenLine } = $props();
  const id = $props.id();
  const { line, ...first } = untrack(() => open);

  let typed = $state(first.typed);
  let problem = $state(first.problem);
  const options = $derived(line.options(typed));
  let steps = $state(0);
  const place = $derived(Math.min(steps, options.length - 1));

  function retype(): void {
    [steps, problem] = [0, null];
    line.ontype?.(typed);
  }

  function take(at: number): void {
    const option = options[at];
    if (option) void lines.take(line, typed, option);
  }

  function steer(event: KeyboardEvent): void {
    if (event.key === 'Tab') event.preventDefault();
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (step !== 0) steps = options.length > 0 ? (place + step + options.length) % options.length : 0;
    else if (!event.repeat) take(place);
  }

  // Not as a modal dialog, whose coming and going restyles and repaints the whole window.
  function show(dialog: HTMLDialogElement): () => void {
    const giveFocusBack = noteOpener(dialog);
    dialog.show();
    return () => {
      dialog.close();
      giveFocusBack();
    };
  }
</script>

<dialog aria-label={line.title} closedby="any" oncancel={() => (lines.open = null)} {@attach show}>
  <label class="row">
    <span class="name clip">{line.title}</span>
    <input
      class="grow"
      role="combobox"
      aria-expanded={options.length > 0}
      aria-controls={id}
      aria-activedescendant={options.length > 0 ? `${id}-${place}` : undefined}
      placeholder={line.placeholder}
      autocomplete="off"
      spellcheck="false"
      bind:value={typed}
      oninput={retype}
      onkeydown={steer}
    />
  </label>
  {#if problem}<Problem text={problem} />{/if}
  <div {id} class="scroll" role="listbox" aria-label="Choices" tabindex="-1" hidden={options.length === 0}>
    {#each options as { label, aside }, at (at)}
      <button
        id="{id}-{at}"
        class="row"
        role="option"
        tabindex="-1"
        aria-selected={at === place}
        onclick={() => take(at)}
        {@attach at === place && keepInView}
      >
        <span class="clip">{label}</span>
        <span class="aside clip grow">{aside}</span>
        <span class="enter" aria-hidden="true"><KeyCaps chord="Enter" /></span>
      </button>
    {/each}
  </div>
  {#if options.length === 0}<p class="aside" role="status">
      {typeof line.hint === 'string' ? line.hint : line.hint(typed)}
    </p>{/if}
</dialog>

<style>
  /* Over Run's middle column, which leaves the map or the roster in view. */
  dialog {
    position: fixed;
    z-index: 10;
    inset: 0 0 auto;
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
    width: 28rem;
    max-width: calc(100vw - 2rem);
    max-height: min(22rem, 80vh);
    margin: 3.5rem auto auto max(1rem, min(44vw, 100vw - 29rem));
    padding: var(--gap-m);
    border: 1px solid var(--accent);
    border-radius: calc(var(--radius) * 2);
    background: var(--page);
    box-shadow: var(--shadow);
    color: inherit;
  }

  label {
    gap: var(--gap-m);
  }

  .name {
    max-width: 55%;
  }

  button {
    width: 100%;
    padding: var(--gap-xs) var(--gap-s);
    border-radius: var(--radius);
    font-weight: 550;
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-selected='true'] {
    background: var(--accent-wash);
  }

  .aside {
    color: var(--ink-soft);
    font-weight: 400;
  }

  [aria-selected='false'] .enter {
    visibility: hidden;
  }
</style>
