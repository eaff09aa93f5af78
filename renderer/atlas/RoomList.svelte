<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Cell } from '../../shared/map.ts';
  import type { RoomListing } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import Problem from '../ui/Problem.svelte';

  type Props = { mapId: number; party: Cell | null; selected: Cell | null; onpick: (cell: Cell) => void };
  let { mapId, party, selected, onpick }: Props = $props();
  const backend = useBackend();
  const query = live('map.rooms', () => ({ mapId }));
  const rooms = $derived(query.value ?? []);

  const EXAMPLE = 'Name a room, or paste a list with a room to a line:\n1. Guardroom: two bunks and a cold brazier';

  let text = $state('');
  let refusal = $state<string | null>(null);
  let dragged: number | null = null;

  function marksOf({ features, hasSecret, opensInto, fog }: RoomListing): string {
    const marks = [...features, hasSecret && 'secret', opensInto && `into ${opensInto}`, fog !== 'unknown' && fog];
    return marks.filter(Boolean).join(' · ');
  }

  async function add(): Promise<void> {
    const sent = text;
    // Cleared at once, so that the next room can be typed while this one is saved.
    text = '';
    const outcome = await backend.attempt('map.addRooms', { mapId, text: sent });
    refusal = outcome.kind === 'failed' ? outcome.failure.message : null;
    if (outcome.kind === 'done') onpick({ col: 0, row: outcome.result.firstRow });
    else text = sent + text;
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void add();
  }

  async function move(row: number | null, to: number): Promise<void> {
    if (row === null || row === to) return;
    if ((await backend.run('map.moveRoom', { mapId, row, to })) !== undefined) onpick({ col: 0, row: to });
  }
</script>

<section aria-label="Rooms">
  <ol class="scroll">
    {#each rooms as room (room.id)}
      <li
        class={['row', { chosen: room.row === selected?.row }]}
        draggable="true"
        ondragstart={() => (dragged = room.row)}
        ondragend={() => (dragged = null)}
        ondragover={(event) => dragged !== null && event.preventDefault()}
        ondrop={() => move(dragged, room.row)}
        {@attach room.row === selected?.row && keepInView}
      >
        <button
          type="button"
          class="room grow"
          aria-current={room.row === selected?.row}
          onclick={() => onpick({ col: 0, row: room.row })}
        >
          <span class="number name">{room.row}</span>
          <span class="row">
            <span class="name clip">{room.label || 'Unnamed'}</span>
            {#if party?.row === room.row}<span class="party row"><MapPin />The party</span>{/if}
            <span class="aside clip grow">{marksOf(room)}</span>
          </span>
          {#if room.opening}<span class="opening clip">{room.opening}</span>{/if}
        </button>
        <span class="order row">
          <Button
            small
            look="quiet"
            icon={ArrowUp}
            label="Move room {room.row} up"
            disabled={room.row === 1}
            onclick={() => move(room.row, room.row - 1)}
          />
          <Button
            small
            look="quiet"
            icon={ArrowDown}
            label="Move room {room.row} down"
            disabled={room.row === rooms.length}
            onclick={() => move(room.row, room.row + 1)}
          />
        </span>
      </li>
    {/each}
  </ol>
  <div class="adding stack">
    <div class="row">
      <textarea class="grow" aria-label="New rooms" placeholder={EXAMPLE} bind:value={text} onkeydown={addOnEnter}
      ></textarea>
      <Button icon={Plus} onclick={add}>Add rooms</Button>
    </div>
    {#if refusal}<Problem text={refusal} />{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-m);
    height: 100%;
    padding: var(--gap-m) var(--gap-l);
  }

  li {
    padding-right: var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  li:hover {
    background: var(--hover);
  }

  li.chosen {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  .room {
    display: grid;
    grid-template-columns: 2.5rem minmax(0, 1fr);
    column-gap: var(--gap-m);
    padding-block: var(--gap-s);
    outline-offset: -2px;
    text-align: left;
  }

  .number {
    color: var(--accent);
    text-align: right;
  }

  .opening {
    grid-column: 2;
    color: var(--ink-soft);
    font-family: var(--serif);
  }

  .party {
    flex: none;
    gap: 2px;
    color: var(--accent);
    font-size: var(--text-s);
  }

  .order {
    gap: 0;
  }

  li:not(:hover, :focus-within, .chosen) .order {
    opacity: 0;
  }

  .adding .row {
    align-items: start;
  }

  textarea {
    min-height: calc(2lh + 0.6rem);
    max-height: 14lh;
    resize: none;
    field-sizing: content;
  }
</style>
