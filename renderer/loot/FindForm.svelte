<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { FindDraft, FindLine } from '../../shared/views/loot.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';

  /** What was read from a text, to be corrected before it becomes loot. */
  let { name, draft, ondone }: { name: string; draft: FindDraft; ondone: () => void } = $props();
  const backend = useBackend();
  const blank = (): FindLine => ({ count: '1', currency: null, name: '' });
  let lines = $state(untrack(() => (draft.lines.length > 0 ? $state.snapshot(draft.lines) : [blank()])));

  async function make(take: boolean): Promise<void> {
    if ((await backend.run('loot.find', { name, lines: $state.snapshot(lines), take })) !== undefined) ondone();
  }
</script>

<div class="find stack" role="group" aria-label="The find">
  {#each lines as line, at (line)}
    <div class="row">
      <input class="count" aria-label="How many, line {at + 1}" title="A number, or dice" bind:value={line.count} />
      <select aria-label="Kind, line {at + 1}" bind:value={line.currency}>
        <option value={null}>Thing</option>
        {#each draft.currencies as { id, name: coin } (id)}<option value={id}>{coin}</option>{/each}
      </select>
      {#if line.currency === null}
        <input class="grow" aria-label="Thing, line {at + 1}" placeholder="Its name" bind:value={line.name} />
      {:else}<span class="grow"></span>{/if}
      <Button look="quiet" small icon={X} label="Remove line {at + 1}" onclick={() => lines.splice(at, 1)} />
    </div>
  {/each}
  <div class="row wrap">
    <Button look="quiet" small icon={Plus} onclick={() => lines.push(blank())}>Line</Button>
    <span class="grow"></span>
    <Button small onclick={() => make(false)}>Leave it here</Button>
    <Button look="primary" small onclick={() => make(true)}>The party takes it</Button>
  </div>
</div>

<style>
  .find {
    gap: var(--gap-xs);
    max-width: 30rem;
    padding-top: var(--gap-xs);
  }

  .count {
    flex: none;
    width: 4rem;
    text-align: right;
  }

  select {
    flex: none;
    width: 7rem;
  }
</style>
