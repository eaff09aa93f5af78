<script lang="ts">
  /** Shows a saved text, and commits a new one on Enter or on leaving. A text that is not taken goes back. */
  type Props = {
    value: string;
    label?: string;
    placeholder?: string;
    /** Makes it a box of at least so many lines, which grows with its text. */
    lines?: number;
    class?: string;
    /** Gives undefined where the text was refused, as `Backend.run` does. */
    oncommit: (text: string) => unknown;
  };
  let { value, label, placeholder, lines, class: look, oncommit }: Props = $props();
  // Through a derived, so that a reload which brings the same text leaves half-typed words alone.
  const saved = $derived(value);
  let draft = $derived(saved);

  async function commit(): Promise<void> {
    if (draft === saved) return;
    if ((await oncommit(draft)) === undefined) draft = saved;
  }
</script>

{#if lines}
  <textarea
    class={look}
    aria-label={label}
    {placeholder}
    style:min-height="calc({lines}lh + 0.5rem)"
    bind:value={draft}
    onchange={commit}></textarea>
{:else}
  <input class={look} aria-label={label} {placeholder} bind:value={draft} onchange={commit} />
{/if}

<style>
  textarea {
    field-sizing: content;
    resize: none;
  }
</style>
