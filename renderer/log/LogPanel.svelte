<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import LogEntryLine from './LogEntryLine.svelte';

  const PAGE = 100;
  const backend = useBackend();
  let lines = $state(PAGE);
  const log = live('log.view', () => ({ lines }));
  const entries = $derived(log.value?.entries ?? []);
  const newest = $derived(entries.at(-1)?.id);
  const rolled = $derived(entries.some(({ latest, steps }) => latest && steps.some(({ kind }) => kind === 'roll')));

  let scroller = $state<HTMLElement>();
  $effect(() => {
    if (newest !== undefined) scroller?.scrollTo({ top: 0 });
  });
</script>

<!-- Laid out from the bottom up, so that the newest line stays in view as lines open and close. -->
<section class="scroll" aria-label="Log" bind:this={scroller}>
  <div>
    {#if log.value?.more}<Button look="quiet" small onclick={() => (lines += PAGE)}>Show earlier lines</Button>{/if}
    <ol>
      {#each entries as entry (entry.id)}
        <LogEntryLine {entry} fresh={entry.latest || entry.id === newest} />
      {/each}
    </ol>
    {#if rolled}
      <p class="row aside">
        <span class="grow">Click an underlined number to overrule it.</span>
        <Button look="quiet" small icon={RefreshCw} onclick={() => backend.run('history.rollAgain', {})}>
          Roll again
        </Button>
      </p>
    {:else if entries.length < 2}
      <p class="aside blank">All that happens is written here, and each line opens into its sum.</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: var(--gap-s) var(--gap-m);
  }

  div {
    margin-bottom: auto;
  }

  p {
    gap: 0;
    margin-top: var(--gap-xs);
    font-size: var(--text-xs);
  }

  .blank {
    padding: var(--gap-l);
    font: italic var(--text-m) var(--serif);
    text-align: center;
  }
</style>
