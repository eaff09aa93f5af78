<script lang="ts">
  import AlarmClock from '@lucide/svelte/icons/alarm-clock';
  import Compass from '@lucide/svelte/icons/compass';
  import Flag from '@lucide/svelte/icons/flag';
  import Footprints from '@lucide/svelte/icons/footprints';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Moon from '@lucide/svelte/icons/moon';
  import Swords from '@lucide/svelte/icons/swords';
  import X from '@lucide/svelte/icons/x';
  import type { MarchView, RouteView } from '../../shared/views/travel.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import Button from '../ui/Button.svelte';
  import PacePicker from './PacePicker.svelte';
  import RouteFacts from './RouteFacts.svelte';

  /** Why the party has stopped, and the rest of its way. */
  type Props = { march: MarchView; route: RouteView | undefined; oncarry: () => void };
  let { march, route, oncarry }: Props = $props();
  const backend = useBackend();
  const { stops, destination, leg } = $derived(march);

  const ICONS = { encounter: Swords, event: AlarmClock, lost: Compass, arrived: Flag, place: MapPin, nightfall: Moon };
</script>

<aside aria-label="The journey">
  {#if stops.length > 0}
    <p class="stops row wrap" role="status">
      {#each stops as { kind, text }, index (index)}
        {const Icon = $derived(ICONS[kind])}
        <span class="row name"><Icon />{text}</span>
      {/each}
    </p>
  {/if}
  {#if destination}
    <div class="row">
      <p class="caption grow clip">
        Bound for {destination.title}{leg ? ` · ${Math.round(leg.done * 100)}% of the way to ${leg.to}` : ''}
      </p>
      <Button
        look="quiet"
        small
        icon={X}
        label="Drop the destination"
        onclick={() => backend.run('travel.giveUp', {})}
      />
    </div>
    <div class="row">
      <RouteFacts {route} />
      <PacePicker pace={march.pace} />
      <Button
        look="primary"
        icon={Footprints}
        disabled={route?.kind === 'none'}
        onclick={oncarry}
        {@attach keyed('Travel', 'Carry on with the journey', 'J')}
      >
        Carry on
      </Button>
    </div>
  {/if}
</aside>

<style>
  aside {
    flex: none;
    padding: var(--gap-s) var(--gap-l);
    border-top: 1px solid var(--rule);
    background: var(--accent-wash);
  }

  .stops {
    gap: 0 var(--gap-l);
    color: var(--accent);
  }
</style>
