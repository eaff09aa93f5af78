<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import type { FighterView, FightView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import ConditionDialog from '../conditions/ConditionDialog.svelte';
  import ConditionKey from '../conditions/ConditionKey.svelte';
  import { catchFocus } from '../keys/landing.svelte.ts';
  import { followPlayersNames } from '../player/gm/called.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import DeedMenu from './DeedMenu.svelte';
  import { askAmount, deedsFor, type Deed } from './deeds.ts';
  import { Roster } from './roster.svelte.ts';
  import RosterKeys from './RosterKeys.svelte';
  import RosterRow from './RosterRow.svelte';
  import TogetherDialog from './TogetherDialog.svelte';

  /** The order of play, and below it what can be done to those who are selected. */
  type Props = {
    fight: FightView;
    actor: FighterView | undefined;
    target: number | null;
    ontarget: (id: number) => void;
    onact: (id: number) => void;
    onsheet: (id: number) => void;
  };
  let { fight, actor, target, ontarget, onact, onsheet }: Props = $props();
  const backend = useBackend();
  const roster = new Roster(backend, () => fight);
  const controls = live('players.controls', () => ({}));
  followPlayersNames(backend);

  // Each apart from the view that holds it, so that a change to one fighter does not stir every row.
  const { sides, acting } = $derived(fight);
  const { id: actorId, side: actorSide } = $derived(actor ?? { id: undefined, side: undefined });
  const seenAs = $derived(controls.value?.fighters);
  const hidden = $derived(seenAs?.flatMap(({ id, seen }) => (seen === 'hidden' ? id : [])) ?? []);
  const selected = $derived(roster.selected);
  const deedsOf = (chosen: FighterView[]): Deed[] =>
    deedsFor(
      backend,
      roster,
      chosen,
      chosen.map(({ id }) => seenAs?.find((one) => one.id === id)?.seen ?? 'waiting'),
    );
  const inMind = $derived(
    selected.length > 0 ? selected : [fight.fighters.find(({ id }) => id === target) ?? actor ?? []].flat(),
  );
  const closeDialog = (): void => void (roster.dialog = null);

  catchFocus(() => fight.fighters.length);
</script>

<RosterKeys {roster} actor={actorId} {deedsOf} />
<ConditionKey likeliest={inMind.map(({ id }) => id)} />

<ol class={['scroll', { landsLast: roster.landing === null }]} aria-label="Order of play" data-landing>
  {#each fight.fighters as fighter (fighter.id)}
    <RosterRow
      {fighter}
      {roster}
      {deedsOf}
      {sides}
      acting={fighter.id === actorId}
      mayAct={acting.includes(fighter.id)}
      targeted={fighter.id === target && !fighter.out && actorSide !== fighter.side}
      hidden={hidden.includes(fighter.id)}
      ontarget={() => ontarget(fighter.id)}
      onact={() => onact(fighter.id)}
      onsheet={() => onsheet(fighter.id)}
    />
  {/each}
</ol>

{#if selected.length > 0}
  <div class="bar row wrap" role="group" aria-label="Selection">
    <strong class="grow" role="status">{selected.length} selected</strong>
    <Button small onclick={() => askAmount(backend, 'roster.hurt', selected)}>Damage</Button>
    <Button small onclick={() => askAmount(backend, 'roster.heal', selected)}>Heal</Button>
    <Button small onclick={() => (roster.dialog = { kind: 'condition', ids: selected.map(({ id }) => id) })}>
      Condition
    </Button>
    <Popover label="The selected" align="end">
      {#snippet trigger(props)}<Button {...props} small icon={Ellipsis} label="More for the selected" />{/snippet}
      {#snippet children(close)}<DeedMenu deeds={deedsOf(selected)} ordering={fight.ordering} {close} />{/snippet}
    </Popover>
    <Button look="quiet" small icon={X} label="Select nobody" onclick={() => roster.clear()} />
  </div>
{/if}

{#if roster.dialog?.kind === 'condition'}
  <ConditionDialog ids={roster.dialog.ids} onclose={closeDialog} />
{:else if roster.dialog}
  {const ids = $derived(roster.dialog?.ids ?? [])}
  {const leader = $derived(fight.fighters.find(({ id, out }) => ids.includes(id) && !out)?.id ?? ids[0])}
  {#if leader !== undefined}<TogetherDialog {ids} {leader} onclose={closeDialog} />{/if}
{/if}

<style>
  ol {
    flex: 1;
  }

  .landsLast > :global(li:last-child) {
    box-shadow: inset 0 -3px var(--accent);
  }

  .bar {
    flex: none;
    gap: var(--gap-xs);
    padding: var(--gap-s) var(--gap-s) var(--gap-s) var(--gap-l);
    border-top: 1px solid var(--rule-strong);
    background: var(--raised);
  }
</style>
