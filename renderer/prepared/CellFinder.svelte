<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { PreparedCell } from '../../shared/views/npcs.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import MenuOption from '../characters/MenuOption.svelte';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import { wordCell } from './words.ts';

  /** Finds a cell on any map. With no `label`, its button is a plus. */
  let { onpick, label }: { label?: string; onpick: (cell: PreparedCell) => void } = $props();
  const backend = useBackend();
  let typed = $state('');
  const found = live('prepared.findCells', () => ({ text: typed }));

  function pick(cell: PreparedCell): void {
    onpick(cell);
    typed = '';
  }

  /** Asks afresh, since Enter may come before the list has caught up with the typing. */
  async function pickFirst(event: SubmitEvent, close: () => void): Promise<void> {
    event.preventDefault();
    const outcome = await backend.read('prepared.findCells', { text: typed });
    if (outcome.kind !== 'done' || !outcome.result[0]) return;
    pick(outcome.result[0]);
    close();
  }
</script>

<Popover label={label ?? 'Tie to a cell'} align="end">
  {#snippet trigger(props)}{#if label}<Button {...props} small>{label}</Button>{:else}<Button
        {...props}
        look="quiet"
        small
        icon={Plus}
        label="Tie to a cell"
      />{/if}{/snippet}
  {#snippet children(close)}
    <form class="stack" onsubmit={(event) => pickFirst(event, close)}>
      <input aria-label="Find a cell" placeholder="A cell’s number or name" maxlength="200" bind:value={typed} />
    </form>
    <ul class="scroll">
      {#each found.value ?? [] as cell (`${cell.mapId} ${cell.col} ${cell.row}`)}
        <MenuOption label={wordCell(cell)} text={cell.mapName} onpick={() => pick(cell)} {close} />
      {:else}
        <li class="aside">No map has such a cell.</li>
      {/each}
    </ul>
  {/snippet}
</Popover>

<style>
  form {
    min-width: 17rem;
  }

  ul {
    max-height: 14rem;
  }
</style>
