<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import AttachForm from './AttachForm.svelte';
  import UsesOnMap from './UsesOnMap.svelte';

  let { tableId }: { tableId: number } = $props();
  const screens = useScreens();
  const list = live('map.list', () => ({}));
  const party = live('party.where', () => ({}));
  const maps = $derived(list.value ?? []);
  const usualMapId = $derived(party.value?.mapId ?? maps[0]?.id);
</script>

<section class="row" aria-label="Where it is used">
  <span class="caption">Used on</span>
  <ul class="row wrap scroll">
    {#each maps as map (map.id)}<UsesOnMap {tableId} {map} namesMap={maps.length > 1} />{/each}
  </ul>
  <span class="nowhere aside">no part of a map yet</span>
  {#if usualMapId !== undefined}
    <Popover label="Attach the table">
      {#snippet trigger(props)}<Button {...props} look="quiet" small icon={Link}>Attach…</Button>{/snippet}
      {#snippet children(close)}<AttachForm {tableId} {maps} {usualMapId} ondone={close} />{/snippet}
    </Popover>
  {:else if list.value}
    <Button look="quiet" small onclick={() => screens.go('Map')}>Import a map first</Button>
  {/if}
</section>

<style>
  section {
    min-height: 1.625rem;
  }

  .caption {
    flex: none;
  }

  ul {
    gap: var(--gap-xs);
    max-height: 5.5rem;
  }

  /* Each map asks for its own rules, so only the page knows whether any has a use. */
  ul:not(:has(:global(li))),
  ul:has(:global(li)) + .nowhere {
    display: none;
  }
</style>
