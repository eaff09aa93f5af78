<script lang="ts">
  import type { CheckView } from '../../shared/views/encounters.ts';
  import type { HereView } from '../../shared/views/run.ts';
  import CheckReasons from '../encounters/CheckReasons.svelte';
  import { chanceWords } from '../tables/typed.ts';
  import DieFace from '../ui/DieFace.svelte';
  import Popover from '../ui/Popover.svelte';

  let { check, checked }: { check: CheckView; checked: HereView['checked'] } = $props();
  /** The time of day may have changed the chance since the die fell. */
  const rolledAt = $derived(checked?.chance ?? check.chance);
</script>

{#if check.forced || check.covering.length > 0}
  <div class="row line">
    {#if check.forced && !checked}
      <span class="grow">An encounter on every visit</span>
    {:else}
      <Popover label="Why this check">
        {#snippet trigger(props)}
          <button {...props} type="button" class="grow clip" title="Which rules apply here, and why">
            {#if check.chance}
              Encounters <strong>{chanceWords(check.chance)}</strong>
              <span class="aside">({check.chance.from})</span>
            {:else}
              No encounters at this time of day
            {/if}
          </button>
        {/snippet}
        <CheckReasons {check} />
      </Popover>
      {#if checked && rolledAt}
        <span class="row" title="Rolled at {chanceWords(rolledAt)} ({rolledAt.from})">
          {#if !check.chance || chanceWords(rolledAt) !== chanceWords(check.chance)}
            <span class="aside clip">was {chanceWords(rolledAt)}</span>
          {/if}
          <DieFace die={rolledAt.of} face={checked.total} lit={checked.met} />
          <strong>{checked.met ? 'Something comes' : 'All quiet'}</strong>
        </span>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .line {
    flex: none;
    min-height: 2rem;
    border-block: 1px solid var(--rule);
    font-size: var(--text-s);
  }

  button {
    text-align: left;
  }

  button .aside {
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }

  button:hover .aside {
    color: var(--accent);
  }

  strong {
    font-weight: 650;
    white-space: nowrap;
  }
</style>
