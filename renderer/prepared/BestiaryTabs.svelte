<script lang="ts">
  import BestiaryScreen from '../characters/BestiaryScreen.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Tabbed from '../ui/Tabbed.svelte';
  import PreparedScreen from './PreparedScreen.svelte';

  const TABS = [
    { id: 'creatures', label: 'Creatures and NPCs' },
    { id: 'encounters', label: 'Prepared encounters' },
  ] as const;

  const screens = useScreens();
  const { desk } = screens;

  // Whoever sends the GM here with a focus means a character.
  $effect.pre(() => {
    if (screens.focus !== null) desk.tab = 'creatures';
  });
</script>

<Tabbed
  label="Parts of the bestiary"
  tabs={TABS}
  value={desk.tab}
  onchange={(tab) => (tab === 'encounters' ? screens.openPrepared() : (desk.tab = tab))}
>
  {#if desk.tab === 'creatures'}<BestiaryScreen />{:else}<PreparedScreen />{/if}
</Tabbed>
