<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { TERRAINS } from '../../shared/terrain.ts';
  import type { RulesView } from '../../shared/views/encounters.ts';
  import type { CellView, MapListing, MapWords } from '../../shared/views/maps.ts';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import CellEncounters from '../encounters/CellEncounters.svelte';
  import CellMarks from '../hearsay/CellMarks.svelte';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import Backlinks from '../notes/Backlinks.svelte';
  import MarkedField from '../notes/MarkedField.svelte';
  import PinnedResults from '../results/PinnedResults.svelte';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import Segmented from '../ui/Segmented.svelte';
  import CellContents from './CellContents.svelte';
  import { showRemark } from './palette.svelte.ts';
  import WordPicker from './WordPicker.svelte';
  import { FOG_OPTIONS } from './words.ts';

  type Props = {
    cell: CellView;
    isRoom: boolean;
    hasParty: boolean;
    maps: MapListing[];
    used: MapWords;
    rules: RulesView;
    tables: TableListing[];
  };
  let { cell, isRoom, hasParty, maps, used, rules, tables }: Props = $props();
  const backend = useBackend();

  const place = $derived({ mapId: cell.mapId, col: cell.col, row: cell.row });

  function setting(field: 'label' | 'terrain' | 'region') {
    return (text: string) => refusalOf(backend.attempt('map.editCell', { ...place, [field]: text }));
  }

  async function remove(): Promise<void> {
    showRemark(backend, await backend.run('map.removeCell', place));
  }
</script>

<header class="row">
  {#if !isRoom || cell.features.length > 0}<span class="icon">
      <TerrainIcon terrain={cell.terrain} feature={cell.features[0]} />
    </span>{/if}
  <div class="grow">
    <h2>{isRoom ? `Room ${cell.name}` : cell.name}</h2>
    {#if cell.source && cell.source !== cell.terrain}
      <p class="aside clip" title={cell.source}>In the file: {cell.source}</p>
    {/if}
  </div>
  <Button small icon={MapPin} disabled={hasParty} onclick={() => backend.run('party.put', place)}>
    {hasParty ? 'The party is here' : 'Put the party here'}
  </Button>
  <Button small look="quiet" icon={Trash} label={isRoom ? 'Remove the room' : 'Remove the cell'} onclick={remove} />
</header>

<Labelled label="Name">
  <DraftInput
    label="Name"
    placeholder={isRoom ? 'What the room is called' : 'A name to print on the map'}
    value={cell.label}
    oncommit={setting('label')}
  />
</Labelled>
{#if !isRoom}
  <div class="words row">
    <WordPicker
      label="Terrain"
      value={cell.terrain}
      words={[...TERRAINS, ...used.terrains]}
      oncommit={setting('terrain')}
    />
    <WordPicker label="Region" value={cell.region} words={used.regions} oncommit={setting('region')} />
  </div>
{/if}
<MarkedField text={cell.notes} label="Read aloud" captioned serif>
  <Labelled label="Read aloud">
    <ProseInput
      class="read-aloud"
      label="Read aloud"
      lines={2}
      placeholder="What the party sees on arriving"
      value={cell.notes}
      oncommit={(notes) => backend.run('map.editCell', { ...place, notes })}
    />
  </Labelled>
</MarkedField>
<MarkedField text={cell.secret} label="Secret" captioned>
  <Labelled label="Secret">
    <ProseInput
      label="Secret"
      lines={2}
      placeholder="For your eyes only"
      value={cell.secret}
      oncommit={(secret) => backend.run('map.editCell', { ...place, secret })}
    />
  </Labelled>
</MarkedField>
<CellMarks {...place} />
<PinnedResults {cell} />
<CellContents {cell} {maps} {tables} usedFeatures={used.features} />
{#each cell.ways as { id: pathId, kind, label } (pathId)}
  <div class="way row wrap">
    <span class="caption clip">{kind}</span>
    <DraftInput
      class="grow"
      label="Name of the {kind}"
      placeholder="No name"
      value={label}
      oncommit={(text) => refusalOf(backend.attempt('map.namePath', { pathId, label: text }))}
    />
    <Button
      small
      look="quiet"
      icon={Trash}
      label="Delete the whole {kind}"
      onclick={() => backend.run('map.deletePath', { pathId })}
    />
  </div>
{/each}
<div class="players row">
  <span class="caption">Fog</span>
  <Segmented
    label="Fog"
    value={cell.fog}
    options={FOG_OPTIONS}
    onchange={(fog) => backend.run('map.editCell', { ...place, fog })}
  />
  <label class="row" title="The players’ map leaves out its name and features, whatever the fog">
    <input
      type="checkbox"
      checked={cell.concealed}
      onchange={(event) => backend.run('map.editCell', { ...place, concealed: event.currentTarget.checked })}
    />
    Concealed
  </label>
</div>
<CellEncounters {cell} {rules} {tables} />
<Backlinks to={{ kind: 'cell', ...place }} />

<style>
  .icon {
    display: flex;
    font-size: 1.6rem;
  }

  .words {
    align-items: start;
  }

  .way .caption,
  .players .caption {
    width: 4.4rem;
  }

  .players label {
    margin-left: auto;
  }
</style>
