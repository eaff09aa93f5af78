<script lang="ts">
  import type { Die } from '../../shared/dice.ts';

  /** A die drawn as one, at the size of the text around it. */
  type Props = { die: Die; face: number; struck?: boolean; lit?: boolean };
  let { die, face, struck = false, lit = false }: Props = $props();

  const SQUARE =
    'M5 1.5h14a3.5 3.5 0 0 1 3.5 3.5v14a3.5 3.5 0 0 1-3.5 3.5H5A3.5 3.5 0 0 1 1.5 19V5A3.5 3.5 0 0 1 5 1.5z';
  const ROUND = 'M12 1a11 11 0 1 0 .01 0z';
  const OUTLINES: Partial<Record<Die, string>> = {
    4: 'M12 1 23.5 22H.5z',
    6: SQUARE,
    F: SQUARE,
    8: 'M12 .5 23.5 12 12 23.5.5 12z',
    10: 'M12 .5 23.5 10.5V15L12 23.5.5 15v-4.5z',
    12: 'M12 .8 23.5 9.2 19.1 22.8H4.9L.5 9.2z',
    20: 'M12 .5 22.3 6.2v11.6L12 23.5 1.7 17.8V6.2z',
  };
  /** Places on a three-by-three grid, counted row by row. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  const pips = $derived(die === 6 ? PIPS[face - 1] : undefined);
  const mark = $derived(die === 'F' ? (['−', '', '+'][face + 1] ?? '') : String(face));
  const fontSize = $derived(mark.length > 2 ? 26 / mark.length : mark.length === 2 || die === 4 ? 11.5 : 14);
</script>

<svg
  class={{ struck, lit }}
  viewBox="0 0 24 24"
  role="img"
  aria-label="d{die} showing {face}{struck ? ', not counted' : ''}"
>
  <path class="body" d={OUTLINES[die] ?? ROUND} />
  {#if pips}
    {#each pips as place (place)}
      <circle cx={7 + (place % 3) * 5} cy={7 + Math.floor(place / 3) * 5} r="2" />
    {/each}
  {:else}
    <text x="12" y={die === 4 ? 15.5 : 12.3} font-size={fontSize}>{mark}</text>
  {/if}
  {#if struck}<path class="strike" d="M1 23 23 1" />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    overflow: visible;
    fill: #231b11;
    vertical-align: middle;
  }

  .body {
    fill: light-dark(#fffdf7, #e9dfca);
    stroke: light-dark(#5a4d3d, #e9dfca);
    stroke-linejoin: round;
  }

  .lit .body {
    fill: #e6b654;
  }

  text {
    font-family: var(--sans);
    font-weight: 700;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .struck {
    opacity: 0.5;
  }

  .strike {
    stroke: var(--harm);
    stroke-width: 2;
  }
</style>
