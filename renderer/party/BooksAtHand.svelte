<script lang="ts">
  import Later from '../shell/Later.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { PARTY_PAGES } from './pages.ts';

  const screens = useScreens();
</script>

<div class="hand row wrap" role="group" aria-label="The party’s books">
  <span class="caption" aria-hidden="true">Party</span>
  {#each PARTY_PAGES.slice(1) as { id, label, icon } (id)}
    <Button look="quiet" small {icon} {label} onclick={() => screens.openBooks(id)} />
  {/each}
</div>

{#if screens.books.overRun}
  <Dialog title="The party’s books" width="76rem" live onclose={() => (screens.books.overRun = false)}>
    <div class="pages"><Later>{#snippet children({ Party })}<Party />{/snippet}</Later></div>
  </Dialog>
{/if}

<style>
  .hand {
    flex: none;
    gap: 0 var(--gap-xs);
    padding: 0.1rem var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  .caption {
    flex: auto;
  }

  .pages {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: calc(100vh - 6.5rem);
    margin: calc(-1 * var(--gap-s)) calc(-1 * var(--gap-xl)) calc(-1 * var(--gap-xl));
    border-top: 1px solid var(--rule);
  }

  :global([data-narrow]) .pages {
    height: auto;
  }
</style>
