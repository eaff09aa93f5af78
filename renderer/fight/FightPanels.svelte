<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Snippet } from 'svelte';
  import type { FightView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ActorPanel from './ActorPanel.svelte';
  import RosterRow from './RosterRow.svelte';

  /** Two columns of Run: the roster, with `strip` below it, and the actor's actions. */
  type Props = { fight: FightView; strip: Snippet; onsheet: (id: number) => void; onmuster: () => void };
  let { fight, strip, onsheet, onmuster }: Props = $props();
  const backend = useBackend();

  const turn = $derived(`${fight.round} ${fight.acting.join()}`);
  /** Someone whom the GM picked to act. The pick lapses when the turn moves on. */
  let picked = $derived.by((): number | null => {
    void turn;
    return null;
  });
  const actor = $derived(
    fight.fighters.find(({ id }) => id === picked) ?? fight.fighters.find(({ id }) => id === fight.acting[0]),
  );
  let target = $state<number | null>(null);

  const end = (): unknown => backend.run('fight.end', {});
</script>

<div class="roster">
  <header class="row">
    <div class="grow">
      <h2>Round {fight.round}</h2>
      <p class="caption clip">{fight.title}</p>
    </div>
    <Button look="quiet" icon={UserPlus} onclick={onmuster}>Bring in</Button>
    {#if actor}<Button icon={Flag} onclick={end}>End the fight</Button>{/if}
  </header>
  <ol class="scroll" aria-label="Order of play">
    {#each fight.fighters as fighter (fighter.id)}
      <RosterRow
        {fighter}
        side={fight.sides.findIndex(({ id }) => id === fighter.side)}
        sideName={fight.sides.find(({ id }) => id === fighter.side)?.name ?? ''}
        acting={fighter === actor}
        targeted={fighter.id === target && fighter !== actor && !fighter.out && actor?.side !== fighter.side}
        ontarget={() => (target = fighter.id)}
        onact={() => (picked = fighter.id)}
        onsheet={() => onsheet(fighter.id)}
      />
    {/each}
  </ol>
  {@render strip()}
</div>

{#if actor}
  <ActorPanel {fight} {actor} bind:target onsheet={() => onsheet(actor.id)} onacted={() => (picked = null)} />
{:else}
  <Empty icon={Flag} title={fight.decided ?? 'Nobody can act'} text="Wounds carry into the next fight.">
    <Button look="primary" onclick={end}>End the fight</Button>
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

  ol {
    flex: 1;
  }
</style>
