<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import CaseStrip from '../cases/CaseStrip.svelte';
  import SheetDialog from '../characters/SheetDialog.svelte';
  import EventNotice from '../clock/EventNotice.svelte';
  import ProgressStrip from '../clock/ProgressStrip.svelte';
  import ConditionReminder from '../conditions/ConditionReminder.svelte';
  import FightPanels from '../fight/FightPanels.svelte';
  import FightSummary from '../fight/FightSummary.svelte';
  import MusterDialog from '../fight/MusterDialog.svelte';
  import { catchFocus } from '../keys/landing.svelte.ts';
  import { leaveField } from '../keys/presses.ts';
  import ParkedFights from '../fight/ParkedFights.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import BooksAtHand from '../party/BooksAtHand.svelte';
  import PlayersStrip from '../player/gm/PlayersStrip.svelte';
  import { useCampaign } from '../shell/campaign.ts';
  import Guarded from '../ui/Guarded.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Problem from '../ui/Problem.svelte';
  import { room } from '../ui/room.svelte.ts';
  import DiceBar from './DiceBar.svelte';
  import HerePanel from './HerePanel.svelte';
  import LatestLines from './LatestLines.svelte';
  import MemberPanel from './MemberPanel.svelte';
  import PartyStrip from './PartyStrip.svelte';
  import SceneSetting from './SceneSetting.svelte';
  import TravelMap from './TravelMap.svelte';

  /** What stands above the log, each only while it has something to say. */
  const STRIPS = [
    ['The party’s books', BooksAtHand],
    ['The players’ preview', PlayersStrip],
    ['The scene', SceneSetting],
    ['The list of cases', CaseStrip],
    ['The list of clocks', ProgressStrip],
    ['The list of parked fights', ParkedFights],
    ['The latest event', EventNotice],
    ['The fight’s summary', FightSummary],
    ['The reminder', ConditionReminder],
  ] as const;

  const campaign = useCampaign();
  const travel = live('travel.here', () => ({}));
  const fight = live('fight.view', (): { offersFor: number | null } => ({ offersFor: picked }));
  const turn = $derived(`${fight.value?.round ?? 0} ${fight.value?.acting.join() ?? ''}`);
  /** Someone whom the GM picked to act. The pick lapses when the turn moves on. */
  let picked = $derived.by((): number | null => {
    void turn;
    return null;
  });
  const actorName = $derived(fight.value?.fighters.find(({ id }) => id === (picked ?? fight.value?.acting[0]))?.name);
  let sheetOf = $state<number | null>(null);
  let mustering = $state(false);
  const whereabouts = $derived(JSON.stringify([travel.value?.cell?.name, Boolean(fight.value)]));
  /** Whose actions stand in for the place's notes, until the party moves or fights. */
  let member = $derived.by((): number | null => {
    void whereabouts;
    return null;
  });

  catchFocus(() => Boolean(fight.value));

  const onsheet = (id: number): void => void (sheetOf = id);
  const onmuster = (): void => void (mustering = true);
</script>

<svelte:window onkeydown={leaveField} />

<div class="run">
  <Loaded query={travel}>
    {#snippet children(here)}
      {#if fight.value}
        <Guarded name="The fight">
          <FightPanels fight={fight.value} bind:picked {onsheet} {onmuster}>
            {#snippet strip()}{#if here.cell}<Guarded small name="The map">
                  <TravelMap {here} compact />
                </Guarded>{/if}{/snippet}
          </FightPanels>
        </Guarded>
      {:else if fight.value === null}
        <div class="field">
          <Guarded name="The map"><TravelMap {here} /></Guarded>
          <Guarded small name="The party">
            <PartyStrip chosen={member} onchoose={(id) => (member = member === id ? null : id)} />
          </Guarded>
        </div>
        <Guarded resetBy={member}>
          {#if member === null}
            <HerePanel {here} {onmuster} {onsheet} />
          {:else}
            <MemberPanel id={member} onsheet={() => (sheetOf = member)} onclose={() => (member = null)} />
          {/if}
        </Guarded>
      {/if}
      {#if mustering}
        <MusterDialog
          running={Boolean(fight.value)}
          foes={!fight.value && here.encounter?.status === 'open' ? here.encounter.foes : []}
          onclose={() => (mustering = false)}
        />
      {/if}
    {/snippet}
  </Loaded>
  <div class="record">
    {#if campaign().damage}<Problem text={campaign().damage ?? ''} />{/if}
    {#each STRIPS as [name, Strip] (name)}<Guarded small {name}><Strip /></Guarded>{/each}
    <Guarded name="The log"><LogPanel /></Guarded>
    <Guarded small name="The dice bar"><DiceBar /></Guarded>
  </div>
  <!-- The log is then below the window's edge. -->
  {#if room.isNarrow}<Guarded small name="The latest result"><LatestLines actor={actorName} /></Guarded>{/if}
</div>

{#if sheetOf !== null}<SheetDialog id={sheetOf} onclose={() => (sheetOf = null)} />{/if}

<style>
  .run {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, max(24.5rem, 27%)) minmax(0, max(21rem, 24%));
  }

  .field,
  .record {
    display: flex;
    flex-direction: column;
  }

  .field {
    border-right: 1px solid var(--rule);
  }

  /* The strips may not squeeze the log out: the column scrolls instead. */
  .record {
    --least-log: 8rem;
    position: relative;
    grid-column: 3;
    overflow-y: auto;
    border-left: 1px solid var(--rule);
    background: var(--ground);
  }

  /* The odds may, or they would push away the box in which the GM is typing. */
  .record:has(> :global(* > [aria-label='Odds'])) {
    --least-log: 0;
  }

  :global([data-tight]) .run {
    grid-template-columns: minmax(0, 1fr) 23rem 19rem;
  }

  /* The map or the roster across the top, and the other two under it. */
  :global([data-narrow]) .run {
    grid-template: minmax(24rem, auto) max(30rem, 100vh) / minmax(0, 4fr) minmax(0, 3fr);
    padding-bottom: var(--latest-lines);
  }

  :global([data-narrow]) .run > :global(:first-child) {
    grid-column: 1 / -1;
    max-height: 40rem;
    border-right: 0;
    border-bottom: 1px solid var(--rule-strong);
  }

  :global([data-narrow]) .record {
    grid-area: 2 / 2;
  }
</style>
