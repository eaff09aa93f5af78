<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { LineKind } from '../../shared/log/steps.ts';
  import type { LogFilter } from '../../shared/views/rulings.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  type Props = { filter: LogFilter; onchange: (filter: LogFilter) => void; onclose: () => void };
  let { filter, onchange, onclose }: Props = $props();

  const KINDS: Record<string, LineKind[]> = {
    Actions: ['action'],
    Checks: ['check'],
    Falls: ['fall'],
    'Loose dice': ['roll'],
    Tables: ['table'],
    Travel: ['travel'],
    Time: ['time', 'event', 'ended'],
    Edits: ['edit'],
    Rulings: ['ruling'],
  };

  const facets = live('log.facets', () => ({}));
  // Whoever is picked stays on offer, though their fight has ended.
  const fighters = $derived(new Set([...(facets.value?.fighters ?? []), ...(filter.fighter ? [filter.fighter] : [])]));
  const fights = $derived(facets.value?.fights ?? []);
  const kind = $derived(Object.keys(KINDS).find((name) => KINDS[name]?.[0] === filter.kinds?.[0]) ?? '');

  // An undo may take back the round, and another line come by its id.
  $effect(() => {
    const { round } = filter;
    const isGone = facets.value && !fights.some(({ rounds }) => rounds.some(({ id }) => id === round));
    if (round !== undefined && isGone) onchange({ ...filter, round: undefined });
  });

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onclose();
  }
</script>

<div role="presentation" onkeydown={closeOnEscape}>
  <select
    aria-label="Fighter in the log"
    class={{ set: filter.fighter }}
    value={filter.fighter ?? ''}
    onchange={({ currentTarget }) => onchange({ ...filter, fighter: currentTarget.value || undefined })}
    {@attach (select) => select.focus({ preventScroll: true })}
  >
    <option value="">Anyone</option>
    {#each fighters as name (name)}<option value={name}>{name}</option>{/each}
  </select>
  <select
    aria-label="Round in the log"
    class={{ set: filter.round }}
    value={String(filter.round ?? '')}
    onchange={({ currentTarget }) => onchange({ ...filter, round: Number(currentTarget.value) || undefined })}
  >
    <option value="">Any round</option>
    {#each fights as { title, rounds } (rounds[0]?.id)}
      <optgroup label={title}>
        {#each rounds as { id, round } (id)}<option value={String(id)}>Round {round}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <select
    aria-label="Kind of line"
    class={{ set: kind }}
    value={kind}
    onchange={({ currentTarget }) => onchange({ ...filter, kinds: KINDS[currentTarget.value] })}
  >
    <option value="">Any kind</option>
    {#each Object.keys(KINDS) as name (name)}<option value={name}>{name}</option>{/each}
  </select>
  <Button look="quiet" small icon={X} label="Show the whole log" onclick={onclose} />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap-xs);
    min-width: 0;
  }

  select {
    flex: 1 1 5rem;
    width: 0;
    min-height: 1.5rem;
    padding: 0 0.15rem;
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  .set {
    border-color: var(--accent);
    font-weight: 650;
  }
</style>
