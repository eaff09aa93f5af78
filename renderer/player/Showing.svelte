<script lang="ts">
  import type { PlayerShowing } from '../../shared/views/player.ts';
  import { fitPages } from './fitting.ts';
  import Passage from './Passage.svelte';

  let { showing }: { showing: PlayerShowing } = $props();
  const { title, text, picture } = $derived(showing);
  const hasText = $derived(text.length > 0);

  /** Long enough to read a full page. */
  const TURNS_AFTER_MS = 45_000;
  let naturalWidth = $state(0);
  let naturalHeight = $state(0);
  let pages = $state(1);
  let turns = $state(0);
  const page = $derived(turns % pages);

  $effect(() => {
    if (pages === 1) return;
    const turning = setInterval(() => (turns += 1), TURNS_AFTER_MS);
    return () => clearInterval(turning);
  });
</script>

<section class={{ plate: !hasText }} aria-label="Shown by the GM">
  {#if picture}
    <div class="picture" style:--ratio={naturalWidth / naturalHeight || 0}>
      <img src={picture} alt={title || 'A picture from the GM'} bind:naturalWidth bind:naturalHeight />
    </div>
  {/if}
  {#if hasText}
    <div class="leaf">
      <div class="pages" {@attach fitPages((count) => (pages = count))}>
        <div class="words" style:left="{-100 * page}%">
          {#if title}<h2>{title}</h2>{/if}
          <Passage {text} />
        </div>
      </div>
      {#if pages > 1}<p class="folio">Page {page + 1} of {pages}</p>{/if}
    </div>
  {:else if title}
    <h2>{title}</h2>
  {/if}
</section>

<style>
  section {
    display: flex;
    gap: 1em;
    animation: appear 400ms ease-out;
  }

  .picture {
    display: grid;
    flex: 0 0 42%;
    place-content: center;
    container-type: size;
  }

  /* No larger than the picture itself, as it has a pale backing for ink with no background. */
  img {
    width: min(100cqw, 100cqh * var(--ratio));
    background: var(--behind-picture);
  }

  .plate {
    flex-direction: column;
    justify-content: center;
    gap: 0.4em;
  }

  .plate .picture {
    flex: 1 1 0;
  }

  .plate h2 {
    font-size: 1.6em;
    text-align: center;
  }

  .plate h2:only-child {
    font-size: 2.6em;
  }

  .leaf {
    position: relative;
    flex: 1;
    min-width: 0;
    border: 0.14em double var(--rule-strong);
    border-radius: 0.25em;
    background: var(--page);
    padding: 1.1em max(1.3em, 50% - 17em) 1.3em;
  }

  .pages {
    height: 100%;
    overflow: hidden;
    column-fill: auto;
    column-gap: 0;
    column-width: 100vmax;
    line-height: 1.3;
  }

  .words {
    position: relative;
    min-height: 100%;
    padding-inline: 0.15em;
    align-content: center;
  }

  h2 {
    color: var(--accent);
  }

  .words h2 {
    margin-bottom: 0.35em;
    font-size: 1.3em;
  }

  .folio {
    position: absolute;
    right: 1em;
    bottom: 0.3em;
    color: var(--ink-soft);
    font-size: 0.7em;
    font-style: italic;
  }

  @keyframes appear {
    from {
      scale: 0.985;
    }
  }

  @container screen (orientation: portrait) {
    section {
      flex-direction: column;
    }

    .leaf {
      min-height: 0;
    }
  }
</style>
