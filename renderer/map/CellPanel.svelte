<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import { FEATURES, TERRAINS } from '../../shared/terrain.ts';
  import type { CellView, RulesView, TableView } from '../../shared/views/world.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import CellEncounters from './CellEncounters.svelte';
  import TerrainIcon from './TerrainIcon.svelte';
  import WordPicker from './WordPicker.svelte';

  type Props = { cell: CellView; hasParty: boolean; rules: RulesView; tables: TableView[] };
  let { cell, hasParty, rules, tables }: Props = $props();
  const backend = useBackend();

  const place = $derived({ mapId: cell.mapId, col: cell.col, row: cell.row });
  const terrains = $derived([...TERRAINS, ...rules.terrains.map(({ name }) => name)]);
  const remarks = $derived(
    [
      cell.paths.length > 0 && `On the ${listed(cell.paths)}`,
      cell.source && cell.source !== cell.terrain && `In the file: ${cell.source}`,
    ].filter(Boolean),
  );

  function setting(field: 'label' | 'terrain' | 'feature' | 'notes' | 'secret') {
    return (text: string) => refusalOf(backend.attempt('map.editCell', { ...place, [field]: text }));
  }
</script>

<header class="row">
  <span class="icon"><TerrainIcon terrain={cell.terrain} feature={cell.feature} /></span>
  <div class="grow">
    <h2>{cell.name}</h2>
    {#if remarks.length > 0}<p class="aside clip" title={remarks.join(' · ')}>{remarks.join(' · ')}</p>{/if}
  </div>
  <Button small icon={MapPin} disabled={hasParty} onclick={() => backend.run('party.place', place)}>
    {hasParty ? 'The party is here' : 'Put the party here'}
  </Button>
</header>

<Labelled label="Label">
  <DraftInput label="Label" placeholder="A name to print on the map" value={cell.label} oncommit={setting('label')} />
</Labelled>
<div class="words row">
  <WordPicker label="Terrain" value={cell.terrain} words={terrains} oncommit={setting('terrain')} />
  <WordPicker label="Feature" value={cell.feature} words={FEATURES} oncommit={setting('feature')} />
</div>
<Labelled label="Read aloud">
  <DraftInput
    class="read-aloud"
    label="Read aloud"
    lines={2}
    placeholder="What the party sees on arriving"
    value={cell.notes}
    oncommit={setting('notes')}
  />
</Labelled>
<Labelled label="Secret">
  <DraftInput
    label="Secret"
    lines={2}
    placeholder="For your eyes only"
    value={cell.secret}
    oncommit={setting('secret')}
  />
</Labelled>
<CellEncounters {cell} {rules} {tables} />

<style>
  .icon {
    display: flex;
    font-size: 1.6rem;
  }

  .words {
    align-items: start;
  }
</style>
