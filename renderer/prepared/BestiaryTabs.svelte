<script lang="ts">
  import BestiaryScreen from '../characters/BestiaryScreen.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import PreparedScreen from './PreparedScreen.svelte';

  const screens = useScreens();
  const { desk } = screens;

  // Whoever sends the GM here with a focus means a character.
  $effect.pre(() => {
    if (screens.focus !== null) desk.tab = 'creatures';
  });
</script>

<div class="tabbed">
  <div class="tabs row" role="group" aria-label="Parts of the bestiary">
    <button type="button" aria-pressed={desk.tab === 'creatures'} onclick={() => (desk.tab = 'creatures')}>
      Creatures and NPCs
    </button>
    <button type="button" aria-pressed={desk.tab === 'encounters'} onclick={() => screens.openPrepared()}>
      Prepared encounters
    </button>
  </div>
  {#if desk.tab === 'creatures'}<BestiaryScreen />{:else}<PreparedScreen />{/if}
</div>

<style>
  .tabbed {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .tabs {
    gap: var(--gap-l);
    padding-inline: var(--gap-l);
    border-bottom: 1px solid var(--rule);
    background: var(--ground);
  }

  button {
    padding-block: 0.3rem;
    outline-offset: -2px;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 600;
  }

  button:hover,
  [aria-pressed='true'] {
    color: var(--ink);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
