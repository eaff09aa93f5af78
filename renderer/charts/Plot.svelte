<script lang="ts">
  import type { Snippet } from 'svelte';
  import { numeral } from '../../shared/words.ts';
  import { percent } from '../ui/format.ts';
  import { nearest, ticksAround, wholeTicksWithin, type Frame } from './scale.ts';
  import type { PlotProps, Point } from './series.ts';
  import Swatch from './Swatch.svelte';

  /** What histograms and curves share: axes, a legend, and the figures at the pointer or the arrow keys. */
  type Props = PlotProps & { shape: 'curve' | 'bar'; children: Snippet<[Frame]> };
  let {
    label,
    series,
    xLabel,
    yLabel,
    format,
    formatX = numeral,
    top,
    height,
    legend,
    shape,
    children,
  }: Props = $props();

  let rem = $state(16);
  /** Lengths are given for text at 100%, and grow with it. */
  const zoom = $derived((rem || 16) / 16);
  const above = $derived(8 * zoom);
  const below = $derived(22 * zoom);
  const right = $derived(12 * zoom);
  const letter = $derived(6.5 * zoom);

  let wide = $state(0);
  let tall = $state(0);
  let pointed = $state<number | null>(null);

  const word = $derived(format ?? percent);
  const points = $derived(series.flatMap((one) => one.points));
  const xs = $derived([...new Set(points.map(({ x }) => x))].sort((a, b) => a - b));
  const first = $derived(xs[0] ?? 0);
  const last = $derived(xs.at(-1) ?? 0);
  const at = $derived(pointed !== null && xs.includes(pointed) ? pointed : null);

  const yTicks = $derived(
    ticksAround(
      points.reduce((least, { y, low }) => Math.min(least, low ?? y), 0),
      top ?? points.reduce((most, { y, high }) => Math.max(most, high ?? y), 0),
      Math.min(6, Math.max(2, Math.floor(tall / (36 * zoom)))),
    ),
  );
  const left = $derived(12 * zoom + letter * Math.max(...yTicks.map((tick) => wordTick(tick).length)));
  const across = $derived(Math.max(1, wide - left - right));
  const margin = $derived(shape === 'bar' || first === last ? 0.5 : (last - first) / 50);
  const xTicks = $derived(
    wholeTicksWithin(
      first,
      last,
      across / (18 * zoom + letter * Math.max(formatX(first).length, formatX(last).length)),
    ),
  );

  const frame: Frame = $derived.by(() => {
    const step = across / (last - first + 2 * margin);
    const [bottom, summit] = [yTicks[0] ?? 0, yTicks.at(-1) ?? 1];
    return {
      step,
      x: (value) => left + (value - first + margin) * step,
      y: (value) => above + ((summit - value) / (summit - bottom)) * (tall - above - below),
    };
  });

  const readings = $derived(
    series.flatMap(({ label: name, points: own, look }, index) => {
      const point = own.find(({ x }) => x === (at ?? first));
      return point ? [{ name, look: look ?? index, text: word(point.y), interval: wordInterval(point) }] : [];
    }),
  );
  const heading = $derived(`${xLabel}: ${formatX(at ?? first)}`);

  /** A scale of slim chances needs more digits than `percent` gives. */
  function wordTick(tick: number): string {
    return format ? format(tick) : `${Number((tick * 100).toPrecision(6))}%`;
  }

  function wordInterval({ low, high }: Point): string {
    return low === undefined || high === undefined ? '' : `${word(low)} to ${word(high)}`;
  }

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const offset = event.clientX - event.currentTarget.getBoundingClientRect().left;
    pointed = nearest(xs, first - margin + (offset - left) / frame.step);
  }

  function move(event: KeyboardEvent): void {
    const index = xs.indexOf(at ?? first);
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: xs.length - 1,
    };
    const to = moves[event.key];
    if (to === undefined) return;
    event.preventDefault();
    pointed = xs[to] ?? pointed;
  }
</script>

<figure aria-label={label} class={{ fills: height === undefined }}>
  <div class="row wrap head">
    <span class="caption">{yLabel}</span>
    {#if legend ?? series.length > 1}
      <ul class="row wrap" aria-label="Key">
        {#each series as one, index (index)}
          <li class="row"><Swatch look={one.look ?? index} {shape} /><span class="clip">{one.label}</span></li>
        {/each}
      </ul>
    {/if}
  </div>
  <div
    class="plot"
    style:height={height === undefined ? null : `${height / 16}rem`}
    role="slider"
    tabindex="0"
    aria-label="Read the chart by {xLabel}"
    aria-valuemin={first}
    aria-valuemax={last}
    aria-valuenow={at ?? first}
    aria-valuetext="{heading}. {readings
      .map(({ name, text, interval }) => `${name} ${text} ${interval}`.trim())
      .join(', ')}"
    bind:clientWidth={wide}
    bind:clientHeight={tall}
    onpointermove={point}
    onpointerleave={() => (pointed = null)}
    onfocus={() => (pointed = at ?? first)}
    onblur={() => (pointed = null)}
    onkeydown={move}
  >
    <div class="rem" bind:clientWidth={rem}></div>
    {#if wide > 0}
      <svg width={wide} height={tall} aria-hidden="true">
        {#each yTicks as tick (tick)}
          <line class={{ base: tick === 0 }} x1={left} x2={wide - right} y1={frame.y(tick)} y2={frame.y(tick)} />
          <text x={left - 6 * zoom} y={frame.y(tick) + 4 * zoom} text-anchor="end">{wordTick(tick)}</text>
        {/each}
        {#each xTicks as tick (tick)}
          <line class="base" x1={frame.x(tick)} x2={frame.x(tick)} y1={tall - below} y2={tall - below + 4} />
          <text x={frame.x(tick)} y={tall - 5 * zoom} text-anchor="middle">{formatX(tick)}</text>
        {/each}
        {#if at !== null}<line class="base" x1={frame.x(at)} x2={frame.x(at)} y1={above} y2={tall - below} />{/if}
        {@render children(frame)}
      </svg>
      {#if at !== null}
        {const leftward = $derived(frame.x(at) > wide / 2)}
        <div class={['readout', { leftward }]} style:left="{frame.x(at)}px">
          <span class="caption">{heading}</span>
          {#each readings as { name, look, text, interval }, index (index)}
            <div class="row">
              <Swatch {look} {shape} />
              <span class="clip grow">{name}</span>
              <strong>{text}</strong>
              {#if interval}<span class="aside">{interval}</span>{/if}
            </div>
          {/each}
        </div>
      {/if}
    {/if}
  </div>
  <span class="caption foot">{xLabel}</span>
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-width: 0;
  }

  .fills,
  .fills .plot {
    flex: 1;
  }

  .fills .plot {
    min-height: 9rem;
  }

  .head {
    justify-content: space-between;
  }

  ul {
    gap: 0 var(--gap-l);
    min-width: 0;
    font-size: var(--text-s);
  }

  li {
    gap: 0.35rem;
    max-width: 18rem;
  }

  .plot {
    position: relative;
    border-radius: var(--radius);
  }

  .rem {
    position: absolute;
    width: 1rem;
  }

  svg {
    position: absolute;
    overflow: visible;
  }

  line {
    stroke: var(--rule);
    shape-rendering: crispedges;
  }

  .base {
    stroke: var(--rule-strong);
  }

  text {
    fill: var(--ink-faint);
    font-size: var(--text-xs);
  }

  .foot {
    text-align: center;
  }

  .readout {
    position: absolute;
    z-index: 1;
    top: 0;
    width: max-content;
    max-width: 22rem;
    padding: var(--gap-xs) var(--gap-s);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-s);
    white-space: nowrap;
    translate: var(--gap-m);
    pointer-events: none;
  }

  .readout .grow {
    flex: auto;
  }

  .leftward {
    translate: calc(-100% - var(--gap-m));
  }
</style>
