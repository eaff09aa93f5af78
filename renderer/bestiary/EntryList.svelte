<script lang="ts">
  import type { PreviewedCreature } from '../../shared/views/creatures.ts';
  import { counted, folded } from '../../shared/words.ts';
  import LongList from '../ui/LongList.svelte';
  import type { Draft } from './draft.svelte.ts';

  type Props = { creatures: PreviewedCreature[]; draft: Draft; shown: number };
  let { creatures, draft, shown = $bindable() }: Props = $props();

  const FIND_FROM = 12;

  let sought = $state('');
  const found = $derived([...creatures.entries()].filter(([, { name }]) => folded(name).includes(folded(sought))));
  const ticked = $derived(found.filter(([at]) => !draft.unticked[at]).length);

  function tick(places: number[], on: boolean): void {
    draft.unticked = { ...draft.unticked, ...Object.fromEntries(places.map((at) => [at, !on])) };
  }

  function fate(creature: PreviewedCreature, at: number): string {
    if (!creature.match || draft.unticked[at]) return '';
    if (!draft.updates(creature, at)) return 'a second';
    return creature.match.same ? 'unchanged' : 'update';
  }
</script>

<section aria-label="Creatures found">
  {#if creatures.length >= FIND_FROM}
    <input type="search" aria-label="Find by name" placeholder="Find by name" bind:value={sought} />
  {/if}
  <label class="all row">
    <input
      type="checkbox"
      checked={ticked === found.length && ticked > 0}
      indeterminate={ticked > 0 && ticked < found.length}
      onchange={({ currentTarget }) =>
        tick(
          found.map(([at]) => at),
          currentTarget.checked,
        )}
    />
    <span class="caption">{counted(found.length, 'creature')}</span>
  </label>
  <ul class="scroll">
    <LongList items={found} key={([at]) => at}>
      {#snippet row([at, creature])}
        <li class={['row', { shown: at === shown }]}>
          <input
            type="checkbox"
            aria-label="Import {creature.name}"
            checked={!draft.unticked[at]}
            onchange={({ currentTarget }) => tick([at], currentTarget.checked)}
          />
          <button type="button" class="row grow" aria-current={at === shown} onclick={() => (shown = at)}>
            <span class="name clip grow">{creature.name}</span>
            <span class="aside">{fate(creature, at)}</span>
          </button>
        </li>
      {/snippet}
    </LongList>
  </ul>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
  }

  .all,
  li {
    padding: 0.1rem var(--gap-s);
    border-radius: var(--radius);
  }

  li:hover {
    background: var(--hover);
  }

  li.shown {
    background: var(--accent-wash);
  }

  .name {
    font-weight: 500;
    text-align: left;
  }
</style>
