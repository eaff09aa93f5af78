<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { PartyPlace } from '../../shared/views/world.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import CellNotes from './CellNotes.svelte';

  /** A look at a cell that is too far to step to. */
  let { place, onclose }: { place: PartyPlace; onclose: () => void } = $props();
  const backend = useBackend();
  const cell = live('map.cell', () => place);

  async function placeParty(): Promise<void> {
    await backend.run('party.place', place);
    onclose();
  }
</script>

{#if cell.value}
  <aside class="stack scroll" aria-label="A far cell">
    <CellNotes cell={cell.value}><Button look="quiet" small icon={X} label="Close" onclick={onclose} /></CellNotes>
    <div class="row">
      <span class="aside grow">Too far for one step.</span>
      <Button small onclick={placeParty}>Put the party here</Button>
    </div>
  </aside>
{/if}

<style>
  aside {
    position: absolute;
    top: var(--gap-s);
    left: var(--gap-s);
    gap: var(--gap-s);
    width: 21rem;
    max-height: 60%;
    padding: var(--gap-m);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--page);
    box-shadow: var(--shadow);
  }
</style>
