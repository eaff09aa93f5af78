<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import { capitalised } from '../../shared/words.ts';
  import Button from '../ui/Button.svelte';
  import { spelt } from './words.ts';

  /** One of some words, each with its picture, or a new one that the GM types. */
  type Props = {
    label: string;
    /** Names the field for a new word. */
    another: string;
    value: string;
    words: readonly string[];
    columns?: number;
    icon?: Snippet<[string]>;
    onchange: (word: string) => void;
  };
  let { label, another, value, words, columns = 3, icon, onchange }: Props = $props();
  const group = $props.id();

  let typed = $state('');
  let added = $state.raw<string[]>([]);
  const all = $derived([...new Set([...words, ...added, value])].filter(Boolean));

  function add(event: Event): void {
    event.preventDefault();
    const word = spelt(typed, all);
    if (!word) return;
    added = [...added, word];
    typed = '';
    onchange(word);
  }
</script>

<div class="swatches" role="radiogroup" aria-label={label} style:--columns={columns}>
  {#each all as word (word)}
    <label class="row" title={word}>
      <input type="radio" class="covering" name={group} checked={word === value} onchange={() => onchange(word)} />
      {@render icon?.(word)}
      <span class="clip">{capitalised(word)}</span>
    </label>
  {/each}
</div>
<form class="row" onsubmit={add}>
  <input class="grow" aria-label={another} placeholder={another} maxlength="200" bind:value={typed} onchange={add} />
  <Button type="submit" icon={Plus} label="Use this word" />
</form>

<style>
  .swatches {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
  }

  .swatches:empty {
    display: none;
  }

  label {
    position: relative;
    gap: 0.4rem;
    padding: 0.25rem 0.35rem;
    border-radius: var(--radius);
  }

  label:hover {
    background: var(--hover);
  }

  label:has(:checked) {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 600;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
