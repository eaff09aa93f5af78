<script lang="ts">
  import type { CampaignView } from '../../shared/views/app.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import RulingHost from '../rulings/RulingHost.svelte';
  import RunScreen from '../run/RunScreen.svelte';
  import Tour from '../tour/Tour.svelte';
  import ImportHost from '../import/ImportHost.svelte';
  import { Importing, provideImporting } from '../import/importing.svelte.ts';
  import KeyHost from '../keys/KeyHost.svelte';
  import ReadOnlyBar from '../trouble/ReadOnlyBar.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import Problem from '../ui/Problem.svelte';
  import Announcer from './Announcer.svelte';
  import { provideCampaign } from './campaign.ts';
  import Later, { loadLaterParts } from './Later.svelte';
  import { provideScreens, Screens } from './screens.svelte.ts';
  import TopBar from './TopBar.svelte';

  let { campaign }: { campaign: CampaignView } = $props();
  provideCampaign(() => campaign);
  const screens = provideScreens(new Screens());
  provideImporting(new Importing());
  const backend = useBackend();

  /** By then Run is drawn, and the GM has yet to leave it. */
  const REST_AFTER_MS = 1500;
  setTimeout(() => void loadLaterParts(), REST_AFTER_MS);

  $effect(() =>
    backend.listen((event) => {
      if (event.kind === 'menu' && event.item === 'print') screens.go('Print');
    }),
  );
</script>

<svelte:head><title>{campaign.name} · Sixwatch</title></svelte:head>

<div class="shell">
  <div class="top">
    <Guarded small name="The top bar"><TopBar /></Guarded>
    <ReadOnlyBar />
    {#if campaign.damage}<Problem text={campaign.damage} />{/if}
  </div>
  <main aria-label={screens.current}>
    {#key screens.current}
      {const screen = screens.current}
      <Guarded name="This screen">
        {#if screen === 'Run'}
          <RunScreen />
        {:else}
          <Later>
            {#snippet children(parts)}
              {const Screen = $derived(parts[screen])}
              <Screen />
            {/snippet}
          </Later>
        {/if}
      </Guarded>
    {/key}
  </main>
</div>

<Guarded small name="Importing"><ImportHost /></Guarded>
<Guarded small name="The ruling"><RulingHost /></Guarded>
<Guarded small name="The tour"><Tour /></Guarded>
<Guarded small name="The announcer"><Announcer /></Guarded>
<Guarded small name="The keyboard"><KeyHost /></Guarded>

<style>
  .shell {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100vh;
  }

  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--page);
  }

  /* Panes then stand one above another, and the whole page scrolls. */
  :global([data-narrow]) .shell {
    height: auto;
    min-height: 100vh;
  }

  @media print {
    .shell,
    main {
      display: block;
      height: auto;
      background: none;
    }

    .top {
      display: none;
    }
  }
</style>
