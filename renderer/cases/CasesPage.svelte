<script lang="ts">
  import FolderSearch from '@lucide/svelte/icons/folder-search';
  import Plus from '@lucide/svelte/icons/plus';
  import { wordClues, wordSpent, wordState } from '../../shared/views/cases.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import NameAdder from '../ui/NameAdder.svelte';
  import CaseFile from './CaseFile.svelte';

  const backend = useBackend();
  const { books } = useScreens();
  const query = live('case.list', () => ({}));
  const chosen = $derived(query.value?.find(({ id }) => id === books.chosen) ?? query.value?.[0]);

  // Closing a case moves it down the list, and it should stay in view.
  $effect(() => {
    if (books.chosen === null && chosen) books.chosen = chosen.id;
  });

  async function open(name: string): Promise<unknown> {
    const made = await backend.run('case.open', { name });
    if (made) books.chosen = made.id;
    return made;
  }
</script>

<Loaded {query}>
  {#snippet children(cases)}
    <ListAndDetail label="Cases">
      {#snippet header()}<NameAdder label="Name of a new case" icon={Plus} verb="Open" onadd={open} />{/snippet}
      {#snippet list()}
        <ul>
          {#each cases as view (view.id)}
            <ListItem
              name={view.name}
              detail="{wordState(view)} · {wordClues(view)} · {wordSpent(view)}"
              chosen={view.id === chosen?.id}
              onclick={() => (books.chosen = view.id)}
            />
          {/each}
        </ul>
      {/snippet}
      {#if chosen}
        {#key chosen.id}<CaseFile view={chosen} />{/key}
      {:else}
        <Empty
          icon={FolderSearch}
          title="No cases yet"
          text="Name a case or a quest at the left. It keeps its clues and its reward, counts the time spent on it, and sets off what happens while the party delays."
        />
      {/if}
    </ListAndDetail>
  {/snippet}
</Loaded>
