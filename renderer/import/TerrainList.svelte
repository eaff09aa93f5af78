<script lang="ts">
  import { TERRAINS } from '../../shared/terrain.ts';
  import { capitalised, counted, folded } from '../../shared/words.ts';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import type { Ground } from './unpack.ts';

  /** `terrains` holds the terrain for a ground, where that is not the reader's. */
  type Props = { grounds: Ground[]; terrains: [string, string][]; onchoose: (ground: string, terrain: string) => void };
  let { grounds, terrains, onchoose }: Props = $props();

  const MOST_SHOWN = 60;
  const OURS: string[] = [...TERRAINS].sort();
  let sought = $state('');
  const chosen = $derived(new Map(terrains));
  const found = $derived(grounds.filter(({ words }) => folded(words).includes(folded(sought))));

  /** The file's own words may stand as a terrain too. */
  function ownTerrains({ words, terrain }: Ground): string[] {
    const own = [chosen.get(words) ?? terrain, terrain, words.toLowerCase().slice(0, 200).trim()];
    return own.filter((word, at) => word && !OURS.includes(word) && own.indexOf(word) === at);
  }
</script>

{#if grounds.length > MOST_SHOWN}
  <input
    type="search"
    aria-label="Find a terrain"
    placeholder="Find one of {grounds.length} terrains"
    bind:value={sought}
  />
{/if}
<ul aria-label="Terrains">
  {#each found.slice(0, MOST_SHOWN) as ground (ground.words)}
    <li class="row">
      <span class="grow clip" title={ground.words}>{ground.words || 'No terrain given'}</span>
      <span class="aside" title={counted(ground.cells, 'cell')}>{ground.cells.toLocaleString('en')}</span>
      <TerrainIcon terrain={chosen.get(ground.words) ?? ground.terrain} />
      <select
        aria-label="Terrain for {ground.words || 'cells with none'}"
        value={chosen.get(ground.words) ?? ground.terrain}
        onchange={({ currentTarget }) => onchoose(ground.words, currentTarget.value)}
      >
        <option value="">None</option>
        {#each OURS as word (word)}<option value={word}>{capitalised(word)}</option>{/each}
        {#each ownTerrains(ground) as word (word)}<option value={word}>“{word}”</option>{/each}
      </select>
    </li>
  {/each}
</ul>
{#if found.length > MOST_SHOWN}<p class="aside">And {counted(found.length - MOST_SHOWN, 'rarer one')}.</p>{/if}

<style>
  li {
    --control: 1.6rem;
    padding-block: 0.1rem;
    font-size: var(--text-s);
  }

  select {
    flex: none;
    width: 7.75rem;
    padding-block: 0;
  }
</style>
