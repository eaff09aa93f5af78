<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import TextInput from './TextInput.svelte';
  import { wholeNumber } from './typed.ts';

  type Props = {
    value: number;
    label?: string;
    /** Reads "-3" and "+3" as a change to the number. */
    relative?: boolean;
    /** Gives undefined where the number was refused, as `Backend.run` does. */
    oncommit: (value: number) => unknown;
  };
  let { value, label, relative = false, oncommit }: Props = $props();
  const backend = useBackend();

  function commit(text: string): unknown {
    const typed = wholeNumber(text);
    if (typed === null) {
      backend.notice = { tone: 'failure', text: `“${text}” is not a whole number.` };
      return undefined;
    }
    const next = relative && !/^\s*\d/.test(text) ? value + typed : typed;
    return next === value ? undefined : oncommit(next);
  }

  function selectAll({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement) target.select();
  }
</script>

<span onfocusin={selectAll}><TextInput value={String(value)} {label} oncommit={commit} /></span>

<style>
  span {
    display: contents;
  }

  span :global(input) {
    width: var(--number-width, 3.25rem);
    padding-inline: var(--gap-xs);
    text-align: center;
  }
</style>
