<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import MapDesk from './MapDesk.svelte';
  import PacketDesk from './PacketDesk.svelte';
  import PrintDesk from './PrintDesk.svelte';

  const SUBJECTS = [
    { id: 'pages', label: 'Pages' },
    { id: 'maps', label: 'Maps' },
    { id: 'packet', label: 'Tonight’s packet' },
  ] as const;

  const screens = useScreens();
  const printable = live('paper.list', () => ({}));
  const mapList = live('map.list', () => ({}));
  const packet = live('packet.view', () => ({}));
  let picked = $state<(typeof SUBJECTS)[number]['id'] | null>(null);

  const hasMaps = $derived(Boolean(mapList.value?.length));
  // Maps and characters draw their ids from one count.
  const isOnMap = $derived(mapList.value?.some(({ id }) => id === screens.focus));
  const hasNobody = $derived(screens.focus === null && !printable.value?.some(({ kind }) => kind === 'character'));
  const wanted = $derived.by(() => {
    const subject = picked ?? (isOnMap || hasNobody ? 'maps' : 'pages');
    return subject === 'maps' && !hasMaps ? 'pages' : subject;
  });
</script>

{#snippet subject()}
  <Segmented
    label="Subject"
    value={wanted}
    options={SUBJECTS.filter(({ id }) => id !== 'maps' || hasMaps)}
    onchange={(next) => (picked = next)}
  />
{/snippet}

<Loaded query={printable}>
  {#snippet children(listings)}
    <Loaded query={mapList}>
      {#snippet children(maps)}
        {#if wanted === 'maps'}
          <MapDesk {maps} focus={screens.focus} {subject} />
        {:else if wanted === 'pages'}
          <PrintDesk
            listings={listings.filter(({ kind }) => kind !== 'map')}
            focus={isOnMap ? null : screens.focus}
            {subject}
          />
        {:else}
          <Loaded query={packet}>
            {#snippet children(saved)}<PacketDesk {listings} {saved} {subject} />{/snippet}
          </Loaded>
        {/if}
      {/snippet}
    </Loaded>
  {/snippet}
</Loaded>
