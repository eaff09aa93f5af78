<script lang="ts">
  import { wordSteps } from '../../shared/log/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { id, lineCount }: { id: number; lineCount: number } = $props();

  const PAGE = 300;
  let lines = $state(PAGE);
  const log = live('session.log', () => ({ id, lines }));
  const entries = $derived(log.value ?? []);
</script>

<ol aria-label="The session’s log">
  {#each entries as { id, kind, text, steps, secret, when }, at (id)}
    <li>
      <span class="aside">{when === entries[at - 1]?.when ? '' : when}</span>
      <span>
        {#if secret}<span class="caption">Secret</span>{/if}
        <span class={{ heading: kind === 'heading', fall: kind === 'fall' }}>{text}</span>
        <span class="aside">{wordSteps(steps)}</span>
      </span>
    </li>
  {/each}
</ol>
{#if lineCount > lines}<Button look="quiet" small onclick={() => (lines += PAGE)}>Show later lines</Button>{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr);
    gap: var(--gap-m);
    align-items: baseline;
    padding: 0.1rem 0;
    overflow-wrap: anywhere;
  }

  .heading {
    font: 650 var(--text-l) var(--serif);
  }

  .fall {
    color: var(--harm);
  }
</style>
