<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Plus from '@lucide/svelte/icons/plus';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Sessions from '../log/Sessions.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import LongList from '../ui/LongList.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import LogAround from './LogAround.svelte';
  import NoteImport from './NoteImport.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const reading = screens.reading;
  const notes = live('note.list', () => ({}));

  const FILTER_FROM = 7;
  let filter = $state('');

  const all = $derived(notes.value ?? []);
  const matching = $derived(all.filter(({ name }) => folded(name).includes(folded(filter))));
  const chosen = $derived(all.find(({ id }) => id === reading.note) ?? all[0]);

  // So that a note which is renamed, and moves down the list, stays open.
  $effect(() => {
    if (chosen) reading.note ??= chosen.id;
  });

  async function add(): Promise<void> {
    const made = await backend.run('note.add', {});
    if (!made) return;
    filter = '';
    screens.openUnnamed({ kind: 'note', id: made.id });
  }
</script>

{#snippet shelves()}
  <Segmented
    label="Notes or sessions"
    value={reading.shown === 'session' ? 'session' : 'note'}
    options={[
      { id: 'note', label: 'Notes' },
      { id: 'session', label: 'Sessions' },
    ]}
    onchange={(shown) => (reading.shown = shown)}
  />
{/snippet}

{#if reading.shown === 'session'}
  <Sessions bind:picked={reading.session} above={shelves} />
{:else}
  <ListAndDetail label="All notes">
    {#snippet header()}
      {@render shelves()}
      <Button icon={Plus} onclick={add}>New note</Button>
      <NoteImport />
      {#if all.length >= FILTER_FROM || filter}
        <input type="search" aria-label="Filter" placeholder="Filter by name" bind:value={filter} />
      {/if}
    {/snippet}
    {#snippet list()}
      <ul>
        <LongList items={matching} key={({ id }) => id} needed={matching.findIndex(({ id }) => id === chosen?.id)}>
          {#snippet row({ id, name, opening })}
            <ListItem
              {name}
              detail={opening}
              chosen={reading.shown === 'note' && id === chosen?.id}
              onclick={() => screens.open({ kind: 'note', id })}
            />
          {/snippet}
        </LongList>
      </ul>
      {#if filter && matching.length === 0}<p class="aside">None of that name.</p>{/if}
    {/snippet}
    <Loaded query={notes}>
      {#if reading.shown === 'log' && reading.log !== null}
        <LogAround id={reading.log} />
      {:else if chosen}
        {#await import('./NotePage.svelte') then { default: NotePage }}
          {#key chosen.id}<NotePage id={chosen.id} name={chosen.name} />{/key}
        {:catch}
          <div><Problem text="The editor could not be loaded. Start Sixwatch again: your notes are saved." /></div>
        {/await}
      {:else}
        <Empty
          icon={NotebookPen}
          title="No notes yet"
          text="Write down places, plots and promises, and link them to anything in the campaign. Or drop your Markdown files here."
        >
          <Button look="primary" icon={Plus} onclick={add}>Write a note</Button>
        </Empty>
      {/if}
    </Loaded>
  </ListAndDetail>
{/if}
