<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { pieceKey } from '../../shared/packet.ts';
  import type { PieceListing } from '../../shared/views/paper.ts';
  import { counted } from '../../shared/words.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Copies from './Copies.svelte';
  import Desk from './Desk.svelte';
  import { groupsOf, itemFor } from './groups.ts';

  /** For printing now, with nothing remembered. `focus` is ticked to begin with; without it, the NPCs are. */
  type Props = { listings: PieceListing[]; focus: number | null; subject: Snippet };
  let { listings, focus, subject }: Props = $props();
  const campaign = useCampaign();

  /** A crowd would be slow to lay out, and is seldom what is wanted. */
  const MOST_AT_FIRST = 30;

  function tickedAtFirst(): PieceListing[] {
    const wanted = listings.filter(({ id, role }) => (focus === null ? role === 'npc' : role && id === focus));
    return wanted.length <= MOST_AT_FIRST ? wanted : [];
  }

  const ticked = new SvelteSet(untrack(tickedAtFirst).map(pieceKey));
  let layout = $state<'apart' | 'flowing' | 'cards'>('apart');
  let withNotes = $state(true);
  let copies = $state(1);

  const inOrder = $derived(groupsOf(listings).flatMap(({ members }) => members));
  const chosen = $derived(inOrder.filter((listing) => ticked.has(pieceKey(listing))));
  const items = $derived(chosen.map((listing) => itemFor(listing, layout === 'cards', copies)));
  const only = $derived(chosen.length === 1 ? chosen[0] : undefined);
  const noun = $derived(
    chosen.some(({ kind }) => kind !== 'character') ? 'thing' : layout === 'cards' ? 'card' : 'sheet',
  );

  function tick(these: PieceListing[], on: boolean): void {
    for (const key of these.map(pieceKey)) {
      if (on) ticked.add(key);
      else ticked.delete(key);
    }
  }
</script>

<Desk
  {listings}
  packet={{ items, flowing: layout !== 'apart', withNotes }}
  name={(only ?? campaign()).name}
  what={only && only.kind !== 'character' ? only.name : counted(chosen.length, noun)}
  empty={{ title: 'Tick what to print', text: 'It appears here, page by page, as it will print.' }}
  ontick={tick}
  onnotes={(on) => (withNotes = on)}
  {subject}
>
  {#snippet options()}
    <Segmented
      label="Layout"
      value={layout}
      options={[
        { id: 'apart', label: 'One a page' },
        { id: 'flowing', label: 'Flowing on' },
        { id: 'cards', label: 'Cards' },
      ]}
      onchange={(picked) => (layout = picked)}
    />
    {#if chosen.some(({ kind }) => kind === 'blank')}
      <p class="row">
        <span class="grow">Blank sheets</span><Copies value={copies} onchange={(count) => (copies = count)} />
      </p>
    {/if}
  {/snippet}
</Desk>

<style>
  p {
    padding-left: var(--gap-xs);
  }
</style>
