<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import ProgressDial from './ProgressDial.svelte';

  const clock = live('clock.view', () => ({}));
  const clocks = $derived(clock.value?.progress ?? []);
</script>

{#if clocks.length > 0}
  <section class="scroll" aria-label="Progress clocks">
    {#each clocks as progress (progress.id)}
      <div class="row">
        <ProgressDial {progress} />
        <p class="grow" title={progress.name}>
          <span class="clip">{progress.name}</span>
          <span class="aside">{progress.filled} of {progress.segments}{progress.hidden ? ', secret' : ''}</span>
        </p>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--gap-xs) var(--gap-s);
    max-height: 6.5rem;
    padding: var(--gap-s) var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  span {
    display: block;
    line-height: 1.2;
  }

  .clip {
    font-family: var(--serif);
    font-weight: 600;
  }
</style>
