<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import X from '@lucide/svelte/icons/x';
  import { pieceKey, type PacketItem } from '../../shared/packet.ts';
  import Button from '../ui/Button.svelte';
  import Copies from './Copies.svelte';

  /** The packet's contents, to be dragged or stepped into order. `names` are by key. */
  type Props = { items: PacketItem[]; names: Map<string, string>; onchange: (items: PacketItem[]) => void };
  let { items, names, onchange }: Props = $props();

  let dragged: number | null = null;

  function move(from: number, to: number): void {
    if (from !== to) onchange(items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1)));
  }

  function drop(event: DragEvent, at: number): void {
    if (dragged === null) return;
    event.preventDefault();
    move(dragged, at);
  }
</script>

<section aria-label="In the packet">
  <header class="row">
    <h2 class="caption grow">In the packet</h2>
    <Button look="quiet" small onclick={() => onchange([])}>Empty it</Button>
  </header>
  <ol class="scroll">
    {#each items as item, at (pieceKey(item))}
      {const name = $derived(names.get(pieceKey(item)))}
      <li
        draggable="true"
        ondragstart={() => (dragged = at)}
        ondragend={() => (dragged = null)}
        ondragover={(event) => dragged !== null && event.preventDefault()}
        ondrop={(event) => drop(event, at)}
      >
        <p class="name clip" title={name}>{name}</p>
        <div class="row">
          <span class="grow aside">
            {#if item.kind === 'character'}
              <label class="row">
                <input
                  type="checkbox"
                  aria-label="{name} as a card"
                  checked={item.card}
                  onchange={(event) => onchange(items.with(at, { ...item, card: event.currentTarget.checked }))}
                />
                As a card
              </label>
            {:else if item.kind === 'blank'}
              <Copies value={item.copies} onchange={(copies) => onchange(items.with(at, { ...item, copies }))} />
            {:else}
              {item.kind}
            {/if}
          </span>
          <Button
            look="quiet"
            small
            icon={ChevronUp}
            label="Move {name} up"
            disabled={at === 0}
            onclick={() => move(at, at - 1)}
          />
          <Button
            look="quiet"
            small
            icon={ChevronDown}
            label="Move {name} down"
            disabled={at === items.length - 1}
            onclick={() => move(at, at + 1)}
          />
          <Button
            look="quiet"
            small
            icon={X}
            label="Take out {name}"
            onclick={() => onchange(items.toSpliced(at, 1))}
          />
        </div>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 13.5rem;
    border-right: 1px solid var(--rule);
  }

  header,
  li {
    padding: var(--gap-xs) var(--gap-xs) var(--gap-xs) var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  li {
    cursor: grab;
  }

  li:hover {
    background: var(--hover);
  }

  div.row {
    gap: 0;
  }

  span::first-letter {
    text-transform: uppercase;
  }

  @media print {
    section {
      display: none;
    }
  }
</style>
