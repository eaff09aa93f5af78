<script lang="ts">
  /** A box of at least so many lines, which grows with its text. It is saved at each pause, so a crash loses little. */
  type Props = {
    value: string;
    lines: number;
    label?: string;
    placeholder?: string;
    class?: string;
    oncommit: (text: string) => unknown;
  };
  let { value, lines, label, placeholder, class: look, oncommit }: Props = $props();

  const PAUSE_MS = 1500;
  /** What has been typed and has not yet come back as `value`. A refused text stays here, to be mended. */
  let typed = $state<string | null>(null);
  let pause: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    if (typed === value) typed = null;
  });
  $effect(() => () => clearTimeout(pause));

  function commit(): void {
    if (pause === undefined) return;
    clearTimeout(pause);
    pause = undefined;
    oncommit(typed ?? value);
  }

  function type(text: string): void {
    typed = text;
    clearTimeout(pause);
    pause = setTimeout(commit, PAUSE_MS);
  }
</script>

<textarea
  class={look}
  aria-label={label}
  {placeholder}
  style:min-height="calc({lines}lh + 0.5rem)"
  bind:value={() => typed ?? value, type}
  onblur={commit}></textarea>

<style>
  textarea {
    field-sizing: content;
    resize: none;
  }
</style>
