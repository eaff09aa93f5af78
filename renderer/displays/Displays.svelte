<script lang="ts">
  import type { Display } from '../../shared/display.ts';
  import DisplayBody from './DisplayBody.svelte';
  import Shortcuts from './Shortcuts.svelte';

  /** Side by side where there is room. */
  let { displays }: { displays: Display[] } = $props();
</script>

{#if displays.length > 0}
  <div class="displays">
    {#each displays as display, index (index)}
      <figure class={display.kind} aria-label={display.label}>
        <figcaption class="row wrap">
          <span class="caption">{display.label}</span><Shortcuts buttons={display.buttons} />
        </figcaption>
        <DisplayBody {display} />
      </figure>
    {/each}
  </div>
{/if}

<style>
  .displays {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap-s) var(--gap-xl);
  }

  figure {
    flex: 1 1 15rem;
    min-width: 0;
  }

  .bands,
  .ladder {
    flex-basis: 100%;
  }

  figcaption {
    justify-content: space-between;
    row-gap: 2px;
    margin-bottom: 3px;
  }
</style>
