<script lang="ts">
  import { isSettled, MOST_BATCHES, pooled, wordAverage, wordChance } from '../../shared/chances.ts';
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { ActionChances } from '../../shared/views/chances.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { staleness } from '../backend/staleness.svelte.ts';

  type Move = InputOf<'chances.now'>;
  let { move }: { move: Move } = $props();
  const backend = useBackend();

  /** Lets the result of a roll reach the screen first, and a quick run of clicks go by. */
  const PAUSE_MS = 40;

  /** Svelte trims a plain one from the end of a block. */
  const SPACE = ' ';

  let shown = $state.raw<ActionChances | null>(null);
  let stale = $state(true);
  const changes = staleness('chances.now');
  const request = $derived(JSON.stringify(move));
  const exact = $derived(shown?.trials === null);

  $effect(() => {
    changes();
    const asked = JSON.parse(request) as Move;
    let outdated = false;
    let timer = setTimeout(() => void work(0), PAUSE_MS);
    stale = true;

    // An estimate comes in short batches, between which a roll can go ahead.
    async function work(batch: number): Promise<void> {
      const outcome = await backend.read('chances.now', { ...asked, batch });
      if (outdated) return;
      // What is wrong with a move is told when it is taken.
      const found = outcome.kind === 'done' ? outcome.result : null;
      if (batch === 0) shown = found;
      else if (shown && found) shown = pooled(shown, found);
      stale = false;
      if (shown && !isSettled(shown) && batch < MOST_BATCHES) timer = setTimeout(() => void work(batch + 1), PAUSE_MS);
    }

    return () => {
      outdated = true;
      clearTimeout(timer);
    };
  });
</script>

<div class={{ stale }} role="group" aria-label="Chances" aria-busy={stale}>
  {#if shown}
    <p>
      {#if shown.trials !== null}
        <span class="estimate" title="Too many ways to count: tried {shown.trials.toLocaleString('en')} times instead.">
          Estimate
        </span>
      {/if}
      {#each shown.chances as { label, p }, at (at)}
        <span class="figure">{label} <strong>{wordChance(p, exact)}</strong></span>{SPACE}
      {/each}
      {#each shown.averages as { label, mean }, at (at)}
        <span class="figure"><strong>{wordAverage(mean)}</strong> {label} on average</span>{SPACE}
      {/each}
    </p>
  {/if}
</div>

<style>
  div {
    min-height: 1lh;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  /* Dimmed only if the new figures are slow to come. */
  .stale {
    opacity: 0.45;
    transition: opacity 0.1s 0.2s;
  }

  p {
    text-align: center;
    text-wrap: balance;
  }

  .figure {
    display: inline-block;
  }

  .figure:not(:last-child)::after {
    content: ' ·' / ',';
  }

  strong {
    color: var(--ink);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
  }

  .estimate {
    margin-right: var(--gap-xs);
    padding: 0 0.4rem;
    border: 1px dashed var(--rule-strong);
    border-radius: 1rem;
    font-style: italic;
  }
</style>
