<script lang="ts">
  import ClockTracker from '../clock/ClockTracker.svelte';
  import HistoryButton from '../history/HistoryButton.svelte';
  import PaletteButton from '../palette/PaletteButton.svelte';
  import PlayersButton from '../player/gm/PlayersButton.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import CampaignMenu from './CampaignMenu.svelte';
  import { SCREEN_GROUPS, useScreens, type Screen } from './screens.svelte.ts';
  import UndoRedo from './UndoRedo.svelte';

  const screens = useScreens();
</script>

{#snippet tab(screen: Screen)}
  <button aria-current={screens.current === screen ? 'page' : undefined} onclick={() => screens.go(screen)}>
    {screen}
  </button>
{/snippet}

<header>
  <div class="row"><CampaignMenu /><Guarded small name="The clock"><ClockTracker /></Guarded></div>
  <nav aria-label="Screens">
    {@render tab('Run')}
    {#each SCREEN_GROUPS as { title, members } (title)}
      <div role="group" aria-label={title}>
        <span class="caption" aria-hidden="true">{title}</span>
        {#each members as screen (screen)}{@render tab(screen)}{/each}
      </div>
    {/each}
  </nav>
  <div class="tools"><PlayersButton /><PaletteButton /><UndoRedo /><HistoryButton /></div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(min-content, 1fr) auto minmax(7rem, 15rem);
    gap: var(--gap-m);
    height: 2.875rem;
    padding: 0 var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  .tools {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: center;
  }

  nav {
    display: flex;
  }

  button {
    padding: 0.8rem 0.4rem 0;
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

  [role='group'] {
    position: relative;
    display: flex;
    margin-left: var(--gap-xs);
    padding-left: var(--gap-xs);
    background: linear-gradient(var(--rule-strong) 0 0) left / 1px 65% no-repeat;
  }

  [role='group']:last-child {
    min-width: 5.25rem;
  }

  /* Over the tabs and not beside them, which leaves the clock its room. */
  .caption {
    position: absolute;
    top: 0.3rem;
    left: 0.65rem;
    font-size: 0.625rem;
    pointer-events: none;
  }

  :global([data-tight]) header {
    grid-template: 2.875rem auto / minmax(min-content, 1fr) minmax(11rem, 28%);
    row-gap: 0;
    height: auto;
  }

  :global([data-tight]) nav {
    flex-wrap: wrap;
    grid-area: 2 / 1 / auto / -1;
    min-height: 2.5rem;
  }

  /* The tools go under the clock where the two do not fit abreast. */
  :global([data-narrow]) header {
    display: flex;
    flex-wrap: wrap;
  }

  :global([data-narrow]) header > .row {
    flex: 3 1 auto;
    min-height: 2.875rem;
  }

  :global([data-narrow]) .tools {
    flex: 1 1 11rem;
    min-width: 0;
  }

  :global([data-narrow]) nav {
    order: 1;
    width: 100%;
  }
</style>
