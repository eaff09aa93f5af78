<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { LogLine } from '../../shared/log/steps.ts';
  import type { LogEntry } from '../../shared/views/run.ts';
  import Sum from './Sum.svelte';

  /** `fresh` lines start open. */
  type Props = { entry: LogLine & Partial<LogEntry>; fresh: boolean };
  let { entry, fresh }: Props = $props();
  let toggled = $state<boolean | null>(null);
  const open = $derived(toggled ?? fresh);
</script>

{#snippet text()}
  <span class="text grow">{entry.text}</span>
  {#if entry.secret}<EyeOff aria-label="Secret" />{/if}
{/snippet}

<li class={[entry.kind, { fresh }]} title={entry.when}>
  {#if entry.kind === 'heading' && entry.steps.length === 0}
    <h3>{entry.text}</h3>
  {:else if entry.steps.length === 0}
    <p class="head bare">{@render text()}</p>
  {:else}
    <button class="head" aria-expanded={open} onclick={() => (toggled = !open)}>
      <ChevronRight />{@render text()}
    </button>
    {#if open}<div class="steps"><Sum steps={entry.steps} overrulable={entry.latest} /></div>{/if}
  {/if}
</li>

<style>
  li {
    --indent: 1.2rem;
    padding: 0.15rem 0;
    overflow-wrap: anywhere;
  }

  .head {
    display: flex;
    gap: 0.25rem;
    width: 100%;
    color: var(--ink-soft);
    text-align: left;
  }

  .fresh .head,
  button:hover {
    color: var(--ink);
  }

  .text {
    white-space: pre-line;
  }

  .head > :global(svg) {
    margin-top: 0.15em;
    color: var(--ink-faint);
  }

  [aria-expanded='true'] > :global(svg:first-child) {
    rotate: 90deg;
  }

  .bare,
  .steps {
    padding-left: var(--indent);
  }

  .fall .text {
    color: var(--harm);
    font-weight: 600;
  }

  .event .text {
    color: var(--accent);
    font-weight: 600;
  }

  .edit .text {
    font-style: italic;
  }

  h3 {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    margin-top: var(--gap-xs);
    color: var(--accent);
    font-size: var(--text-m);
    text-align: center;
  }

  h3::before,
  h3::after {
    flex: 1;
    min-width: 1rem;
    border-top: 1px solid var(--rule);
    content: '';
  }
</style>
