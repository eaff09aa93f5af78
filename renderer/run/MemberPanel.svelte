<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { live } from '../backend/live.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import Button from '../ui/Button.svelte';
  import ActorPanel from './ActorPanel.svelte';

  /** What one of the party can do outside a fight. */
  let { id, onsheet, onclose }: { id: number; onsheet: () => void; onclose: () => void } = $props();
  const view = live('character.view', () => ({ id }));
  const everyone = live('character.list', () => ({ onlyCompany: true }));

  $effect(() => {
    if (view.value === null) onclose();
  });
</script>

{#if view.value}
  <ActorPanel
    actor={view.value.character}
    offers={view.value.offers}
    targets={everyone.value ?? []}
    captions={[]}
    {onsheet}
  >
    {#snippet tools()}<Button
        look="quiet"
        icon={X}
        label="Back to the place"
        onclick={onclose}
        {@attach keyed('Party', 'Back to the place', 'Escape')}
      />{/snippet}
  </ActorPanel>
{/if}
