<script lang="ts">
  import type { Step } from '../../shared/log/steps.ts';
  import { jointBefore, wordStep } from '../../shared/log/words.ts';
  import DieFace from '../ui/DieFace.svelte';
  import Popover from '../ui/Popover.svelte';
  import Overrule from './Overrule.svelte';

  /** Given the id of a log `line`, each roll, value and choice opens a form that replaces it. */
  let { steps, line }: { steps: Step[]; line?: number } = $props();

  const readings = $derived(new Set(steps.flatMap((step) => (step.kind === 'roll' && step.reading) || [])));

  /** What it is found by from the keyboard. */
  function nameOf(step: Step, index: number): string {
    if (step.kind === 'total' && !step.label) {
      const roll = steps.slice(0, index).findLast((earlier) => earlier.kind === 'roll');
      return `${roll ? `${roll.label}, in all` : 'In all'} ${wordStep(step)}`;
    }
    if (step.kind === 'roll') return `${step.label}: ${wordStep({ ...step, caption: undefined, shown: [] })}`;
    return wordStep(step);
  }

  const MOST_DICE_DRAWN = 40;
  /** Svelte trims a literal one from the end of a block. */
  const SPACE = ' ';
</script>

<!-- The drawn dice stand in for the written faces, except before a minus, which would read as part of the dice. -->
{#snippet worded(step: Step)}
  {#if step.kind === 'roll' && step.shown.length <= MOST_DICE_DRAWN}
    {#if step.caption}{step.caption}&nbsp;{/if}{#each step.shown as { die, face, left, counts, exploded }, index (index)}
      <DieFace {die} {face} struck={left !== undefined} lit={counts === 1 || exploded} />
    {/each}<span class="after-dice">
      {wordStep({ ...step, caption: undefined, shown: step.total < 0 ? step.shown : [] })}
    </span>
  {:else}
    {wordStep(step)}
  {/if}
{/snippet}

<div class="sum">
  {#each steps as step, index (index)}
    {const next = $derived(steps[index + 1])}
    {const mark = $derived(next ? jointBefore(next).trim() : '')}
    {const key = $derived('key' in step ? step.key : undefined)}
    {#if key !== undefined && line !== undefined}
      <Popover label="Overrule">
        {#snippet trigger(props)}
          <!-- To spread the props would be slower, and a blow may have twenty of these. -->
          <button
            aria-haspopup="dialog"
            aria-expanded={props['aria-expanded']}
            onclick={props.onclick}
            class={step.kind}
            title="Overrule this"
            data-overrule={nameOf(step, index)}
          >
            <span class="part">{@render worded(step)}</span>{#if mark}<span aria-hidden="true">{mark}</span>{/if}
          </button>
        {/snippet}
        {#snippet children(close)}<Overrule {step} {key} {line} ondone={close} />{/snippet}
      </Popover>
    {:else}
      <span class={step.kind}>{@render worded(step)}</span>{mark}
    {/if}{SPACE}
  {/each}
</div>
{#each readings as reading (reading)}<p class="aside">{reading}</p>{/each}

<style>
  .sum {
    color: var(--ink-soft);
    font-size: var(--text-s);
    line-height: 1.75;
  }

  .sum :global(svg) {
    margin: -2px 2px 0 0;
  }

  .after-dice {
    margin-left: 2px;
  }

  button {
    text-align: left;
  }

  .part {
    text-decoration: underline dotted color-mix(in srgb, var(--accent) 65%, transparent);
    text-decoration-skip-ink: none;
    text-underline-offset: 3px;
  }

  button:hover {
    color: var(--accent);
  }

  .total,
  .changed {
    color: var(--ink);
    font-weight: 600;
  }

  .skipped {
    font-style: italic;
  }

  p {
    font-style: italic;
  }
</style>
