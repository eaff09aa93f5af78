<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { MapListing } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { scopeWords } from '../encounters/scopes.ts';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import Button from '../ui/Button.svelte';
  import { chanceWords } from './typed.ts';

  type Props = { tableId: number; map: MapListing; namesMap: boolean };
  let { tableId, map, namesMap }: Props = $props();
  const backend = useBackend();
  const rules = live('map.rules', () => ({ mapId: map.id }));
  const uses = $derived(rules.value?.rules.filter((rule) => rule.tableId === tableId) ?? []);
</script>

{#each uses as { scope, part, chance } (`${scope.kind} ${scope.target} ${part}`)}
  <li class="row">
    {#if scope.kind === 'terrain'}<TerrainIcon terrain={scope.target} />{/if}
    {scopeWords(scope, part)}
    {#if namesMap}<i>{map.name}</i>{/if}
    {#if chance}<span class="aside">{chanceWords(chance)}</span>{/if}
    <Button
      look="quiet"
      small
      icon={X}
      label="Detach from {scopeWords(scope, part)}"
      onclick={() => backend.run('map.setRule', { mapId: map.id, scope, part, tableId: null })}
    />
  </li>
{/each}

<style>
  li {
    gap: 0.35rem;
    padding-left: 0.4rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
    font-size: var(--text-s);
  }
</style>
