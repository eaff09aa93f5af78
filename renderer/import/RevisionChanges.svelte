<script lang="ts">
  import type { RevisionPlan } from '../../shared/views/map-import.ts';
  import { counted } from '../../shared/words.ts';
  import NumberInput from '../ui/NumberInput.svelte';
  import ChangeList from './ChangeList.svelte';
  import type { Draft } from './draft.svelte.ts';

  let { plan, draft }: { plan: RevisionPlan; draft: Draft } = $props();
  const { changed, added, removed, spared, paths, moved } = $derived(plan);
  const isMoved = $derived(moved.col !== 0 || moved.row !== 0);
  const isSame = $derived(
    !isMoved && changed.count + added.count + removed.count + paths.redrawn + paths.lacking === 0,
  );
  const lacking = $derived(counted(paths.lacking, 'road or river', 'roads and rivers'));
</script>

{#if isSame}<p>The file changes no cell, road or river.</p>{/if}
<ChangeList listing={changed} what="changed" open />
<ChangeList listing={added} what="added" />
<ChangeList listing={removed} what="removed" />
<ChangeList listing={spared} what="kept, though not in the file" />
{#if paths.redrawn > 0}<p><b>{counted(paths.redrawn, 'road or river', 'roads and rivers')} new or redrawn</b></p>{/if}
{#if paths.lacking > 0}
  <p><b>{lacking} {draft.keepPaths ? 'kept' : 'removed'}</b></p>
  <label class="row"><input type="checkbox" bind:checked={draft.keepPaths} /> Keep those that the file lacks</label>
{/if}
<p class="aside">Notes, secrets, links, fog, encounter rules, inner maps and the party’s place all stay.</p>
<label class="row">
  <input
    type="checkbox"
    checked={draft.prefer === 'map'}
    onchange={({ currentTarget }) => (draft.prefer = currentTarget.checked ? 'map' : 'file')}
  />
  Keep my names where they differ
</label>
<details open={isMoved || draft.moved !== undefined}>
  <summary>{isMoved ? 'The map has grown or shrunk at its left or top' : 'Has it grown at its left or top?'}</summary>
  <div class="row">
    Old cells move
    <NumberInput
      label="Columns right"
      value={moved.col}
      oncommit={(col: number) => (draft.moved = { ...moved, col })}
    />
    right,
    <NumberInput label="Rows down" value={moved.row} oncommit={(row: number) => (draft.moved = { ...moved, row })} />
    down
  </div>
</details>

<style>
  summary {
    margin-bottom: var(--gap-xs);
    color: var(--ink-soft);
  }

  b {
    font-weight: 600;
  }
</style>
