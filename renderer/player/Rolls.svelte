<script lang="ts">
  import type { PlayerRoll } from '../../shared/views/player.ts';
  import DieFace from '../ui/DieFace.svelte';

  let { rolls }: { rolls: PlayerRoll[] } = $props();

  const MOST = { rolls: 6, throws: 4, dice: 10 };
  const newestFirst = $derived(rolls.slice(-MOST.rolls).toReversed());
</script>

<section aria-label="Rolls" aria-live="polite">
  <ol>
    {#each newestFirst as { id, who, action, target, throws } (id)}
      <li>
        {#if who || action}
          <p class="deed"><strong>{who}</strong>{who && action && ' · '}{action}{target && ` → ${target}`}</p>
        {/if}
        {#each throws.slice(0, MOST.throws) as one, index (index)}
          {const caption = $derived([one.who !== who && one.who, one.caption].filter(Boolean).join(': '))}
          <div class="throw">
            <p class="dice">
              {#each one.dice.slice(0, MOST.dice) as { die, face, left, counts, exploded }, place (place)}
                <DieFace {die} {face} struck={left !== undefined} lit={counts === 1 || exploded} />
              {/each}
              {#if one.dice.length > MOST.dice}<span>and {one.dice.length - MOST.dice} more</span>{/if}
              <span>
                {caption}{caption && one.verdict && ' ·'}
                {#if one.verdict}<em>{one.verdict}</em>{/if}
              </span>
            </p>
            <strong class="total">{one.total}</strong>
          </div>
        {/each}
        {#if throws.length > MOST.throws}<p class="more">and {throws.length - MOST.throws} more</p>{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
  }

  /* A roll with no room wraps into a column out of sight, so none is cut in half. */
  ol {
    display: flex;
    flex-flow: column wrap;
    gap: 0.4em 2em;
    height: 100%;
    overflow: clip;
  }

  li {
    width: 100%;
    padding: 0.3em 0.6em;
    border: 0.05em solid var(--rule);
    border-radius: 0.25em;
    color: var(--ink-soft);
  }

  li:first-child {
    border-color: var(--accent);
    background: var(--page);
    color: var(--ink);
    animation: land 300ms ease-out;
  }

  .deed {
    max-height: 2lh;
    overflow: hidden;
    font-size: 0.85em;
  }

  .throw {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding-block: 0.1em;
  }

  .dice {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15em 0.2em;
    min-width: 0;
  }

  .dice span,
  .more {
    padding-left: 0.2em;
    color: var(--ink-soft);
    font-size: 0.75em;
  }

  em {
    color: var(--ink);
    font-weight: 600;
  }

  .total {
    font-size: 1.5em;
    line-height: 1;
  }

  li:first-child .total {
    color: var(--accent);
    font-size: 1.9em;
  }

  @keyframes land {
    from {
      translate: 0 -0.6em;
    }
  }
</style>
