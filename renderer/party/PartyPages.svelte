<script lang="ts">
  import { useScreens } from '../shell/screens.svelte.ts';
  import Tabbed from '../ui/Tabbed.svelte';
  import { PARTY_PAGES } from './pages.ts';

  const screens = useScreens();
  const { books } = screens;

  // Whoever sends the GM here with a focus means a character.
  $effect.pre(() => {
    if (screens.focus !== null) books.tab = 'characters';
  });
</script>

<Tabbed
  label="Parts of the party’s books"
  tabs={PARTY_PAGES}
  value={books.tab}
  onchange={(tab) => screens.openBooks(tab)}
>
  {#each PARTY_PAGES as { id, Page } (id)}{#if id === books.tab}<Page />{/if}{/each}
</Tabbed>
