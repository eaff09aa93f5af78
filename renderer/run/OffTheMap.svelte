<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import { lines } from '../keys/line.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';

  const backend = useBackend();
  const screens = useScreens();
  const listed = live('map.list', () => ({}));
  const maps = $derived(listed.value?.filter(({ cells }) => cells > 0) ?? []);

  function askWhere(): void {
    lines.ask({
      title: 'Put the party at',
      placeholder: 'The number of a cell or a room',
      hint: 'Type it as the Map screen shows it.',
      options(typed) {
        const at = typed.trim();
        return (at ? maps : []).map(({ id, name }) => ({
          label: at,
          aside: name,
          run: () => backend.attempt('party.place', { at, map: id }),
        }));
      },
    });
  }
</script>

<Empty
  icon={MapIcon}
  title="The party is on no map"
  text={maps.length > 0
    ? 'Name the cell that they start in, or pick it on Map and choose “Put the party here”.'
    : 'Import a map or paint one, and they can set out across it.'}
>
  {#if maps.length > 0}
    <Button look="primary" onclick={askWhere} {@attach keyed('Travel', 'Put the party on a map…', 'G')}>
      Name a cell
    </Button>
  {/if}
  <Button look={maps.length > 0 ? 'plain' : 'primary'} onclick={() => screens.go('Map')}>Go to Map</Button>
</Empty>
