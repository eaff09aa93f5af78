<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import TextInput from '../ui/TextInput.svelte';
  import { wholeNumber } from '../ui/typed.ts';

  /** A whole number, or an empty box for what the placeholder says. */
  type Props = {
    value: number | null;
    label: string;
    placeholder: string;
    oncommit: (value: number | null) => unknown;
  };
  let { value, label, placeholder, oncommit }: Props = $props();
  const backend = useBackend();

  function commit(entry: string): unknown {
    if (entry.trim() === '') return oncommit(null);
    const typed = wholeNumber(entry.replace(/%\s*$/, ''));
    if (typed !== null) return oncommit(typed);
    backend.notice = { tone: 'failure', text: `“${entry}” is not a whole number.` };
    return undefined;
  }
</script>

<span><TextInput value={String(value ?? '')} {label} {placeholder} oncommit={commit} /></span>

<style>
  span {
    display: contents;
  }

  span :global(input) {
    width: 3.25rem;
    padding-inline: var(--gap-xs);
    text-align: center;
  }
</style>
