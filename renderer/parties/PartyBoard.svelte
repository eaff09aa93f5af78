<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import PartyCard from './PartyCard.svelte';

  const listing = live('party.list', () => ({}));
  const maps = live('map.list', () => ({}));
  const parties = $derived(listing.value ?? []);
</script>

<section class="stack" aria-label="Parties">
  {#each parties as party (party.id)}
    <PartyCard {party} others={parties.filter(({ id }) => id !== party.id)} maps={maps.value ?? []} />
  {/each}
  {#if parties.length === 1}
    <p class="aside">
      When some go their own way, split the party. Each part has its own place, and all share one clock.
    </p>
  {/if}
</section>
