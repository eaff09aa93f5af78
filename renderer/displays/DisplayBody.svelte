<script lang="ts">
  import type { Display } from '../../shared/display.ts';
  import DieFace from '../ui/DieFace.svelte';
  import Bands from './Bands.svelte';
  import BodyDiagram from './BodyDiagram.svelte';
  import Ladder from './Ladder.svelte';
  import Shortcuts from './Shortcuts.svelte';

  /** What a display shows, without its heading. `onPaper` adds the room that a list leaves to write in. */
  let { display, onPaper = false }: { display: Display; onPaper?: boolean } = $props();

  const MOST_BOXES = 60;
</script>

{#if display.kind === 'facts'}
  <dl>
    {#each display.facts as { label, value, because }, index (index)}
      <div>
        <dt>{label}</dt>
        <dd>
          <strong>{value}</strong>{#if because}<span class="aside">&nbsp;{because}</span>{/if}
        </dd>
      </div>
    {/each}
  </dl>
{:else if display.kind === 'list'}
  <ul>
    {#each display.entries as { text, note, buttons }, index (index)}
      <li class="row">
        <span class="grow">
          {text}
          {#if note}<span class="aside">{note}</span>{/if}
        </span>
        <Shortcuts {buttons} />
      </li>
    {:else}
      {#if !onPaper}<li class="aside">None.</li>{/if}
    {/each}
    {#each { length: onPaper ? Math.max(0, (display.room ?? 0) - display.entries.length) : 0 }}<li
        class="room"
      ></li>{/each}
  </ul>
{:else if display.kind === 'boxes'}
  <p class="marks">
    <strong>{display.filled} / {display.of}</strong>
    {#each { length: display.of > MOST_BOXES ? 0 : Math.max(0, display.of) }, index}
      <svg class="box" viewBox="0 0 10 16" aria-hidden="true">
        <rect class={{ filled: index < display.filled }} x="0.5" y="0.5" width="9" height="15" rx="2.5" />
      </svg>
    {/each}
  </p>
{:else if display.kind === 'pool'}
  <p class="marks pool">
    {#each display.dice as { die, face, spent }, index (index)}
      <DieFace {die} {face} struck={spent} />
    {:else}
      <span class="aside">None.</span>
    {/each}
  </p>
{:else if display.kind === 'body'}
  <BodyDiagram parts={display.parts} />
{:else if display.kind === 'ladder'}
  <Ladder {display} />
{:else}
  <Bands {display} />
{/if}

<style>
  dl,
  .marks {
    display: flex;
    flex-wrap: wrap;
  }

  dl {
    gap: 0.1rem var(--gap-l);
  }

  dl div {
    display: flex;
    gap: 0.35rem;
  }

  dt {
    flex: none;
    color: var(--ink-soft);
  }

  strong {
    font-weight: 650;
  }

  .room {
    height: 22px;
    border-bottom: 1px solid var(--rule);
  }

  .marks {
    align-items: center;
    gap: 3px;
  }

  .marks strong {
    margin-right: var(--gap-xs);
  }

  .pool {
    font-size: 1.15rem;
  }

  .box {
    width: 10px;
    height: 16px;
    fill: none;
    stroke: var(--rule-strong);
  }

  .filled {
    fill: var(--accent);
  }
</style>
