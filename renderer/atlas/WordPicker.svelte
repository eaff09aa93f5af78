<script lang="ts">
  import { capitalised } from '../../shared/words.ts';
  import DraftInput from '../ui/DraftInput.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import { spelt } from './words.ts';

  /** One of some words, or none, or one that the GM types. */
  type Props = {
    label: string;
    value: string;
    words: readonly string[];
    oncommit: (word: string) => Promise<string | null>;
  };
  let { label, value, words, oncommit }: Props = $props();

  /** No word is this, since words are trimmed. */
  const OTHER = ' ';
  let typing = $state(false);
  const options = $derived([...new Set([...words, value])].filter(Boolean).sort((a, b) => a.localeCompare(b)));

  function choose(word: string): void {
    if (word === OTHER) typing = true;
    else void oncommit(word);
  }

  async function commitTyped(word: string): Promise<string | null> {
    const refusal = await oncommit(spelt(word, options));
    typing = refusal !== null;
    return refusal;
  }

  function focusField(holder: HTMLElement): void {
    if (typing) holder.querySelector('input')?.focus();
  }

  function giveUpIfEmpty({ target }: FocusEvent): void {
    if (target instanceof HTMLInputElement && target.value === '') typing = false;
  }
</script>

<div onfocusout={giveUpIfEmpty} {@attach focusField}>
  <Labelled {label}>
    {#if typing}
      <DraftInput {label} value="" placeholder="Your own word" oncommit={commitTyped} />
    {:else}
      <select aria-label={label} {value} onchange={(event) => choose(event.currentTarget.value)}>
        <option value="">None</option>
        {#each options as word (word)}<option value={word}>{capitalised(word)}</option>{/each}
        <option value={OTHER}>Another word…</option>
      </select>
    {/if}
  </Labelled>
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }
</style>
