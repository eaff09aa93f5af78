<script lang="ts">
  import { hourAndMinute } from '../../shared/words.ts';
  import { readTimeOfDay } from './timers.ts';

  /** A time of day in a form, in seconds since midnight. Not the browser's own field, which may show 12 hours. */
  let { value = $bindable(), label }: { value: number; label?: string } = $props();
  let text = $derived(hourAndMinute(value));
  const typed = $derived(readTimeOfDay(text));
</script>

<input
  aria-label={label}
  aria-invalid={typed === null}
  bind:value={text}
  onchange={() => (value = typed ?? value)}
  {@attach (input) => input.setCustomValidity(typed === null ? `“${text}” is not a time of day, such as 18:30.` : '')}
/>

<style>
  input {
    flex: none;
    width: 4.25rem;
  }

  [aria-invalid='true'] {
    border-color: var(--harm);
  }
</style>
