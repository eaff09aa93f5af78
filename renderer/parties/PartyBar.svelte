<script lang="ts">
  import Merge from '@lucide/svelte/icons/merge';
  import type { PartyView } from '../../shared/views/parties.ts';
  import { duration } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import PartyTools from './PartyTools.svelte';

  /** Over the party on Run: which one is in hand, and how it stands to the others and to the clock. */
  let { parties, party }: { parties: PartyView[]; party: PartyView } = $props();
  const backend = useBackend();
  const met = $derived(parties.find(({ id, place }) => id !== party.id && place?.cellId === party.place?.cellId));

  /** The older party keeps its name. */
  function rejoin(other: PartyView): void {
    void backend.run('party.merge', { party: Math.max(party.id, other.id), into: Math.min(party.id, other.id) });
  }
</script>

{#if parties.length > 1}
  <div class="parties" role="group" aria-label="The party in hand">
    {#each parties as { id, name, place, behind, inHand } (id)}
      <button aria-pressed={inHand} onclick={() => inHand || backend.run('party.choose', { party: id })}>
        <span class="name clip">{name}</span>
        <span class="aside">
          {[place?.name, behind > 0 && `${duration(behind)} behind`].filter(Boolean).join(' · ')}
        </span>
      </button>
    {/each}
  </div>
{/if}
<div class="tools row">
  {#if party.behind > 0}
    <span class="aside clip" title="What they do spends this time before it moves the clock">At {party.time}</span>
    <Button look="quiet" small onclick={() => backend.run('party.catchUp', { party: party.id })}>Catch up</Button>
  {:else}
    <span class="caption clip">{parties.length > 1 ? 'Up with the clock' : party.name}</span>
  {/if}
  <span class="grow"></span>
  {#if met}<Button look="quiet" small icon={Merge} title="Rejoin {met.name}" onclick={() => rejoin(met)}>
      Rejoin
    </Button>{/if}
  <PartyTools {party} />
</div>

<style>
  .parties {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    border-top: 1px solid var(--rule);
    background: var(--ground);
  }

  .parties button {
    display: flex;
    flex: 1 1 auto;
    align-items: baseline;
    gap: var(--gap-s);
    min-width: 0;
    padding: var(--gap-xs) var(--gap-l);
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    white-space: nowrap;
  }

  .parties button:hover {
    color: var(--accent);
  }

  .parties button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }

  .tools {
    flex: none;
    gap: var(--gap-xs);
    padding: 0.1rem var(--gap-s) 0 var(--gap-l);
    border-top: 1px solid var(--rule);
  }
</style>
