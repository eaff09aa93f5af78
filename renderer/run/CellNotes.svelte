<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Snippet } from 'svelte';
  import type { CellView } from '../../shared/views/maps.ts';
  import { capitalised } from '../../shared/words.ts';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import Markdown from '../notes/Markdown.svelte';
  import { readAloudOf } from '../player/gm/desk.svelte.ts';
  import ShowButton from '../player/gm/ShowButton.svelte';

  /** `children` stand at the end of the heading. */
  let { cell, children }: { cell: CellView; children?: Snippet } = $props();
  const facts = $derived([cell.region, cell.label && cell.terrain, ...cell.features, ...cell.paths].filter(Boolean));
</script>

<header class="row">
  <span class="icon"><TerrainIcon terrain={cell.terrain} feature={cell.features[0]} /></span>
  <div class="grow">
    <h2><span class="where">{cell.name}</span> {cell.label || capitalised(cell.terrain)}</h2>
    {#if facts.length > 0}<p class="caption">{facts.join(' · ')}</p>{/if}
  </div>
  {@render children?.()}
</header>
{#if cell.notes}
  <div class="read-aloud">
    <span class="show"><ShowButton what="this description" shown={() => readAloudOf(cell)} /></span>
    <Markdown text={cell.notes} />
  </div>
{/if}
{#if cell.secret}<div class="secret"><EyeOff aria-label="For the GM" /><Markdown text={cell.secret} /></div>{/if}

<style>
  .icon {
    display: flex;
    font-size: 1.5rem;
  }

  .where {
    color: var(--accent);
  }

  .read-aloud {
    font-size: 1rem;
    font-style: italic;
  }

  .show {
    float: right;
  }

  .secret {
    display: flex;
    gap: var(--gap-s);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .secret > :global(svg) {
    margin-top: 0.15em;
  }
</style>
