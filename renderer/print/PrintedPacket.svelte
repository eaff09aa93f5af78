<script lang="ts">
  import { pieceKey, type Packet } from '../../shared/packet.ts';
  import type { Paper } from '../../shared/views/app.ts';
  import type { Person, PieceView } from '../../shared/views/paper.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import BlankSheet from './BlankSheet.svelte';
  import Leaf from './Leaf.svelte';
  import Masthead from './Masthead.svelte';
  import PacketMap from './PacketMap.svelte';
  import PrintedCards from './PrintedCards.svelte';
  import PrintedEncounter from './PrintedEncounter.svelte';
  import PrintedLedger from './PrintedLedger.svelte';
  import PrintedProse from './PrintedProse.svelte';
  import PrintedReference from './PrintedReference.svelte';
  import PrintedSheet from './PrintedSheet.svelte';
  import PrintedTable from './PrintedTable.svelte';

  type Props = { packet: Packet; views: PieceView[]; paper: Paper; onmap: (id: number, ready: boolean) => void };
  let { packet, views, paper, onmap }: Props = $props();
  const campaign = useCampaign();
  const { ruleset } = $derived(campaign());
  const ownPage = $derived(!packet.flowing);
  const withNotes = $derived(packet.withNotes);

  type Part = { key: string; view: PieceView; copies: number; cards: Person[] | null };

  /** Cards that follow each other share their pages. */
  const parts = $derived.by(() => {
    const byKey = new Map(views.map((view) => [pieceKey(view), view]));
    const made: Part[] = [];
    for (const item of packet.items) {
      const view = byKey.get(pieceKey(item));
      if (!view) continue;
      const cards = item.card && view.kind === 'character' ? [view.person] : null;
      const run = made.at(-1)?.cards;
      if (cards && run) run.push(...cards);
      else made.push({ key: pieceKey(item), view, copies: item.copies, cards });
    }
    return made;
  });
</script>

{#each parts as { key, view, copies, cards } (key)}
  {#if cards}
    <PrintedCards {ruleset} people={cards} {paper} {ownPage} {withNotes} />
  {:else if view.kind === 'character'}
    <PrintedSheet {ruleset} person={view.person} {ownPage} {withNotes} />
  {:else if view.kind === 'table'}
    <PrintedTable table={view.table} {ownPage} {withNotes} />
  {:else if view.kind === 'note'}
    <Leaf name={view.name} {ownPage}>
      <Masthead name={view.name} kind="" />
      <PrintedProse text={view.text} {withNotes} />
    </Leaf>
  {:else if view.kind === 'ledger'}
    <PrintedLedger page={view.page} {ownPage} {withNotes} />
  {:else if view.kind === 'map'}
    <PacketMap mapId={view.id} isRooms={view.isRooms} {paper} {withNotes} onready={(is) => onmap(view.id, is)} />
  {:else if view.kind === 'blank'}
    {#each { length: copies }}<BlankSheet {ruleset} model={view.model} ownPage />{/each}
  {:else if view.kind === 'reference'}
    <PrintedReference {ruleset} reference={view.reference} {ownPage} />
  {:else}
    <PrintedEncounter {ruleset} encounter={view.encounter} {ownPage} {withNotes} />
  {/if}
{/each}
