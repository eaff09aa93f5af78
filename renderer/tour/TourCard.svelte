<script lang="ts">
  import KeyCaps from '../keys/KeyCaps.svelte';
  import Button from '../ui/Button.svelte';
  import { placeBeside, type Box } from './placing.ts';
  import { STOPS } from './stops.ts';

  let { onclose }: { onclose: () => void } = $props();
  const LOOK_EVERY_MS = 150;
  const NOWHERE: Box = { left: 0, top: 0, width: 0, height: 0 };

  let at = $state(0);
  let target = $state.raw(NOWHERE);
  const card = $state({ width: 0, height: 0 });
  const room = $state({ width: 0, height: 0 });
  const stop = $derived(STOPS[at]);
  const isLast = $derived(at === STOPS.length - 1);
  const place = $derived(placeBeside(target, card, room));

  // The GM may play on under the tour, so what it points at can come, go or move.
  $effect(() => {
    const selectors = stop?.at ?? [];
    let wasShown = false;
    function look(): void {
      const [found] = selectors.flatMap((selector) => document.querySelector(selector) ?? []);
      // To the top, which leaves room for the card. Only once, so that the GM can scroll away.
      if (found && !wasShown) {
        found.scrollIntoView({ block: 'start' });
        wasShown = true;
      }
      target = (found ?? document.querySelector('main'))?.getBoundingClientRect() ?? NOWHERE;
    }
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });

  function takeFocus(element: HTMLElement): () => void {
    const opener = document.activeElement;
    element.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      const isLost = document.activeElement === document.body || element.contains(document.activeElement);
      if (isLost && opener instanceof HTMLElement) opener.focus();
    };
  }

  function goBack({ currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    at -= 1;
    // The first card has no Back to hold the focus.
    if (at === 0) currentTarget.parentElement?.querySelector<HTMLElement>('[data-first]')?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.defaultPrevented && !document.querySelector('dialog[open]')) onclose();
  }
</script>

<svelte:window {onkeydown} bind:innerWidth={room.width} bind:innerHeight={room.height} />

<div
  class="ring"
  style:left="{target.left}px"
  style:top="{target.top}px"
  style:width="{target.width}px"
  style:height="{target.height}px"
></div>
<section
  class="stack"
  aria-label="Tour"
  style:left="{place.left}px"
  style:top="{place.top}px"
  bind:offsetWidth={card.width}
  bind:offsetHeight={card.height}
  {@attach takeFocus}
>
  <div class="words stack" aria-live="polite" aria-atomic="true" id="tour-words">
    <span class="caption">The loop · {at + 1} of {STOPS.length}</span>
    <h2>{stop?.title}</h2>
    <p class="read-aloud">{stop?.text}</p>
    {#each stop?.keys ?? [] as [chord, does] (chord)}<p class="row"><KeyCaps {chord} />{does}</p>{/each}
  </div>
  <div class="row wrap">
    {#if !isLast}<Button look="quiet" onclick={onclose}>Skip the tour</Button>{/if}
    <span class="grow"></span>
    {#if at > 0}<Button onclick={goBack}>Back</Button>{/if}
    <Button look="primary" data-first aria-describedby="tour-words" onclick={() => (isLast ? onclose() : (at += 1))}>
      {isLast ? 'Play' : 'Next'}
    </Button>
  </div>
</section>

<style>
  .ring,
  section {
    position: fixed;
    z-index: 9;
  }

  .ring {
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    box-shadow: 0 0 0 100vmax #0005;
    pointer-events: none;
  }

  section {
    width: min(22rem, 100vw - 28px);
    max-height: calc(100vh - 28px);
    padding: var(--gap-l);
    overflow-y: auto;
    border: 1px solid var(--rule-strong);
    border-radius: calc(var(--radius) * 2);
    background: var(--page);
    box-shadow: var(--shadow);
  }

  .words {
    gap: var(--gap-xs);
  }

  @media print {
    .ring,
    section {
      display: none;
    }
  }
</style>
