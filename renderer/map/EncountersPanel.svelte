<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { parseCellName } from '../../shared/grid.ts';
  import type { Cell } from '../../shared/map.ts';
  import { USUAL_CHANCE, type EncounterRule, type Scope } from '../../shared/tables.ts';
  import type { MapView, RulesView, TableView } from '../../shared/views/world.ts';
  import { counted } from '../../shared/words.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import { chanceWords } from '../tables/typed.ts';
  import Button from '../ui/Button.svelte';
  import { networksOf } from './lines.ts';
  import PathIcon from './PathIcon.svelte';
  import RuleFields from './RuleFields.svelte';
  import { ruleFor, scopeWords, WHOLE_MAP } from './scopes.ts';
  import TerrainIcon from './TerrainIcon.svelte';

  type Props = { map: MapView; rules: RulesView; tables: TableView[]; onpick: (cell: Cell) => void };
  let { map, rules, tables, onpick }: Props = $props();
  const screens = useScreens();

  const UNSET = {
    map: { chance: chanceWords(USUAL_CHANCE), table: 'No table' },
    terrain: { chance: 'as map', table: 'as map' },
    path: { chance: 'as terrain', table: 'as terrain' },
  };

  const networks = $derived(networksOf(map));
  const cellRules = $derived(rules.rules.filter(({ scope }) => scope.kind === 'cell'));

  /** A rule stays listed after its last cell has been repainted, so that it can be cleared. */
  function placesOf(kind: Scope['kind'], present: RulesView['terrains']): RulesView['terrains'] {
    const gone = rules.rules.filter(
      ({ scope }) => scope.kind === kind && !present.some(({ name }) => name === scope.target),
    );
    return [...present, ...gone.map(({ scope }) => ({ name: scope.target, cells: 0 }))];
  }

  function summary({ chance, tableId, forced }: EncounterRule): string {
    if (forced) return `Always: ${forced.text}`;
    return [chance && chanceWords(chance), tables.find(({ id }) => id === tableId)?.name].filter(Boolean).join(' · ');
  }
</script>

{#snippet line(kind: keyof typeof UNSET, target: string, cells: number)}
  {const scope = $derived({ kind, target })}
  {const network = $derived(networks.find((other) => other.kind === target))}
  <div class="line">
    <span class="place row" title="{scopeWords(scope)}: {counted(cells, 'cell')}">
      {#if kind === 'terrain'}
        <TerrainIcon terrain={target} />
      {:else if kind === 'path' && network}
        <PathIcon {network} />
      {:else}
        <span class="icon"><MapIcon /></span>
      {/if}
      <span class="clip">{scopeWords(scope)}</span>
      {#if kind !== 'map'}<span class="aside">{cells}</span>{/if}
    </span>
    <RuleFields mapId={map.id} {scope} rule={ruleFor(rules, scope)} {tables} unset={UNSET[kind]} />
  </div>
{/snippet}

<p class="aside">
  Each cell that the party enters is checked once. The narrowest rule wins: the cell’s own, then its path’s, its
  terrain’s and the map’s.
</p>
{#if tables.length === 0}
  <div class="row">
    <p class="grow">There is no table to roll on yet.</p>
    <Button small onclick={() => screens.go('Tables')}>Go to Tables</Button>
  </div>
{/if}

<section>
  <div class="line caption" aria-hidden="true"><span>Where</span><span>Chance</span><span>Table</span></div>
  {@render line('map', WHOLE_MAP.target, map.cells.length)}
</section>

<section>
  <h4 class="caption">Terrain</h4>
  {#each placesOf('terrain', rules.terrains) as { name, cells } (name)}{@render line('terrain', name, cells)}{/each}
</section>

{#if rules.pathKinds.length > 0}
  <section>
    <h4 class="caption">Paths</h4>
    {#each placesOf('path', rules.pathKinds) as { name, cells } (name)}{@render line('path', name, cells)}{/each}
  </section>
{/if}

<section>
  <h4 class="caption">Single cells</h4>
  {#each cellRules as rule (rule.scope.target)}
    {const cell = $derived(parseCellName(map.naming, rule.scope.target))}
    <button type="button" class="row" onclick={() => cell && onpick(cell)}>
      <b>{rule.scope.target}</b><span class="clip">{summary(rule)}</span>
    </button>
  {:else}
    <p class="aside">Click a cell to give it a rule of its own, or an encounter that always happens.</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-xs);
  }

  .line {
    --control: 1.625rem;
    display: grid;
    grid-template-columns: 8.5rem 5.25rem minmax(0, 1fr);
    gap: var(--gap-xs);
  }

  .line :global(:is(input, select)) {
    padding-block: 0;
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
    border-radius: var(--radius);
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  b {
    flex: none;
  }
</style>
