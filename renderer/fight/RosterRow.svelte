<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import Shield from '@lucide/svelte/icons/shield';
  import CircleOff from '@lucide/svelte/icons/circle-off';
  import Swords from '@lucide/svelte/icons/swords';
  import { conditionLabel } from '../../shared/conditions.ts';
  import type { FighterView, FightView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import GlanceMeters from '../characters/GlanceMeters.svelte';
  import Portrait from '../characters/Portrait.svelte';
  import ConditionTag from '../conditions/ConditionTag.svelte';
  import { calledByPlayers } from '../player/gm/called.svelte.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Button from '../ui/Button.svelte';
  import { keepInScroller } from '../ui/in-view.ts';
  import Popover from '../ui/Popover.svelte';
  import DeedMenu from './DeedMenu.svelte';
  import type { Deed } from './deeds.ts';
  import ListMeters from './ListMeters.svelte';
  import type { Roster } from './roster.svelte.ts';
  import SidePicker from './SidePicker.svelte';

  type Props = {
    fighter: FighterView;
    /** The party's comes first. */
    sides: FightView['sides'];
    acting: boolean;
    mayAct: boolean;
    targeted: boolean;
    /** From the players. */
    hidden: boolean;
    roster: Roster;
    deedsOf: (chosen: FighterView[]) => Deed[];
    ontarget: () => void;
    onact: () => void;
    onsheet: () => void;
  };
  let { fighter, sides, acting, mayAct, targeted, hidden, roster, deedsOf, ontarget, onact, onsheet }: Props = $props();
  const backend = useBackend();
  const campaign = useCampaign();

  const side = $derived(sides.findIndex(({ id }) => id === fighter.side));
  const sideName = $derived(sides[side]?.name ?? '');
  const Mark = $derived(fighter.out ? CircleOff : side === 0 ? Shield : Swords);
  const glance = $derived([
    ...(sides.length > 2 ? [sideName] : []),
    ...fighter.stats.filter((stat) => stat.glance).map(({ label, value }) => `${label} ${value}`),
    ...fighter.items.filter((item) => item.equipped).map((item) => item.name),
  ]);
  const states = $derived([...new Set([fighter.out ?? [], fighter.tags].flat())]);
  const conditions = $derived(
    fighter.conditions.filter(
      ({ id, rounds, until }) =>
        rounds !== null || until !== undefined || !states.includes(conditionLabel(campaign().ruleset, id)),
    ),
  );
  const called = $derived(calledByPlayers(fighter.id));
  const selected = $derived(roster.has(fighter.id));

  function pick({ ctrlKey, metaKey, shiftKey }: MouseEvent): void {
    if (ctrlKey || metaKey || shiftKey) roster.toggle(fighter.id, shiftKey);
    else ontarget();
  }

  function ondragstart({ dataTransfer }: DragEvent): void {
    dataTransfer?.setData('application/x-sixwatch-fighter', String(fighter.id));
    roster.beginDrag(fighter.id);
  }

  function ondragover(event: DragEvent & { currentTarget: HTMLElement }): void {
    if (roster.dragged.length === 0) return;
    event.preventDefault();
    const { top, height } = event.currentTarget.getBoundingClientRect();
    roster.dragOver(fighter.id, event.clientY < top + height / 2);
  }
</script>

<li
  class={[
    'row',
    { out: fighter.out, foe: side !== 0, selected, grouped: fighter.group, landing: roster.landing === fighter.id },
  ]}
  {ondragover}
  ondrop={() => roster.drop()}
  data-landing
  aria-current={acting || undefined}
  {@attach acting && keepInScroller}
>
  <button
    class={['turn', { mayAct }]}
    aria-label="Let {fighter.name} act"
    title="Let {fighter.name} act"
    onclick={onact}
  >
    <Play fill={acting ? 'currentColor' : 'none'} />
  </button>
  <div class="body row wrap grow">
    <button
      class="who row grow"
      title="Target {fighter.name}"
      onclick={pick}
      draggable="true"
      {ondragstart}
      ondragend={() => roster.endDrag()}
    >
      <span class="face">
        <Portrait name={fighter.name} imageId={fighter.portraitId} />
        <span class="mark"><Mark aria-label={sideName} /></span>
      </span>
      <span class="grow">
        <span class="line row wrap">
          <span class="name clip">{fighter.name}</span>
          {#each states as state (state)}<span class="state">{state}</span>{/each}
          {#each conditions as condition (condition.id)}<span class="state"><ConditionTag {condition} /></span>{/each}
          {#if fighter.group}<span class="state"><Link />Group {fighter.group}</span>{/if}
          {#if hidden}<span class="state" title="Hidden from the players"><EyeOff />Unseen</span>{/if}
          {#if called}<span class="state" title="What the players call them">
              <Eye aria-label="Seen as" />{called}
            </span>{/if}
          {#if targeted}<span class="target"><Crosshair aria-label="Target" /></span>{/if}
        </span>
        <span class="line aside clip">{glance.join(' · ')}</span>
      </span>
    </button>
    <GlanceMeters character={fighter}><ListMeters {fighter} /></GlanceMeters>
  </div>
  <input
    type="checkbox"
    aria-label="Select {fighter.name}"
    checked={selected}
    onclick={({ shiftKey }) => roster.toggle(fighter.id, shiftKey)}
  />
  <Popover label={fighter.name} align="end">
    {#snippet trigger(props)}<Button
        {...props}
        look="quiet"
        small
        icon={Ellipsis}
        label="More for {fighter.name}"
      />{/snippet}
    {#snippet children(close)}
      <DeedMenu
        deeds={[...deedsOf([fighter]), { heading: 'Roster', label: 'Open the sheet', run: onsheet }]}
        ordering={roster.fight.ordering}
        {close}
      />
      <SidePicker
        label="Side of {fighter.name}"
        {sides}
        value={fighter.side}
        onpick={(id) => backend.run('fight.changeSide', { id: fighter.id, side: id })}
      />
    {/snippet}
  </Popover>
</li>

<style>
  li {
    padding: 0.3rem var(--gap-s) 0.3rem var(--gap-xs);
    border-bottom: 1px solid var(--rule);
  }

  /* Rows out of sight are not painted. That also clips a row, and would clip its menu. */
  li:not(:has(:global([aria-expanded='true']))) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 2.3rem;
  }

  .selected {
    background: var(--hover);
  }

  .grouped {
    box-shadow: inset 3px 0 var(--rule-strong);
  }

  .landing {
    box-shadow: inset 0 3px var(--accent);
  }

  input {
    flex: none;
    margin: 0 calc(var(--gap-xs) * -1) 0 0;
  }

  [aria-current] {
    background: var(--accent-wash);
  }

  .turn {
    display: flex;
    flex: none;
    align-self: stretch;
    align-items: center;
    justify-content: center;
    width: 1.25rem;
    margin-right: calc(var(--gap-xs) * -1);
    color: var(--rule-strong);
    font-size: 0.75rem;
  }

  .turn:hover,
  .mayAct,
  [aria-current] .turn {
    color: var(--accent);
  }

  /* The meters go under the name before they would crowd it. */
  .body {
    justify-content: flex-end;
    row-gap: 1px;
  }

  .who {
    flex-basis: 8.5rem;
    text-align: left;
  }

  /* Cut short, a name would lose its number. */
  :global([data-tight]) .name {
    white-space: normal;
  }

  /* Squeezed beside two other panes, the bars give their room to the names. */
  :global([data-tight]:not([data-narrow])) .body {
    --bar-width: 0;
    --bar-display: none;
  }

  .who:hover .name {
    color: var(--accent);
  }

  .face {
    --portrait-ink: var(--ink-soft);
    display: flex;
    align-items: center;
    gap: var(--gap-xs);
    font-size: 0.48rem;
  }

  .out .face {
    filter: grayscale(1);
    opacity: 0.7;
  }

  .mark {
    display: flex;
    color: var(--ink-soft);
    font-size: 0.9rem;
  }

  .foe .mark {
    color: var(--harm);
  }

  .line {
    gap: 1px var(--gap-xs);
    line-height: 1.2;
  }

  .aside {
    display: block;
  }

  .state {
    min-width: 0;
    padding: 0 0.4rem;
    border: 1px solid var(--rule-strong);
    border-radius: 1rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }

  .state :global(svg) {
    display: inline;
    margin-right: 0.25em;
    vertical-align: -0.15em;
  }

  .target {
    display: flex;
    color: var(--accent);
  }

  .out .name,
  .out .mark {
    color: var(--ink-faint);
    text-decoration: line-through;
  }
</style>
