<script lang="ts">
  import type { Paper } from '../../shared/views/app.ts';
  import { live } from '../backend/live.svelte.ts';
  import Leaf from './Leaf.svelte';
  import { livePlates } from './plates.svelte.ts';
  import PrintedKey from './PrintedKey.svelte';
  import PrintedMap from './PrintedMap.svelte';

  /** A whole map among other pages: the GM's with its key, or else the players'. `onready` tells when it is drawn. */
  type Props = { mapId: number; isRooms: boolean; paper: Paper; withNotes: boolean; onready: (is: boolean) => void };
  let { mapId, isRooms, paper, withNotes, onready }: Props = $props();

  const view = live('map.view', () => ({ mapId }));
  const map = $derived(view.value);
  const audience = $derived(withNotes ? 'gm' : 'players');
  const key = live('map.key', () => (map?.extent && withNotes ? { mapId, ...map.extent } : null));
  const plates = livePlates(() => (map && !isRooms ? { map, audience, paper, size: 'legible' } : null));
  const { drawn, trouble } = $derived(plates);
  const problem = $derived(trouble ?? view.failure?.message ?? key.failure?.message);

  $effect(() => {
    onready(Boolean(problem ?? (map && (!map.extent || ((isRooms || drawn) && (!withNotes || key.value))))));
    return () => onready(false);
  });
</script>

{#if map && (withNotes || !isRooms)}
  <Leaf name={map.name} ownPage>
    {#if problem}
      <p>{map.name} could not be drawn: {problem}</p>
    {:else if !map.extent}
      <p>{map.name} is empty.</p>
    {:else}
      {#if drawn?.audience === audience}<div><PrintedMap name={map.name} {drawn} /></div>{/if}
      {#if withNotes && key.value?.length}
        <PrintedKey title={isRooms ? map.name : 'Key'} naming={map.naming} entries={key.value} />
      {/if}
    {/if}
  </Leaf>
{/if}

<style>
  div :global(:is(img, li > *)) {
    filter: grayscale(1);
  }
</style>
