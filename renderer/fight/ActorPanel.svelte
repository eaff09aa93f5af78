<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Values } from '../../shared/ruleset.ts';
  import type { FighterView, FightView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import ActionForm from '../characters/ActionForm.svelte';
  import TrackMeter from '../characters/TrackMeter.svelte';
  import Button from '../ui/Button.svelte';

  type Props = {
    fight: FightView;
    actor: FighterView;
    target: number | null;
    onsheet: () => void;
    onacted: () => void;
  };
  let { fight, actor, target = $bindable(), onsheet, onacted }: Props = $props();
  const backend = useBackend();

  const inTurn = $derived(fight.acting.includes(actor.id));
  const heading = $derived([inTurn ? 'To act' : 'Out of turn', inTurn && fight.phase, actor.title].filter(Boolean));

  async function act(move: { action: string; target?: number; inputs: Values }): Promise<unknown> {
    const done = await backend.run('fight.act', { actor: actor.id, ...move });
    if (done) onacted();
    return done;
  }
</script>

<section class="stack scroll" aria-label="Actor">
  <header class="row">
    <div class="grow">
      <h2>{actor.name}</h2>
      <p class="caption">{heading.join(' · ')}</p>
    </div>
    <Button look="quiet" icon={ScrollText} onclick={onsheet}>Sheet</Button>
  </header>
  {#if actor.offers.length > 0}
    {#key actor.id}<ActionForm offers={actor.offers} targets={fight.fighters} bind:target onact={act} />{/key}
  {:else}
    <p>{actor.name} can do nothing now.</p>
  {/if}
  <dl>
    {#each actor.stats as { id, label, value, because } (id)}
      <div class="row">
        <dt>{label}</dt>
        <dd class="value">{value}</dd>
        <dd class="aside grow">{because}</dd>
      </div>
    {/each}
  </dl>
  {#each actor.tracks.slice(1).filter(({ max }) => max !== 0) as track (track.id)}
    <TrackMeter character={actor} {track} />
  {/each}
  {#if actor.look}<p class="read-aloud">{actor.look}</p>{/if}
  {#if actor.notes}<p class="aside notes">{actor.notes}</p>{/if}
</section>

<style>
  section {
    padding: var(--gap-m) var(--gap-l);
  }

  dl {
    display: grid;
    gap: 0.15rem;
    padding-top: var(--gap-m);
    border-top: 3px double var(--rule);
  }

  dl div {
    align-items: baseline;
  }

  dt {
    width: 7.5rem;
    color: var(--ink-soft);
  }

  .value {
    min-width: 1.5rem;
    font-weight: 650;
  }

  .read-aloud {
    color: var(--ink-soft);
    font-size: 1rem;
    font-style: italic;
  }

  .notes {
    white-space: pre-line;
  }
</style>
