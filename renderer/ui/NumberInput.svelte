<script lang="ts">
  import { tick } from 'svelte';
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

  function commit(entry: string): unknown {
    const typed = wholeNumber(entry);
    if (typed === null) {
      backend.notice = { tone: 'failure', text: `“${entry}” is not a whole number.` };
      return undefined;
    }
    const next = relative && !/^\s*\d/.test(entry) ? value + typed : typed;
    return next === value ? undefined : oncommit(next);
  }

  let wrapper = $state<HTMLElement>();

  /** So that what is typed next replaces the number, and is not added to its digits. */
  async function selectAll(): Promise<void> {
    await tick();
    wrapper?.querySelector<HTMLInputElement>('input:focus')?.select();
  }

  const text = $derived(String(value));
  $effect(() => {
    void text;
    void selectAll();
  });
</script>

<span bind:this={wrapper} onfocusin={selectAll} onchange={selectAll}>
  <TextInput value={text} {label} oncommit={commit} />
</span>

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
