<script lang="ts">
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

  // Through a derived, so that a reload which brings the same text leaves half-typed words alone.
  const saved = $derived(value);
  let draft = $derived(saved);
  let refusal = $state<string | null>(null);
  const problem = $derived(draft === saved ? null : refusal);

  async function commit(): Promise<void> {
    refusal = draft === saved ? null : await oncommit(draft);
  }

  function giveUp(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || draft === saved) return;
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

  /* Reads as set text until it is pointed at. */
  .quiet:not(:hover, :focus, [aria-invalid='true']) {
    border-color: transparent;
    background: none;
  }
</style>
