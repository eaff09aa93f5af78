<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { untrack, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { pieceKey, type Packet } from '../../shared/packet.ts';
  import type { PieceListing } from '../../shared/views/paper.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import Problem from '../ui/Problem.svelte';
  import { groupsOf } from './groups.ts';
  import Preview from './Preview.svelte';
  import PrintControls from './PrintControls.svelte';
  import PrintedPacket from './PrintedPacket.svelte';
  import TickGroup from './TickGroup.svelte';

  /** Things to tick at the left, and their pages at the right. `name` is the PDF's, and `what` heads the preview. */
  type Props = {
    listings: PieceListing[];
    packet: Packet;
    name: string;
    what: string;
    empty: { title: string; text: string };
    ontick: (these: PieceListing[], on: boolean) => void;
    onnotes: (withNotes: boolean) => void;
    subject: Snippet;
    options: Snippet;
    /** Stands between the list and the pages. */
    beside?: Snippet;
  };
  let { listings, packet, name, what, empty, ontick, onnotes, subject, options, beside }: Props = $props();
  const backend = useBackend();

  let search = $state('');
  const groups = $derived(groupsOf(listings, search));
  const ticked = $derived(new Set(packet.items.map(pieceKey)));

  // Sorted, so that a change of order asks for nothing.
  const pieces = $derived(
    packet.items.map(({ kind, id }) => ({ kind, id })).sort((a, b) => a.id - b.id || a.kind.localeCompare(b.kind)),
  );
  const views = live('paper.pieces', () => ({ pieces }));
  const drawnMaps = new SvelteSet<number>();
  const arrived = $derived(new Set(views.value?.map(pieceKey)));
  const isReady = $derived(
    pieces.length > 0 &&
      pieces.every((piece) => arrived.has(pieceKey(piece)) && (piece.kind !== 'map' || drawnMaps.has(piece.id))),
  );
</script>

<ListAndDetail label="What to print">
  {#snippet header()}
    {@render subject()}
    <PrintControls {name} disabled={!isReady} />
    {@render options()}
    <label class="notes row">
      <input type="checkbox" checked={packet.withNotes} onchange={(event) => onnotes(event.currentTarget.checked)} />
      With the GM’s notes
    </label>
    <input type="search" aria-label="Find something to print" placeholder="Find by name" bind:value={search} />
  {/snippet}
  {#snippet list()}
    {#each groups as { title, members } (title)}
      <TickGroup {title} {members} {ticked} {ontick} />
    {:else}
      <p class="notes aside">Nothing has “{search.trim()}” in its name.</p>
    {/each}
  {/snippet}

  <div class="desk">
    {@render beside?.()}
    <div class="pages" aria-busy={pieces.length > 0 && !isReady}>
      {#if views.failure}
        <Problem text={views.failure.message} />
      {:else if pieces.length === 0}
        <Empty icon={ListChecks} {...empty} />
      {:else if views.value}
        <Preview {what}>
          <PrintedPacket
            {packet}
            views={views.value}
            paper={backend.app?.settings.paper ?? 'A4'}
            onmap={(id, ready) => untrack(() => (ready ? drawnMaps.add(id) : drawnMaps.delete(id)))}
          />
        </Preview>
      {/if}
    </div>
  </div>
</ListAndDetail>

<style>
  .notes {
    padding-inline: var(--gap-xs);
  }

  label {
    cursor: pointer;
  }

  @media screen {
    .desk,
    .pages {
      display: flex;
      flex: 1;
      min-width: 0;
      min-height: 0;
    }

    .pages {
      flex-direction: column;
    }
  }
</style>
