<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pieceKey, type Packet } from '../../shared/packet.ts';
  import type { PieceListing } from '../../shared/views/paper.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Desk from './Desk.svelte';
  import { itemFor } from './groups.ts';
  import PacketOrder from './PacketOrder.svelte';

  /** The packet that the campaign keeps. */
  let { listings, saved, subject }: { listings: PieceListing[]; saved: Packet; subject: Snippet } = $props();
  const backend = useBackend();
  const campaign = useCampaign();

  /** Stands in while changes are on their way, so that quick ticks build on each other. */
  let pending = $state.raw<Packet | null>(null);
  let latest = $derived(saved);
  const names = $derived(new Map(listings.map((listing) => [pieceKey(listing), listing.name])));
  const kept = $derived(pending ?? latest);
  const packet = $derived({ ...kept, items: kept.items.filter((item) => names.has(pieceKey(item))) });
  let saving: Promise<unknown> = Promise.resolve();

  function save(changes: Partial<Packet>): void {
    const next = (pending = { ...packet, ...changes });
    saving = saving.then(async () => {
      const done = await backend.run('packet.set', next);
      if (done !== undefined) latest = next;
      if (pending === next) pending = null;
    });
  }

  function tick(these: PieceListing[], on: boolean): void {
    const [theirs, held] = [new Set(these.map(pieceKey)), new Set(packet.items.map(pieceKey))];
    const added = these.filter((one) => !held.has(pieceKey(one))).map((one) => itemFor(one, one.role === 'template'));
    save({ items: on ? [...packet.items, ...added] : packet.items.filter((item) => !theirs.has(pieceKey(item))) });
  }
</script>

<Desk
  {listings}
  {packet}
  name="{campaign().name} (packet)"
  what="Tonight’s packet"
  empty={{
    title: 'Nothing in tonight’s packet yet',
    text: 'Tick what you will want at the table, then put it in order. The campaign remembers it.',
  }}
  ontick={tick}
  onnotes={(withNotes) => save({ withNotes })}
  {subject}
>
  {#snippet options()}
    <Segmented
      label="Layout"
      value={packet.flowing ? 'flowing' : 'apart'}
      options={[
        { id: 'apart', label: 'One a page' },
        { id: 'flowing', label: 'Flowing on' },
      ]}
      onchange={(picked) => save({ flowing: picked === 'flowing' })}
    />
  {/snippet}
  {#snippet beside()}
    {#if packet.items.length > 0}<PacketOrder items={packet.items} {names} onchange={(items) => save({ items })} />{/if}
  {/snippet}
</Desk>
