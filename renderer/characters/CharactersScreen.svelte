<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Component } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import BestiaryFilter, { noFilter } from '../bestiary/BestiaryFilter.svelte';
  import CreatureImportDialog from '../bestiary/CreatureImportDialog.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import CharacterGroup from './CharacterGroup.svelte';
  import NewCharacterDialog from './NewCharacterDialog.svelte';
  import Sheet from './Sheet.svelte';
  import { NEW_WORDS, type KeptRole } from './sheet.ts';
  import SheetTools from './SheetTools.svelte';

  /** The list and the sheet, for those of these roles. */
  type Props = { label: string; roles: KeptRole[]; empty: { icon: Component; title: string; text: string } };
  let { label, roles, empty }: Props = $props();
  const screens = useScreens();
  const backend = useBackend();
  /** Whom one click makes at random. */
  const individual = $derived(roles.includes('pc') ? 'pc' : 'npc');

  const FILTER_FROM = 7;

  const hasCreatures = $derived(roles.includes('template'));
  const characters = live('creature.names', () => ({}));
  const everyone = $derived(characters.value ?? []);
  const individuals = live('character.list', () => ({ templates: false }));
  const listed = $derived(roles.flatMap((role) => everyone.filter((character) => character.role === role)));
  let filter = $state(noFilter());
  const isFiltered = $derived(filter.text !== '' || filter.source !== null || filter.figures.length > 0);
  const found = live('creature.search', () => ({ roles, ...filter }));
  let importing = $state(false);

  // Without a focus in the list, the open sheet stays open, or gives way to the next in its place. The focus
  // outlives a deletion, so that undoing it brings the same sheet back.
  let last: { id?: number; place: number } = { place: 0 };
  const chosenId = $derived.by(() => {
    const ids = listed.map(({ id }) => id);
    const id = [screens.focus, last.id, ids[last.place], ids.at(-1)].find(
      (candidate): candidate is number => typeof candidate === 'number' && ids.includes(candidate),
    );
    if (id !== undefined) last = { id, place: ids.indexOf(id) };
    return id;
  });
  const view = live('character.view', () => (chosenId === undefined ? null : { id: chosenId }));

  let creating = $state<{ role: KeptRole; copy?: number } | null>(null);

  async function rollUp(role: KeptRole): Promise<void> {
    const made = await (role === 'npc'
      ? backend.run('npc.create', {})
      : backend.run('character.create', { role, from: 'random' }));
    if (made) open(made.id);
  }

  function open(id: number): void {
    filter = noFilter();
    screens.focus = id;
  }
</script>

{#snippet newButtons(look: 'plain' | 'primary')}
  {#each roles as role (role)}
    <Button {look} icon={Plus} onclick={() => (creating = { role })}>{NEW_WORDS[role]}</Button>
  {/each}
  <Button icon={Dices} onclick={() => rollUp(individual)}>Random {individual === 'pc' ? 'character' : 'NPC'}</Button>
  {#if hasCreatures}<Button icon={ClipboardPaste} onclick={() => (importing = true)}>Import…</Button>{/if}
{/snippet}

<Loaded query={characters}>
  {#if listed.length === 0}
    <Empty {...empty}>{@render newButtons('primary')}</Empty>
  {:else}
    <ListAndDetail {label}>
      {#snippet header()}
        <div class="new row wrap">{@render newButtons('plain')}</div>
        {#if roles.length > 1 || listed.length >= FILTER_FROM || isFiltered}
          <input type="search" aria-label="Filter" placeholder="Search names and text" bind:value={filter.text} />
        {/if}
        {#if hasCreatures && found.value}<BestiaryFilter
            bind:source={filter.source}
            bind:figures={filter.figures}
            view={found.value}
          />{/if}
      {/snippet}
      {#snippet list()}
        {#each found.value ? roles : [] as role (role)}
          <CharacterGroup
            {role}
            members={found.value?.matching.filter((character) => character.role === role) ?? []}
            none={isFiltered ? 'None like that.' : 'None yet.'}
            {chosenId}
            onchoose={(id) => (screens.focus = id)}
          />
        {/each}
      {/snippet}
      <Loaded query={view}>
        {#snippet children(shown)}
          {#if shown}
            {#key shown.character.id}
              <div class="page scroll">
                <Sheet {...shown} everyone={individuals.value ?? []}>
                  {#snippet tools()}
                    <SheetTools character={shown.character} {everyone} onopen={open} />
                  {/snippet}
                </Sheet>
              </div>
            {/key}
          {/if}
        {/snippet}
      </Loaded>
    </ListAndDetail>
  {/if}
</Loaded>

{#if creating}
  <NewCharacterDialog {...creating} {everyone} oncreated={open} onclose={() => (creating = null)} />
{/if}

{#if importing}<CreatureImportDialog onclose={() => (importing = false)} />{/if}

<style>
  .new :global(button) {
    flex: auto;
    padding-inline: var(--gap-s);
  }

  .page {
    flex: 1;
    padding: var(--gap-l) max(2.5rem, 50% - 30rem) var(--gap-xl);
    scrollbar-gutter: stable;
  }
</style>
