<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { monogram, portraitAddress } from './portraits.ts';

  /** A picture in an arched frame, or else the initials. It is 4 em wide. */
  let { name, imageId }: { name: string; imageId: number | null | undefined } = $props();
  const backend = useBackend();
  const shown = $derived(imageId);
  const address = $derived(shown ? portraitAddress(backend, shown) : null);
</script>

<span class="frame">
  {#await address then src}
    {#if src}
      <img {src} alt="Portrait of {name}" draggable="false" />
    {:else}
      <span class="initials" data-initials={monogram(name)} aria-hidden="true"></span>
    {/if}
  {/await}
</span>

<style>
  .frame {
    display: flex;
    flex: none;
    width: 4em;
    height: 4.8em;
    border: 1px solid var(--rule-strong);
    border-radius: 2em 2em 0.2em 0.2em;
    background: radial-gradient(circle at 50% 35%, var(--raised), var(--ground));
  }

  img {
    width: 100%;
    border-radius: inherit;
    object-fit: cover;
    object-position: 50% 20%;
    background: var(--behind-picture);
  }

  .initials {
    display: grid;
    flex: 1;
    min-width: 0;
    place-content: center;
    margin: 0.16em;
    padding-top: 0.4em;
    border: 1px solid var(--rule);
    border-radius: inherit;
    color: var(--portrait-ink, var(--accent));
  }

  /* As an ornament, so that it is never read or copied with the name beside it. */
  .initials::before {
    content: attr(data-initials);
    font: 600 1.7em / 1 var(--serif);
    font-variant-numeric: lining-nums;
  }
</style>
