<script lang="ts">
  import { tick } from 'svelte';
  import { completed, openLink, type Offer } from './completion.ts';
  import type { Cursor } from './cursor.svelte.ts';
  import { press } from './keys.ts';

  /** Lies over the cursor's cell. Until the cell is opened it is unseen, with its text selected for typing over. */
  type Props = { cursor: Cursor; label: string; offer: (typed: string) => Offer[] };
  let { cursor, label, offer }: Props = $props();
  const id = $props.id();

  const PAUSE_MS = 1500;
  let box = $state<HTMLTextAreaElement>();
  let caret = $state(0);
  let chosen = $state(0);
  let dismissed = $state(false);

  const open = $derived(cursor.typed !== null);
  const link = $derived(dismissed || cursor.field === 'roll' ? null : openLink(cursor.typed ?? '', caret));
  const offers = $derived(link === null ? [] : offer(link));

  $effect(() => {
    if (!box || !cursor.isCalled()) return;
    box.focus({ preventScroll: true });
    box.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  $effect(() => {
    if (open) {
      if (!cursor.overtyped) box?.setSelectionRange(box.value.length, box.value.length);
    } else {
      void [cursor.text, cursor.calls];
      box?.setSelectionRange(0, box.value.length);
    }
  });

  // So that a crash, or a closed window, loses little.
  $effect(() => {
    if (cursor.typed === null || cursor.field === 'roll') return;
    const pause = setTimeout(() => cursor.keep(), PAUSE_MS);
    return () => clearTimeout(pause);
  });

  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    cursor.open(currentTarget.value, { overtyped: true });
    [caret, chosen, dismissed] = [currentTarget.selectionStart, 0, false];
  }

  async function accept(picked: Offer): Promise<void> {
    const next = completed(cursor.typed ?? '', caret, picked);
    cursor.open(next.text);
    caret = next.caret;
    await tick();
    box?.setSelectionRange(next.caret, next.caret);
  }

  function choose(key: string): boolean {
    const picked = offers[chosen];
    if (!picked) return false;
    if (key === 'Enter' || key === 'Tab') void accept(picked);
    else if (key === 'ArrowDown') chosen = (chosen + 1) % offers.length;
    else if (key === 'ArrowUp') chosen = (chosen + offers.length - 1) % offers.length;
    else if (key === 'Escape') dismissed = true;
    else return false;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter' && event.altKey && box) {
      if (open) box.setRangeText('\n', box.selectionStart, box.selectionEnd, 'end');
      cursor.open(box.value);
    } else if (!choose(event.key) && !press(cursor, event)) return;
    event.preventDefault();
  }

  function copy(event: ClipboardEvent): void {
    if (open) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', cursor.copy());
    if (event.type === 'cut') cursor.clear();
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (open || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    cursor.paste(text);
  }

  /** The list is fixed to the window, as the grid would cut it off. */
  function besideCell(list: HTMLElement): void {
    void [offers, cursor.typed];
    const { left, top, bottom } = box?.getBoundingClientRect() ?? new DOMRect();
    list.style.left = `${Math.min(left, innerWidth - list.offsetWidth)}px`;
    list.style.top = `${bottom + list.offsetHeight > innerHeight ? top - list.offsetHeight : bottom}px`;
  }
</script>

<textarea
  bind:this={box}
  class={{ open }}
  aria-label={label}
  aria-invalid={open && cursor.problem !== null}
  aria-controls={offers.length > 0 ? id : undefined}
  aria-activedescendant={offers.length > 0 ? `${id}-${chosen}` : undefined}
  data-own-undo={open || undefined}
  spellcheck={open}
  maxlength="100000"
  value={cursor.typed ?? cursor.text}
  {oninput}
  {onkeydown}
  {onpaste}
  oncopy={copy}
  oncut={copy}
  onselectionchange={() => (caret = box?.selectionStart ?? 0)}
  onblur={() => queueMicrotask(() => document.hasFocus() && box?.isConnected && cursor.close())}></textarea>
{#if offers.length > 0}
  <ul {id} class="floating" role="listbox" aria-label="Link to" {@attach besideCell}>
    {#each offers as one, at (at)}
      <li
        id="{id}-{at}"
        class="row"
        role="option"
        aria-selected={at === chosen}
        onmousedown={(event) => {
          event.preventDefault();
          void accept(one);
        }}
      >
        <span class="grow clip">{one.target}</span><span class="aside">{one.kind}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: inherit;
    overflow: hidden;
    border: 0;
    border-radius: 0;
    outline: none;
    text-align: inherit;
    resize: none;
  }

  textarea:not(.open) {
    opacity: 0;
    pointer-events: none;
  }

  ul {
    position: fixed;
    z-index: 10;
    width: 20rem;
    padding: var(--gap-xs);
    white-space: normal;
  }

  li {
    padding: 0.1rem var(--gap-s);
    border-radius: var(--radius);
    cursor: pointer;
  }

  li:hover,
  [aria-selected='true'] {
    background: var(--accent-wash);
  }

  .aside {
    font-family: var(--sans);
  }
</style>
