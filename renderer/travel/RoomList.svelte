<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Users from '@lucide/svelte/icons/users';
  import { sameCell } from '../../shared/grid.ts';
  import type { Cell } from '../../shared/map.ts';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  type Props = { party: PartyPlace; onmove: (name: string) => void; onlook: (cell: Cell) => void };
  let { party, onmove, onlook }: Props = $props();
  const rooms = live('travel.rooms', () => ({ mapId: party.mapId }));
  const parties = live('party.list', () => ({}));
  const others = $derived(parties.value?.filter(({ inHand, place }) => !inHand && place?.mapId === party.mapId) ?? []);
</script>

<ol class="scroll" aria-label="Rooms">
  {#each rooms.value ?? [] as room (room.row)}
    {const isHere = $derived(sameCell(room, party))}
    {const title = $derived([room.name, room.label].filter(Boolean).join(', '))}
    <li class="row" aria-current={isHere ? 'location' : undefined}>
      <button
        class="room row grow"
        aria-label={isHere ? `The party, at ${title}` : `Move to ${title}`}
        aria-disabled={isHere}
        onclick={() => isHere || onmove(room.name)}
      >
        <span class={['number', { visited: room.visited }]}>{room.name}</span>
        <span class="words grow">
          <span class="row">
            <span class="name clip">{room.label || `Room ${room.name}`}</span>
            {#if room.concealed}<span class="row aside"><EyeOff />Concealed</span>{/if}
          </span>
          <span class="aside clip">{room.notes}</span>
        </span>
        {#each others.filter(({ place }) => place && sameCell(place, room)) as { id, name } (id)}
          <span class="caption row"><Users />{name}</span>
        {/each}
        {#if isHere}
          <span class="caption here">Here</span>
        {:else if room.visited}
          <span class="caption row"><Check />Visited</span>
        {/if}
      </button>
      <Button look="quiet" small icon={Eye} label="Read {title}" disabled={isHere} onclick={() => onlook(room)} />
    </li>
  {/each}
</ol>

<style>
  li {
    padding-right: var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  li:hover {
    background: var(--hover);
  }

  li[aria-current] {
    background: var(--accent-wash);
  }

  .room {
    gap: var(--gap-m);
    padding: var(--gap-s) 0 var(--gap-s) var(--gap-l);
    outline-offset: -2px;
    text-align: left;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  .words {
    display: flex;
    flex-direction: column;
  }

  .number {
    flex: none;
    min-width: 2rem;
    border: 1px dashed var(--rule-strong);
    border-radius: 1rem;
    color: var(--ink-soft);
    font: 600 var(--text-m) / calc(2rem - 2px) var(--sans);
    text-align: center;
  }

  .visited {
    border-style: solid;
    color: var(--ink);
  }

  [aria-current] .number {
    border: 1px solid var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .here {
    color: var(--accent);
  }
</style>
