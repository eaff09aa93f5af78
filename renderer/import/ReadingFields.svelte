<script lang="ts">
  import Labelled from '../ui/Labelled.svelte';
  import type { FoundMap, Tray } from './tray.svelte.ts';

  /** Choices that have the files read again. `placesCells`: a key is to become a map of its own. */
  type Props = { tray: Tray; found: FoundMap; placesCells: boolean; onturn: () => void };
  let { tray, found, placesCells, onturn }: Props = $props();
  const { source, preview } = $derived(found);

  function turn(rowFirst: boolean): void {
    onturn();
    void tray.reread({ rowFirst });
  }
</script>

{#if tray.maps.length > 1}
  <Labelled label="Which file, of {tray.maps.length}">
    <select bind:value={tray.chosen}>
      {#each tray.maps as other (other)}<option value={other}>{other.source.file.name}</option>{/each}
    </select>
  </Labelled>
{/if}
{#if preview.levels.length > 1}
  <Labelled label="Level">
    <select
      aria-label="Level"
      value={preview.level}
      onchange={({ currentTarget }) => tray.reread({ level: Number(currentTarget.value) })}
    >
      {#each preview.levels as level (level)}<option value={level}>{level}</option>{/each}
    </select>
  </Labelled>
{/if}
{#if preview.isKey && placesCells}
  <label class="row">
    <input
      type="checkbox"
      checked={source.rowFirst ?? preview.naming.swapped}
      onchange={({ currentTarget }) => turn(currentTarget.checked)}
    />
    {preview.naming.style === 'digits' ? 'The key gives the row first' : 'The key’s letters are rows'}
  </label>
{/if}
