<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Flag from '@lucide/svelte/icons/flag';
  import Pause from '@lucide/svelte/icons/pause';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import type { FightView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Displays from '../displays/Displays.svelte';
  import FightKeys from '../keys/FightKeys.svelte';
  import { keyed } from '../keys/keyed.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import PreparedButton from '../prepared/PreparedButton.svelte';
  import ActorPanel from '../run/ActorPanel.svelte';
  import { announce } from '../ui/announce.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Guarded from '../ui/Guarded.svelte';
  import RosterList from './RosterList.svelte';

  /** Two columns of Run: the roster, with the game's displays and `strip` below it, and the actor's actions. */
  type Props = {
    fight: FightView;
    /** Someone whom the GM picked to act. */
    picked: number | null;
    strip: Snippet;
    onsheet: (id: number) => void;
    onmuster: () => void;
  };
  let { fight, picked = $bindable(), strip, onsheet, onmuster }: Props = $props();
  const backend = useBackend();

  // Whoever was acting stays until the view brings the actions of the one who was picked.
  const actor = $derived(
    fight.fighters.find(({ id, offers }) => id === picked && (offers.length > 0 || id === fight.offersFor)) ??
      fight.fighters.find(({ id }) => id === fight.acting[0]),
  );
  const actorName = $derived(actor?.name);
  $effect(() => {
    if (actorName) announce(`${actorName} to act`);
  });
  let aim = $state.raw<{ id: number | null; by: number | undefined; wasOut: boolean } | null>(null);
  const aimedAt = $derived(fight.fighters.find(({ id }) => id === aim?.id));
  /** A target lapses as they fall, and passes to the next actor only if they are a standing foe. */
  const target = $derived.by(() => {
    if (!aim || !aimedAt) return null;
    const holds = aim.by === actor?.id ? aim.wasOut || !aimedAt.out : !aimedAt.out && aimedAt.side !== actor?.side;
    return holds ? aimedAt.id : null;
  });

  function aimAt(id: number | null | undefined): void {
    aim = { id: id ?? null, by: actor?.id, wasOut: fight.fighters.some((other) => other.id === id && other.out) };
  }

  /** With more fighters than this over a game's displays, the roster needs the map's strip too. */
  const FEW = 5;

  const spoils = live('loot.spoils', () => (fight.acting.length === 0 ? {} : null));

  const loot = (): unknown => backend.run('loot.endFight', {});
  const park = (): unknown => backend.run('fight.park', {});
  const end = (): unknown => backend.run('fight.end', {});

  offerCommands(() =>
    actor || spoils.value ? [] : [{ group: 'Fight', label: 'End it, with no loot to take', key: 'Shift+X', run: loot }],
  );
</script>

<FightKeys {fight} {actor} {target} onpick={(id) => (picked = id)} {onsheet} {onmuster} />

<div class="roster">
  <header class="row">
    <div class="grow">
      <h2>Round {fight.round}</h2>
      <p class="caption clip">{fight.title}</p>
    </div>
    <PreparedButton title={fight.title} />
    <Button
      look="quiet"
      icon={Pause}
      label="Park the fight"
      onclick={park}
      {@attach keyed('Fight', 'Park the fight', 'P')}
    />
    <Button look="quiet" icon={UserPlus} onclick={onmuster}>Bring in</Button>
    {#if actor}<Button icon={Flag} onclick={end} {@attach keyed('Fight', 'End the fight', 'X')}>
        End the fight
      </Button>{/if}
  </header>
  <Guarded name="The roster">
    <RosterList {fight} {actor} {target} ontarget={aimAt} onact={(id) => (picked = id)} {onsheet} />
  </Guarded>
  <!-- Under the rows, which would otherwise shift as it comes, goes and grows. -->
  {#if fight.displays.length > 0}<div class="board scroll"><Displays displays={fight.displays} /></div>{/if}
  {#if fight.displays.length === 0 || fight.fighters.length <= FEW}{@render strip()}{/if}
</div>

{#if actor}
  <Guarded resetBy={actor.id}>
    <ActorPanel
      {actor}
      offers={actor.offers}
      targets={fight.fighters}
      captions={fight.acting.includes(actor.id) ? ['To act', fight.phase] : ['Out of turn']}
      bind:target={() => target, aimAt}
      onsheet={() => onsheet(actor.id)}
      onacted={() => (picked = null)}
    />
  </Guarded>
{:else}
  <Empty
    icon={Flag}
    title={fight.decided ?? 'Nobody can act'}
    text={spoils.value ? `On the fallen: ${spoils.value}.` : 'Wounds carry into the next fight.'}
  >
    <Button look="primary" onclick={end} {@attach keyed('Fight', 'End the fight', 'X')}>End the fight</Button>
    {#if spoils.value}<Button
        icon={Coins}
        onclick={loot}
        {@attach keyed('Fight', 'End it and take the loot', 'Shift+X')}
      >
        End it and take the loot
      </Button>{/if}
  </Empty>
{/if}

<style>
  .roster {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--rule);
  }

  header {
    padding: var(--gap-m) var(--gap-l) var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  .board {
    flex: none;
    max-height: 42%;
    padding: var(--gap-s) var(--gap-l);
    border-top: 1px solid var(--rule-strong);
  }
</style>
