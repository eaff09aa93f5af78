<script lang="ts">
  import { onDestroy } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Problem from './Problem.svelte';

  /** Commits on Enter or on leaving. Unlike in `TextInput`, a refused text stays, with the reason, until Escape. */
  type Props = {
    value: string;
    label: string;
    placeholder?: string;
    /** Makes it a box of at least so many lines, which grows with its text. */
    lines?: number;
    class?: string;
    /** Gives the reason where the text was refused, else null. */
    oncommit: (text: string) => Promise<string | null> | string | null;
  };
  let { value, label, placeholder, lines, class: look, oncommit }: Props = $props();
  const id = $props.id();
  const backend = useBackend();

  // Through a derived, so that a reload which brings the same text leaves half-typed words alone.
  const saved = $derived(value);
  let draft = $derived(saved);
  let refusal = $state<string | null>(null);
  const problem = $derived(draft === saved ? null : refusal);

  /** What to say if the field goes while it holds a refused text, as when the click that left it opens something else. */
  let unsaved: string | null = null;
  let gone = false;

  async function commit(): Promise<void> {
    const [name, text] = [label, draft];
    refusal = text === saved ? null : await oncommit(text);
    unsaved = refusal && `${name} was not changed to “${text.slice(0, 200)}”. ${refusal}`;
    if (gone) tellUnsaved();
  }

  function tellUnsaved(): void {
    if (unsaved) backend.notice = { tone: 'failure', text: unsaved };
  }

  $effect(() => {
    if (problem === null) unsaved = null;
  });

  onDestroy(() => {
    gone = true;
    tellUnsaved();
  });

  function giveUp(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || draft === saved) return;
    // Paragraphs are too much to lose to one key, which then only leaves the box.
    if (lines && !problem) return;
    event.preventDefault();
    draft = saved;
    refusal = null;
  }

  const common = $derived({
    class: look,
    placeholder,
    'aria-label': label,
    'aria-invalid': problem !== null,
    'aria-describedby': problem ? id : undefined,
    onchange: commit,
    onkeydown: giveUp,
  });
</script>

{#if lines}
  <textarea {...common} style:min-height="calc({lines}lh + 0.5rem)" bind:value={draft}></textarea>
{:else}
  <input {...common} bind:value={draft} />
{/if}
{#if problem}<div {id} class="refusal"><Problem text={problem} /></div>{/if}

<style>
  textarea {
    field-sizing: content;
    resize: none;
  }

  [aria-invalid='true'] {
    outline: 1px dashed var(--harm);
  }

  /* A line of its own, after the rest of the grid or wrapping row that the field is in. */
  .refusal {
    grid-column: 1 / -1;
    order: 1;
    width: 100%;
  }

  /* Stands back among fields that matter more. */
  .faint:not(:hover, :focus) {
    border-color: var(--rule);
    background: none;
  }

  /* Reads as set text until it is pointed at. */
  .quiet:not(:hover, :focus, [aria-invalid='true']) {
    border-color: transparent;
    background: none;
  }
</style>
