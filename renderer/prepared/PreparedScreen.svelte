<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import PreparedEditor from './PreparedEditor.svelte';
  import { matching, wordFoes } from './words.ts';

  const backend = useBackend();
  const screens = useScreens();
  const { desk } = screens;
  const prepared = live('prepared.list', () => ({}));
  const all = $derived(prepared.value ?? []);
  let filter = $state('');
  const found = $derived(matching(all, filter));
  const groups = $derived([
    { title: 'Not yet met', members: found.filter(({ met }) => !met) },
    { title: 'Met', members: found.filter(({ met }) => met) },
  ]);

  // One that is open without having been chosen stays open when a new name moves it down the list.
  let lastId: number | undefined;
  const chosen = $derived.by(() => {
    const one = all.find(({ id }) => id === desk.chosen) ?? all.find(({ id }) => id === lastId) ?? all[0];
    lastId = one?.id;
    return one;
  });

  async function add(): Promise<void> {
    const made = await backend.run('prepared.add', {});
    filter = '';
    if (made) screens.openUnnamed({ kind: 'encounter', id: made.id });
  }
</script>

<Loaded query={prepared}>
  {#if chosen}
    <ListAndDetail label="Prepared encounters">
      {#snippet header()}
        <Button icon={Plus} onclick={add}>New encounter</Button>
        <input type="search" aria-label="Filter" placeholder="Filter by name, foe or cell" bind:value={filter} />
      {/snippet}
      {#snippet list()}
        {#each groups.filter(({ members }) => members.length > 0) as { title, members } (title)}
          <section aria-label={title}>
            <h2 class="caption">{title}</h2>
            <ul>
              {#each members as one (one.id)}
                <ListItem
                  name={one.name}
                  detail={wordFoes(one)}
                  figure={one.cells.length > 1 ? `${one.cells.length} cells` : one.cells[0]?.name}
                  chosen={one.id === chosen.id}
                  onclick={() => (desk.chosen = one.id)}
                />
              {/each}
            </ul>
          </section>
        {:else}
          <p class="aside">None with those words.</p>
        {/each}
      {/snippet}
      {#key chosen.id}<PreparedEditor encounter={chosen} />{/key}
    </ListAndDetail>
  {:else}
    <Empty
      icon={Swords}
      title="Nothing prepared yet"
      text="Write an encounter ahead, with its foes and what to read aloud. Tie it to a cell, and Run offers it when the party gets there."
    >
      <Button look="primary" icon={Plus} onclick={add}>New encounter</Button>
    </Empty>
  {/if}
</Loaded>

<style>
  h2,
  p {
    padding: 0 var(--gap-s) var(--gap-xs);
  }
</style>
