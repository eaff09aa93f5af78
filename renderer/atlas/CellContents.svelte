<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import User from '@lucide/svelte/icons/user';
  import { FEATURES } from '../../shared/terrain.ts';
  import type { CellView, LinkView, MapListing } from '../../shared/views/maps.ts';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { editingWhole } from '../backend/whole.ts';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import CellPrepared from '../prepared/CellPrepared.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import { useAtlas } from './atlas.svelte.ts';
  import Chip from './Chip.svelte';
  import Finder from './Finder.svelte';
  import NewMapDialog from './NewMapDialog.svelte';
  import { trailTo } from './words.ts';

  /** A cell's features, its links, and the map that it opens into. */
  type Props = { cell: CellView; maps: MapListing[]; tables: TableListing[]; usedFeatures: string[] };
  let { cell, maps, tables, usedFeatures }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const atlas = useAtlas();
  const characters = live('creature.names', () => ({}));

  type Inner = { name: string; detail?: string; to: number | 'rooms' | 'square' };
  let making = $state<'rooms' | 'square' | null>(null);

  const place = $derived({ mapId: cell.mapId, col: cell.col, row: cell.row });
  const features = $derived(
    [...new Set([...FEATURES, ...usedFeatures])].map((word) => ({ name: capitalised(word), word })),
  );
  const linkable = $derived(
    [
      ...(characters.value ?? [])
        .filter(({ role }) => role === 'npc' || role === 'template')
        .toSorted((a, b) => a.role.localeCompare(b.role))
        .map(({ id, name, role }) => ({
          kind: 'character' as const,
          id,
          name,
          detail: role === 'npc' ? 'NPC' : 'creature',
        })),
      ...tables.map(({ id, name }) => ({ kind: 'table' as const, id, name, detail: 'table' })),
    ].filter(({ kind, id }) => !cell.links.some((link) => link.kind === kind && link.id === id)),
  );
  const inners: Inner[] = $derived([
    { name: 'A new list of rooms', to: 'rooms' },
    { name: 'A new map', to: 'square' },
    ...maps
      .filter((map) => !trailTo(maps, cell.mapId).includes(map))
      .map(({ id, name, parent }) => ({ name, detail: parent ? `moves here from ${parent.name}` : undefined, to: id })),
  ]);

  const editFeatures = editingWhole(
    () => cell.features,
    (words) => backend.run('map.editCell', { ...place, features: words }),
  );
  const editLinks = editingWhole(
    () => cell.links,
    (links: LinkView[]) =>
      backend.run('map.editCell', { ...place, links: links.map(({ kind, id }) => ({ kind, id })) }),
  );
  const setInner = (innerId: number | null) => backend.run('map.openInto', { ...place, innerId });

  function openInto({ to }: Inner): void {
    if (typeof to === 'number') void setInner(to);
    else making = to;
  }
</script>

<dl>
  <dt class="caption">Features</dt>
  <dd class="row wrap">
    {#each new Set(cell.features) as feature (feature)}
      <Chip
        text={capitalised(feature)}
        action="Draw this one on the map"
        removal="Remove {feature}"
        onclick={() => editFeatures((old) => [feature, ...old])}
        onremove={() => editFeatures((old) => old.filter((other) => other !== feature))}
      >
        <TerrainIcon terrain="" {feature} />
      </Chip>
    {/each}
    <Finder
      label="Add a feature"
      placeholder="Find or name a feature"
      options={features}
      own={(word) => ({ name: `“${word}”`, word })}
      onpick={({ word }) => editFeatures((old) => [...old, word])}
    />
  </dd>

  <dt class="caption">Links</dt>
  <dd class="row wrap">
    {#each cell.links as link (`${link.kind} ${link.id}`)}
      <Chip
        text={link.name}
        action={link.kind === 'table' ? 'Open the table' : 'Open the sheet'}
        removal="Unlink {link.name}"
        onclick={() => screens.go(link.kind === 'table' ? 'Tables' : 'Bestiary', link.id)}
        onremove={() => editLinks((old) => old.filter(({ kind, id }) => kind !== link.kind || id !== link.id))}
      >
        {#if link.kind === 'table'}<Dices />{:else}<User />{/if}
      </Chip>
    {/each}
    <Finder
      label="Link an NPC or a table"
      placeholder="Find an NPC or a table"
      options={linkable}
      onpick={(link) => editLinks((old) => [...old, link])}
    />
  </dd>

  <dt class="caption">Prepared</dt>
  <dd class="row wrap"><CellPrepared cell={place} /></dd>

  <dt class="caption">Opens into</dt>
  <dd class="row wrap">
    {#if cell.opensInto}
      <Chip
        text={cell.opensInto.name}
        action="Go inside"
        removal="Detach {cell.opensInto.name}"
        onclick={() => cell.opensInto && atlas.show(cell.opensInto.id)}
        onremove={() => setInner(null)}
      >
        <DoorOpen />
      </Chip>
    {:else}
      <Finder label="Open into a map or rooms" placeholder="Find a map" options={inners} onpick={openInto} />
    {/if}
  </dd>
</dl>

{#if making}
  <NewMapDialog
    inside={place}
    usualKind={making}
    usualName={cell.label || `Inside ${cell.name}`}
    onclose={() => (making = null)}
  />
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--gap-xs) var(--gap-s);
  }

  dt {
    padding-top: 0.35rem;
  }

  dd {
    gap: var(--gap-xs);
  }
</style>
