<script lang="ts">
  import { headingsOf } from './outline.ts';

  /** A long file's sections, and what is in each. They are read when the menu is reached for, and not at every key. */
  let { text, onshow }: { text: string; onshow: (offset: number) => void } = $props();
  let sections = $state.raw<ReturnType<typeof headingsOf>>([]);

  function read(): void {
    sections = headingsOf(text);
  }

  function show({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const offset = Number(menu.value);
    menu.value = '';
    onshow(offset);
  }
</script>

<select aria-label="Go to" value="" onfocus={read} onpointerenter={read} onchange={show}>
  <option value="" disabled>Go to…</option>
  {#each sections as { key, offset, depth } (offset)}
    <option value={offset}>{'\u2003'.repeat(depth)}{key}</option>
  {/each}
</select>

<style>
  select {
    flex: none;
    width: 6rem;
    font-size: var(--text-s);
  }
</style>
