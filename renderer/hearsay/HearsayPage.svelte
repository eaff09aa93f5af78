<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Ear from '@lucide/svelte/icons/ear';
  import MapPinned from '@lucide/svelte/icons/map-pinned';
  import Plus from '@lucide/svelte/icons/plus';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { TRUTH_WORDS, type HearsayKind, type HearsayView } from '../../shared/views/hearsay.ts';
  import type { PreparedCell } from '../../shared/views/npcs.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import CellFinder from '../prepared/CellFinder.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import NameAdder from '../ui/NameAdder.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import HearsayDetail from './HearsayDetail.svelte';
  import MarkDetail from './MarkDetail.svelte';

  type Shelf = HearsayKind | 'mark';
  const SHELVES: { id: Shelf; label: string }[] = [
    { id: 'rumour', label: 'Rumours' },
    { id: 'handout', label: 'Handouts' },
    { id: 'mark', label: 'Map marks' },
  ];
  const BLANKS = {
    rumour: { icon: Ear, title: 'No rumours yet', text: 'Type what people are saying, true or not, and press Enter.' },
    handout: {
      icon: ScrollText,
      title: 'No handouts yet',
      text: 'Type the title of a letter, a poster or a picture, and press Enter.',
    },
    mark: {
      icon: MapPinned,
      title: 'No marks yet',
      text: 'Mark a cell to put something on the players’ map, whether or not it is really there.',
    },
  };

  const backend = useBackend();
  const screens = useScreens();
  const { books } = screens;
  const book = live('hearsay.view', () => ({}));
  let lastShelf = $state<Shelf>('rumour');

  const marks = $derived(book.value?.marks ?? []);
  const all = $derived(book.value?.items ?? []);
  const shelf = $derived<Shelf>(
    marks.some(({ id }) => id === books.chosen)
      ? 'mark'
      : (all.find(({ id }) => id === books.chosen)?.kind ?? lastShelf),
  );
  const items = $derived(all.filter(({ kind }) => kind === shelf));
  const item = $derived(items.find(({ id }) => id === books.chosen) ?? items[0]);
  const mark = $derived(shelf === 'mark' ? (marks.find(({ id }) => id === books.chosen) ?? marks[0]) : undefined);

  function show(next: Shelf, id: number | null): void {
    lastShelf = next;
    books.chosen = id;
  }

  function wordHearers({ kind, hearers }: HearsayView): string {
    if (hearers.length > 0) return listed(hearers.map(({ name }) => name));
    return kind === 'rumour' ? 'unheard' : 'not handed over';
  }

  async function add(words: string): Promise<unknown> {
    const made = await (shelf === 'rumour'
      ? backend.run('rumour.create', { text: words })
      : backend.run('handout.create', { title: words }));
    if (made) show(shelf, made.id);
    return made;
  }

  async function addMark({ mapId, col, row }: PreparedCell): Promise<void> {
    // Held back at first, so that the players' map never has a half-written mark.
    const made = await backend.run('mark.create', { cell: { mapId, col, row }, label: 'Treasure', shown: false });
    if (!made) return;
    screens.unnamed = { kind: 'mark', id: made.id };
    show('mark', made.id);
  }

  async function tellOne(): Promise<void> {
    const told = await backend.run('rumour.tell', {});
    if (told) show('rumour', told.id);
  }
</script>

<ListAndDetail label="Rumours and handouts">
  {#snippet header()}
    <Segmented label="Show" options={SHELVES} value={shelf} onchange={(next) => show(next, null)} />
    {#if shelf === 'mark'}
      <CellFinder label="Mark a cell" onpick={addMark} />
    {:else}
      <NameAdder
        label="New {shelf}"
        placeholder={shelf === 'rumour' ? 'They say that…' : 'A new handout’s title'}
        verb="Add the {shelf}"
        icon={Plus}
        iconOnly
        onadd={add}
      />
    {/if}
    {#if shelf === 'rumour' && item}<Button icon={Dices} onclick={tellOne}>Tell an unheard rumour</Button>{/if}
  {/snippet}
  {#snippet list()}
    <ul>
      {#each items as one (one.id)}
        <ListItem
          name={one.title || one.text}
          detail="{TRUTH_WORDS[one.truth]} · {wordHearers(one)}"
          chosen={one === item}
          onclick={() => show(one.kind, one.id)}
        />
      {/each}
      {#each shelf === 'mark' ? marks : [] as one (one.id)}
        <ListItem
          name={one.label}
          detail="{one.isTrue ? 'True' : 'False'} · {one.shown && one.cell ? 'on their map' : 'held back'}"
          figure={one.cell?.name}
          chosen={one === mark}
          onclick={() => show('mark', one.id)}
        />
      {/each}
    </ul>
  {/snippet}
  {#if book.value}
    {#if item}
      {#key item.id}<HearsayDetail {item} listeners={book.value.listeners} />{/key}
    {:else if mark}
      {#key mark.id}<MarkDetail {mark} />{/key}
    {:else}
      <Empty {...BLANKS[shelf]} />
    {/if}
  {/if}
</ListAndDetail>
