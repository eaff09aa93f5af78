<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Swords from '@lucide/svelte/icons/swords';
  import { sameCell } from '../../shared/grid.ts';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import type { PreparedView } from '../../shared/views/npcs.ts';
  import Chip from '../atlas/Chip.svelte';
  import Finder from '../atlas/Finder.svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';

  /** The encounters that are tied to a cell, for its panel. */
  let { cell }: { cell: PartyPlace } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const prepared = live('prepared.list', () => ({}));
  const all = $derived(prepared.value ?? []);

  type Option = { name: string; detail?: string; id?: number; typed?: string };
  const isTied = ({ cells }: PreparedView): boolean =>
    cells.some((other) => other.mapId === cell.mapId && sameCell(other, cell));
  const options: Option[] = $derived([
    { name: 'A new encounter' },
    ...all.filter((one) => !isTied(one)).map(({ id, name }) => ({ id, name })),
  ]);

  async function pick({ id, typed }: Option): Promise<void> {
    if (id !== undefined) return void backend.run('prepared.tie', { id, cell });
    const made = await backend.run('prepared.add', { name: typed, cell });
    if (made) screens[typed ? 'open' : 'openUnnamed']({ kind: 'encounter', id: made.id });
  }
</script>

{#each all.filter(isTied) as { id, name, met } (id)}
  <Chip
    text={met ? `${name} (met)` : name}
    action="Open the encounter"
    removal="Untie {name}"
    onclick={() => screens.openPrepared(id)}
    onremove={() => backend.run('prepared.tie', { id, cell, tied: false })}
  >
    {#if met}<Check />{:else}<Swords />{/if}
  </Chip>
{/each}
<Finder
  label="Prepare an encounter here"
  placeholder="Find or name an encounter"
  {options}
  own={(typed) => ({ name: `“${typed}”`, detail: 'a new encounter', typed })}
  onpick={pick}
/>
