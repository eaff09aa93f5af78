<script lang="ts">
  import ClockTracker from '../clock/ClockTracker.svelte';
  import CampaignMenu from './CampaignMenu.svelte';
  import { PREP_SCREENS, useScreens, type Screen } from './screens.svelte.ts';
  import UndoRedo from './UndoRedo.svelte';

  const screens = useScreens();
</script>

{#snippet tab(screen: Screen)}
  <button aria-current={screens.current === screen ? 'page' : undefined} onclick={() => screens.go(screen)}>
    {screen}
  </button>
{/snippet}

<header>
  <div class="row"><CampaignMenu /><ClockTracker /></div>
  <nav aria-label="Screens">
    {@render tab('Run')}
    <span class="caption">Prep</span>
    {#each PREP_SCREENS as screen (screen)}{@render tab(screen)}{/each}
  </nav>
  <UndoRedo />
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(min-content, 1fr) auto minmax(5rem, 15rem);
    gap: var(--gap-m);
    height: 2.875rem;
    padding: 0 var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  nav {
    display: flex;
  }

  button {
    padding: 2px 0.6rem 0;
    border-bottom: 2px solid transparent;
    color: var(--ink-soft);
    font: 550 var(--text-l) var(--serif);
    outline-offset: -4px;
  }

  button:hover {
    color: var(--ink);
  }

  [aria-current] {
    border-color: var(--accent);
    color: var(--ink);
  }

  .caption {
    align-self: center;
    margin-left: var(--gap-s);
    padding: 0.2rem var(--gap-xs) 0 var(--gap-l);
    border-left: 1px solid var(--rule-strong);
  }
</style>
