<script lang="ts">
  /** Shows a saved text, and commits a new one on Enter or on leaving. Escape, or a refusal, puts the old one back. */
  type Props = {
    value: string;
    label?: string;
    placeholder?: string;
    class?: string;
    /** Gives undefined where the text was refused, as `Backend.run` does. */
    oncommit: (text: string) => unknown;
  };
  let { value, label, placeholder, class: look, oncommit }: Props = $props();
  // Through a derived, so that a reload which brings the same text leaves half-typed words alone.
  const saved = $derived(value);
  let draft = $derived(saved);

  async function commit(): Promise<void> {
    if (draft === saved) return;
    if ((await oncommit(draft)) === undefined) draft = saved;
  }

  function giveUp(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || draft === saved) return;
    // The dialog or popover around it stays open.
    event.preventDefault();
    event.stopPropagation();
    draft = saved;
  }
</script>

<input class={look} aria-label={label} {placeholder} bind:value={draft} onchange={commit} onkeydown={giveUp} />
