<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Gavel from '@lucide/svelte/icons/gavel';
  import type { LogLine } from '../../shared/log/steps.ts';
  import type { LogEntry } from '../../shared/views/run.ts';
  import { noting } from '../rulings/noting.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Sum from './Sum.svelte';

  /** `fresh` lines start open. A ruling can be noted from one that is `ruleable`, while it is open. */
  type Props = { entry: LogLine & Partial<LogEntry>; fresh: boolean; ruleable?: boolean; amongMany?: boolean };
  let { entry, fresh, ruleable = false, amongMany = true }: Props = $props();
  let toggled = $state<boolean | null>(null);
  const open = $derived(toggled ?? fresh);
</script>

{#snippet text()}
  <span class="text grow">{entry.text}</span>
  {#if entry.secret}<EyeOff aria-label="Secret" />{/if}
{/snippet}

<li class={[entry.kind, { fresh, open, amongMany }]} title={entry.when} data-latest={entry.latest || undefined}>
  {#if entry.kind === 'heading' && entry.steps.length === 0}
    <h3>{entry.text}</h3>
  {:else if entry.steps.length === 0}
    <p class="head bare">{@render text()}</p>
  {:else}
    <button class="head" aria-expanded={open} onclick={() => (toggled = !open)}>
      {@render text()}
    </button>
    {#if open}
      <div class="steps">
        <div class="grow"><Sum steps={entry.steps} line={entry.overrulable && entry.id} /></div>
        {#if ruleable && entry.action}
          <Button
            look="quiet"
            small
            icon={Gavel}
            label="Note a ruling on this"
            onclick={() => (noting.draft = { action: entry.action, about: entry.text })}
          />
        {/if}
      </div>
    {/if}
  {/if}
</li>

<style>
  li {
    --indent: 1.2rem;
    padding: 0.15rem 0;
    overflow-wrap: anywhere;
  }

  /* Lines out of sight are not painted. In a short list, to find those would cost more than it saves. */
  .amongMany:not(.open, :focus-within) {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 1.3rem;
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

  /* Not an icon or a turned box, each of which adds to the cost of every frame. */
  button.head::before {
    --stroke: transparent calc(50% - 0.9px), var(--ink-faint) 50%, transparent calc(50% + 0.9px);
    flex: none;
    width: 0.3em;
    height: 0.6em;
    margin: 0.38em 0.37em 0 0.38em;
    background:
      linear-gradient(to top right, var(--stroke)) top / 100% 50% no-repeat,
      linear-gradient(to bottom right, var(--stroke)) bottom / 100% 50% no-repeat;
    content: '';
  }

  button.head[aria-expanded='true']::before {
    width: 0.6em;
    height: 0.3em;
    margin: 0.57em 0.3em 0 0.15em;
    background:
      linear-gradient(to top right, var(--stroke)) left / 50% 100% no-repeat,
      linear-gradient(to bottom right, var(--stroke)) right / 50% 100% no-repeat;
  }

  .bare,
  .steps {
    padding-left: var(--indent);
  }

  .steps {
    display: flex;
    align-items: flex-start;
  }

  .ruling .text {
    color: var(--ink);
    font: italic var(--text-l) / 1.25 var(--serif);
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
