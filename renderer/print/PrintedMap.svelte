<script lang="ts">
  import { compareNames } from '../../shared/words.ts';
  import MarkIcon from '../map/MarkIcon.svelte';
  import PathIcon from '../map/PathIcon.svelte';
  import TerrainIcon from '../map/TerrainIcon.svelte';
  import { HEADING_PX, type Plates } from './map-plates.ts';

  let { name, drawn }: { name: string; drawn: Plates } = $props();
  const { audience, tiling, plates, legend } = $derived(drawn);

  function showing(png: Blob) {
    return (image: HTMLImageElement): (() => void) => {
      const address = (image.src = URL.createObjectURL(png));
      return () => URL.revokeObjectURL(address);
    };
  }
</script>

{#each plates as { png, width, height }, index (png)}
  <figure>
    <figcaption style:height="{HEADING_PX}px">
      <h2>{name}</h2>
      {#if audience === 'gm'}<span>For the GM</span>{/if}
      {#if plates.length > 1}
        <span>Sheet {index + 1} of {plates.length}</span>
        <svg viewBox="-0.1 -0.1 {tiling.across + 0.2} {tiling.down * 1.4 + 0.2}" aria-hidden="true">
          {#each plates, other}
            <rect
              x={other % tiling.across}
              y={Math.floor(other / tiling.across) * 1.4}
              width="1"
              height="1.4"
              fill={other === index ? '#000' : 'none'}
            />
          {/each}
        </svg>
      {/if}
    </figcaption>
    <img alt="Sheet {index + 1} of the map" style:width="{width}px" style:height="{height}px" {@attach showing(png)} />
  </figure>
{/each}

<ul aria-label="Legend">
  {#each legend.terrains.toSorted(compareNames) as terrain (terrain)}<li><TerrainIcon {terrain} />{terrain}</li>{/each}
  {#each legend.features.toSorted(compareNames) as feature (feature)}<li>
      <TerrainIcon terrain="" {feature} />{feature}
    </li>{/each}
  {#each legend.networks as network (network.kind)}<li><PathIcon {network} />{network.kind}</li>{/each}
  {#if legend.regions}<li><i></i>edge of a region</li>{/if}
  {#each legend.marks as mark (mark.meaning)}<li><b><MarkIcon {mark} /></b>{mark.meaning}</li>{/each}
</ul>

<style>
  figure {
    break-inside: avoid;
  }

  figure + figure {
    break-before: column;
  }

  @media print {
    figure + figure {
      break-before: page;
    }
  }

  figcaption {
    display: flex;
    align-items: center;
    gap: 16px;
    padding-bottom: 8px;
    font: italic 14px var(--serif);
    white-space: nowrap;
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font: 600 24px var(--serif);
    text-overflow: ellipsis;
  }

  figcaption svg {
    width: auto;
    max-width: 120px;
    height: 36px;
  }

  rect {
    stroke: #000;
    stroke-width: 0.75;
    vector-effect: non-scaling-stroke;
  }

  img {
    display: block;
    margin-inline: auto;
  }

  ul {
    --ink: #000;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 3px 8px;
    padding-top: 12px;
    font: 14px / 1.1 var(--serif);
    overflow-wrap: anywhere;
    break-inside: avoid;
    print-color-adjust: exact;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  i,
  b {
    display: flex;
    flex: none;
    justify-content: center;
    width: 1.5em;
  }

  i {
    border-top: 3px dotted #7c3f58;
  }
</style>
