<script lang="ts">
  import LandPlot from '@lucide/svelte/icons/land-plot';
  import MapIcon from '@lucide/svelte/icons/map';
  import { parseCellName } from '../../shared/cell-names.ts';
  import type { Cell } from '../../shared/map.ts';
  import { USUAL_CHANCE, type EncounterRule, type Scope } from '../../shared/tables.ts';
  import type { RulesView } from '../../shared/views/encounters.ts';
  import type { MapView } from '../../shared/views/map-views.ts';
  import type { TableListing } from '../../shared/views/tables.ts';
  import { counted } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import { chanceWords } from '../tables/typed.ts';
  import Button from '../ui/Button.svelte';
  import { networksOf } from '../map/lines.ts';
  import PathIcon from '../map/PathIcon.svelte';
  import CheckingFields from './CheckingFields.svelte';
  import MeetingFields from './MeetingFields.svelte';
  import RuleLines from './RuleLines.svelte';
  import { scopeWords, WHOLE_MAP } from './scopes.ts';
  import TerrainIcon from '../map/TerrainIcon.svelte';

  type Props = { map: MapView; rules: RulesView; tables: TableListing[]; onpick: (cell: Cell) => void };
  let { map, rules, tables, onpick }: Props = $props();
  const screens = useScreens();
  const checking = live('map.checking', () => ({ mapId: map.id }));

  const UNSET = {
    map: { chance: chanceWords(USUAL_CHANCE), table: 'No table' },
    terrain: { chance: 'as map', table: 'as map' },
    region: { chance: 'as terrain', table: 'as terrain' },
    path: { chance: 'as terrain', table: 'as terrain' },
  };

  const networks = $derived(networksOf(map));
  const cellRules = $derived(rules.rules.filter(({ scope }) => scope.kind === 'cell'));

  /** A rule stays listed after its last cell has been repainted, so that it can be cleared. */
  function placesOf(kind: Scope['kind'], present: RulesView['terrains']): RulesView['terrains'] {
    const gone = rules.rules.filter(
      ({ scope }) => scope.kind === kind && !present.some(({ name }) => name === scope.target),
    );
    return [...present, ...[...new Set(gone.map(({ scope }) => scope.target))].map((name) => ({ name, cells: 0 }))];
  }

  const groups = $derived(
    [
      { title: 'Terrain', kind: 'terrain' as const, places: placesOf('terrain', rules.terrains) },
      { title: 'Regions', kind: 'region' as const, places: placesOf('region', rules.regions) },
      { title: 'Paths', kind: 'path' as const, places: placesOf('path', rules.pathKinds) },
    ].filter(({ places }) => places.length > 0),
  );

  function summary({ chance, tableId, forced }: EncounterRule): string {
    if (forced) return `Always: ${forced.text}`;
    return [chance && chanceWords(chance), tables.find(({ id }) => id === tableId)?.name].filter(Boolean).join(' · ');
  }
</script>

{#snippet line(kind: keyof typeof UNSET, target: string, cells: number)}
  {const scope = $derived({ kind, target })}
  {const network = $derived(networks.find((other) => other.kind === target))}
  <RuleLines mapId={map.id} {scope} {rules} {tables} parts={checking.value?.parts ?? []} unset={UNSET[kind]}>
    <span class="place row" title="{scopeWords(scope)}: {counted(cells, 'cell')}">
      {#if kind === 'terrain'}
        <TerrainIcon terrain={target} />
      {:else if kind === 'path' && network}
        <PathIcon {network} />
      {:else}
        <span class="icon">
          {#if kind === 'region'}<LandPlot />{:else}<MapIcon />{/if}
        </span>
      {/if}
      <span class="clip">{scopeWords(scope)}</span>
      {#if kind !== 'map'}<span class="aside">{cells}</span>{/if}
    </span>
  </RuleLines>
{/snippet}

<p class="aside">
  Each cell that the party enters is checked once. The narrowest rule wins: the cell’s own, then its path’s, its
  region’s, its terrain’s and the map’s.
</p>
{#if checking.value}<CheckingFields mapId={map.id} every={checking.value.every} />{/if}
{#if tables.length === 0}
  <div class="row">
    <p class="grow">There is no table to roll on yet.</p>
    <Button small onclick={() => screens.go('Tables')}>Go to Tables</Button>
  </div>
{/if}

<section>
  <div class="heads caption" aria-hidden="true"><span>Where</span><span>Chance</span><span>Table</span></div>
  {@render line(
    'map',
    WHOLE_MAP.target,
    rules.terrains.reduce((sum, { cells }) => sum + cells, 0),
  )}
</section>

{#each groups as { title, kind, places } (kind)}
  <section>
    <h4 class="caption">{title}</h4>
    {#each places as { name, cells } (name)}{@render line(kind, name, cells)}{/each}
  </section>
{/each}

<section>
  <h4 class="caption">Single cells</h4>
  {#each cellRules as rule (`${rule.scope.target} ${rule.part}`)}
    {const cell = $derived(parseCellName(map.naming, rule.scope.target))}
    <button type="button" class="row pickable" onclick={() => cell && onpick(cell)}>
      <b>{scopeWords(rule.scope, rule.part)}</b><span class="clip">{summary(rule)}</span>
    </button>
  {:else}
    <p class="aside">Click a cell to give it a rule of its own, or an encounter that always happens.</p>
  {/each}
</section>

{#if checking.value}<MeetingFields mapId={map.id} checking={checking.value} />{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-xs);
  }

  .heads {
    display: grid;
    grid-template-columns: 7.75rem 4.75rem minmax(0, 1fr);
    gap: var(--gap-xs);
  }

  .place {
    gap: 0.4rem;
  }

  .icon {
    display: flex;
    justify-content: center;
    width: 1.5em;
    color: var(--ink-soft);
  }

  button {
    padding: 0.1rem var(--gap-xs);
  }

  b {
    flex: none;
  }
</style>
