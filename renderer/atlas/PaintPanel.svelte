<script lang="ts">
  import type { Grid } from '../../shared/map.ts';
  import { FEATURES, TERRAINS } from '../../shared/terrain.ts';
  import type { MapWords } from '../../shared/views/maps.ts';
  import { networksOf } from '../map/lines.ts';
  import PathIcon from '../map/PathIcon.svelte';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import type { Layer, Palette, Tool } from './palette.svelte.ts';
  import Swatches from './Swatches.svelte';
  import { FOG_OPTIONS } from './words.ts';

  type Props = { palette: Palette; grid: Grid; used: MapWords };
  let { palette, grid, used }: Props = $props();

  const LAYERS: { id: Layer; label: string }[] = [
    { id: 'terrain', label: 'Terrain' },
    { id: 'region', label: 'Regions' },
    { id: 'path', label: 'Paths' },
    { id: 'feature', label: 'Features' },
    { id: 'fog', label: 'Fog' },
    { id: 'cells', label: 'Cells' },
  ];
  const HINTS: Record<Layer, [painting: string, erasing: string]> = {
    terrain: ['Click or drag on the map. Fill stops at another terrain.', 'Clears the terrain, and nothing else.'],
    region: ['Fill stops where the terrain or the region changes.', 'Takes cells out of their region.'],
    path: ['Drag from cell to cell. Start at the end of a path to carry it on.', 'Erases only the kind chosen.'],
    feature: ['Click a cell. It keeps its other features, and shows this one.', 'Erases only the feature chosen.'],
    fog: ['The players’ map shows the cells that are seen or visited.', ''],
    cells: ['Drag along the edge of the map, or over a hole.', 'Cells with writing, features or the party are spared.'],
  };

  const { layer, words, erasing } = $derived(palette);
  const modes = $derived([
    { id: 'paint', label: layer === 'cells' ? 'Add' : 'Draw' },
    { id: 'erase', label: layer === 'cells' ? 'Remove' : 'Erase' },
  ]);
  const tools = $derived(palette.tools.map((id) => ({ id, label: id === 'fill' ? 'Fill' : id })));

  function networkOf(kind: string) {
    return networksOf({ grid, paths: [{ kind, label: '', cells: [] }] })[0];
  }
</script>

{#snippet terrainIcon(terrain: string)}<TerrainIcon {terrain} />{/snippet}
{#snippet featureIcon(feature: string)}<TerrainIcon terrain="" {feature} />{/snippet}
{#snippet pathIcon(kind: string)}
  {#each [networkOf(kind)] as network, index (index)}{#if network}<PathIcon {network} />{/if}{/each}
{/snippet}

<Segmented label="What to paint" value={layer} options={LAYERS} onchange={(id) => palette.turnTo(id)} />
<div class="tools row">
  {#if layer !== 'fog'}
    <Segmented
      label="Stroke"
      value={erasing ? 'erase' : 'paint'}
      options={modes}
      onchange={(id: string) => (palette.erasing = id === 'erase')}
    />
  {/if}
  {#if tools.length > 0}
    <div class="brush row">
      <span class="caption">Brush</span>
      <Segmented label="Brush" value={palette.tool} options={tools} onchange={(id: Tool) => (palette.tool = id)} />
    </div>
  {/if}
</div>
<p class="aside">{HINTS[layer][erasing ? 1 : 0]}</p>

{#if layer === 'fog'}
  <Segmented label="Mark as" value={palette.fog} options={FOG_OPTIONS} onchange={(id) => (palette.fog = id)} />
{:else if layer === 'feature'}
  <Swatches
    label="Feature"
    another="A feature of your own"
    value={words.feature}
    words={[...FEATURES, ...used.features]}
    icon={featureIcon}
    onchange={(word) => (words.feature = word)}
  />
{:else if layer === 'path'}
  <Swatches
    label="Kind of path"
    another="A kind of your own"
    value={words.path}
    words={['road', 'trail', 'river', 'canyon', 'border', ...used.pathKinds]}
    icon={pathIcon}
    onchange={(word) => ([words.path, palette.pathName] = [word, ''])}
  />
  {#if !erasing}
    <Labelled label="Name of what you draw">
      <input placeholder="None" maxlength="200" bind:value={palette.pathName} />
    </Labelled>
  {/if}
{:else if erasing}
  <!-- There is nothing to choose. -->
{:else if layer === 'region'}
  <Swatches
    label="Region"
    another="Name a new region"
    value={words.region}
    words={used.regions}
    columns={2}
    onchange={(word) => (words.region = word)}
  />
{:else}
  <Swatches
    label="Terrain"
    another="A terrain of your own"
    value={words.terrain}
    words={[...TERRAINS, ...used.terrains]}
    icon={terrainIcon}
    onchange={(word) => (words.terrain = word)}
  />
{/if}

<style>
  .tools {
    justify-content: space-between;
  }

  .brush :global(label) {
    min-width: 2rem;
  }
</style>
