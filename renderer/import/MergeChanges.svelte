<script lang="ts">
  import type { MergePlan } from '../../shared/views/map-import.ts';
  import { counted } from '../../shared/words.ts';
  import ChangeList from './ChangeList.svelte';
  import type { Draft } from './draft.svelte.ts';

  let { plan, draft }: { plan: MergePlan; draft: Draft } = $props();
  const { matched, changed, unmatched, addable, disputed } = $derived(plan);
</script>

<p>
  {#if matched === 0}
    No cell of this map has a name that is in the key.
  {:else}
    {counted(matched, 'cell')} matched by name.{changed.count === 0
      ? ' The map already has all that the key says of them.'
      : ''}
  {/if}
</p>
<ChangeList listing={changed} what="changed" open />
{#if disputed > 0}
  <label class="row">
    <input
      type="checkbox"
      checked={draft.prefer === 'file'}
      onchange={({ currentTarget }) => (draft.prefer = currentTarget.checked ? 'file' : 'map')}
    />
    Take the key’s name or terrain in the {counted(disputed, 'cell')} where they differ
  </label>
{/if}
<ChangeList listing={unmatched} what="not on this map" open />
{#if addable > 0}
  <label class="row">
    <input type="checkbox" bind:checked={draft.addCells} /> Add {counted(addable, 'cell')} to the map
  </label>
{/if}
<label class="row">
  <input type="checkbox" bind:checked={draft.turned} /> The key has its numbers the other way round
</label>
