<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Ending from './Ending.svelte';
  import Opening from './Opening.svelte';

  type Side = 'opening' | 'ending';
  const SIDES: { id: Side; label: string }[] = [
    { id: 'opening', label: 'Where things stand' },
    { id: 'ending', label: 'Ending' },
  ];

  const opening = live('session.opening', () => ({}));
  const session = $derived(opening.value?.session);
  const isUnopened = $derived(opening.value?.isUnopened);
  // The GM's own pick holds until the session turns.
  let side = $derived<Side>(session !== undefined && isUnopened ? 'opening' : 'ending');
</script>

<div class="desk">
  <Loaded query={opening}>
    {#snippet children(view)}
      <header class="row">
        <h2>Session {view.session}</h2>
        <span class="aside grow">{view.when}</span>
        <Segmented label="Show" options={SIDES} value={side} onchange={(id) => (side = id)} />
      </header>
      {#key view.session}
        {#if side === 'opening'}<Opening {view} />{:else}<Ending />{/if}
      {/key}
    {/snippet}
  </Loaded>
</div>

<style>
  .desk {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  header {
    align-items: baseline;
    gap: var(--gap-m);
    padding: var(--gap-s) var(--gap-xl);
    border-bottom: 1px solid var(--rule);
  }
</style>
