<script lang="ts">
  import Footprints from '@lucide/svelte/icons/footprints';
  import X from '@lucide/svelte/icons/x';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import type { MarchView, RouteView } from '../../shared/views/travel.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import LeftHere from '../company/LeftHere.svelte';
  import RidingNote from '../company/RidingNote.svelte';
  import CellMarks from '../hearsay/CellMarks.svelte';
  import { keyed } from '../keys/keyed.ts';
  import PinnedResults from '../results/PinnedResults.svelte';
  import PacePicker from '../travel/PacePicker.svelte';
  import RouteFacts from '../travel/RouteFacts.svelte';
  import Button from '../ui/Button.svelte';
  import CellNotes from './CellNotes.svelte';

  /** A look at another cell, and at the way there. */
  type Props = {
    place: PartyPlace;
    march: MarchView;
    route: RouteView | undefined;
    ongo: (name: string) => void;
    onclose: () => void;
  };
  let { place, march, route, ongo, onclose }: Props = $props();
  const backend = useBackend();
  const cell = live('map.cell', () => place);
</script>

{#if cell.value}
  {const { name } = $derived(cell.value)}
  <aside class="stack" aria-label="A far cell">
    <div class="notes stack scroll">
      <CellNotes cell={cell.value}>
        <Button
          look="quiet"
          small
          title="No time passes, and nothing is rolled"
          onclick={() => backend.run('party.put', place)}
        >
          Put the party here
        </Button>
        <Button
          look="quiet"
          small
          icon={X}
          label="Close"
          onclick={onclose}
          {@attach keyed('Travel', 'Stop looking', 'Escape')}
        />
      </CellNotes>
      <CellMarks {...place} />
      <LeftHere cell={place} />
      <RidingNote />
      <PinnedResults cell={place} />
    </div>
    <div class="row">
      <RouteFacts {route} />
      {#if route?.kind !== 'none'}
        <PacePicker pace={march.pace} />
        <Button look="primary" icon={Footprints} onclick={() => ongo(name)} {@attach keyed('Travel', 'Set out', 'J')}>
          Go
        </Button>
      {/if}
    </div>
  </aside>
{/if}

<style>
  aside {
    flex: none;
    gap: var(--gap-xs);
    max-height: 40%;
    padding: var(--gap-s) var(--gap-l);
    border-top: 1px solid var(--rule-strong);
    background: var(--page);
  }

  .notes {
    --text-l: 0.9688rem;
    --text-xl: 1.125rem;
    gap: var(--gap-xs);
  }
</style>
