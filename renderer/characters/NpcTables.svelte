<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Table from '@lucide/svelte/icons/table-2';
  import type { NpcTable } from '../../shared/views/npcs.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import Popover from '../ui/Popover.svelte';

  /** Which table each part of an NPC is rolled on. */
  const backend = useBackend();
  const screens = useScreens();
  const chosen = live('npc.tables', () => ({}));
  const tables = live('table.list', () => ({}));

  async function edit({ part, tableId }: NpcTable): Promise<void> {
    const id = tableId ?? (await backend.run('npc.setTable', { part, tableId }))?.tableId;
    if (id !== undefined) screens.go('Tables', id);
  }
</script>

<Popover label="Tables for NPCs" align="end">
  {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Table}>NPC tables</Button>{/snippet}
  <p class="aside">Every NPC’s parts are rolled on these.</p>
  <div class="parts">
    {#each chosen.value ?? [] as { part, tableId } (part)}
      <span class="caption">{part}</span>
      <select
        aria-label="Table of {part}s"
        value={tableId ?? 0}
        onchange={({ currentTarget }) =>
          backend.run('npc.setTable', { part, tableId: Number(currentTarget.value) || null })}
      >
        <LongOptions items={tables.value ?? []} chosen={tableId} />
        <option value={0}>The starter table</option>
      </select>
      <Button look="quiet" small icon={Pencil} label="Edit the {part}s" onclick={() => edit({ part, tableId })} />
    {/each}
  </div>
</Popover>

<style>
  .parts {
    display: grid;
    grid-template-columns: auto 14rem auto;
    align-items: center;
    gap: var(--gap-xs) var(--gap-s);
  }
</style>
