<script lang="ts">
  import { tick } from 'svelte';
  import { keepInView } from '../../ui/in-view.ts';
  import type { Suggest } from './suggest.ts';

  /** One line of the file, which wraps as it grows and suggests names. It commits on Enter or on leaving. */
  type Props = {
    value: string;
    label: string;
    placeholder?: string;
    look?: 'prose' | 'formula' | 'title';
    invalid?: boolean;
    suggest?: Suggest;
    /** A suggestion is the whole answer: the list opens at once, and picking commits. */
    whole?: boolean;
    /** Gives the reason where the text is refused. */
    oncommit: (text: string) => string | void;
  };
  let { value, label, placeholder, look = 'prose', invalid, suggest, whole = false, oncommit }: Props = $props();
  const id = $props.id();

  // Through a derived, so that a change elsewhere in the file leaves half-typed words alone.
  const saved = $derived(value);
  let draft = $derived(saved);
  let refusal = $state('');
  let box = $state<HTMLTextAreaElement>();
  /** What stands before the caret, while suggestions are wanted. */
  let typed = $state<string | null>(null);
  let active = $state(-1);
  const offer = $derived(typed === null ? undefined : suggest?.(typed));
  const options = $derived(offer?.options ?? []);
  /** Enter and then leaving commit once, even if the file is slow to follow. */
  let isDirty = false;

  function commit(): void {
    typed = null;
    if (!isDirty) return;
    isDirty = false;
    const text = draft.trim();
    refusal = (text !== saved && oncommit(text)) || '';
    if (!refusal) draft = saved;
  }

  function oninput(): void {
    isDirty = true;
    typed = box?.value.slice(0, box.selectionStart) ?? null;
    // Enter takes the first only where it would finish a name that is begun.
    const begun = typed?.slice(offer?.from).toLowerCase() ?? '';
    const isFinished = options.some(({ text }) => text.toLowerCase() === begun);
    active = whole || isFinished || typed?.endsWith('.') ? -1 : 0;
  }

  async function pick(text: string): Promise<void> {
    const before = whole ? text : draft.slice(0, offer?.from) + text;
    draft = whole ? text : before + draft.slice(typed?.length).replace(/^\w+/, '');
    isDirty = true;
    typed = null;
    if (whole) return commit();
    await tick();
    box?.setSelectionRange(before.length, before.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const chosen = options[active];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by && options.length > 0) active = (Math.max(active, -by) + by + options.length) % options.length;
    else if (chosen && (event.key === 'Enter' || event.key === 'Tab')) void pick(chosen.text);
    else if (event.key === 'Enter') commit();
    else if (event.key === 'Escape' && options.length > 0) typed = null;
    else if (event.key === 'Escape' && draft !== saved) [draft, refusal, isDirty] = [saved, '', false];
    else {
      if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) typed = null;
      return;
    }
    event.preventDefault();
  }

  function open(): void {
    [typed, active] = [whole ? '' : null, -1];
  }
</script>

<div class={['line', look]} style:anchor-name="--{id}">
  <textarea
    bind:this={box}
    bind:value={draft}
    rows="1"
    spellcheck={look === 'prose'}
    {placeholder}
    aria-label={label}
    aria-invalid={invalid || (refusal !== '' && draft !== saved)}
    aria-autocomplete={suggest && 'list'}
    aria-controls={options.length > 0 ? id : undefined}
    aria-activedescendant={options[active] && `${id}-${active}`}
    {oninput}
    {onkeydown}
    onfocus={open}
    onclick={open}
    onblur={commit}></textarea>
  {#if options.length > 0}
    <ul
      {id}
      class="floating"
      role="listbox"
      aria-label="Suggestions"
      style:position-anchor="--{id}"
      onmousedown={(event) => event.preventDefault()}
      tabindex="-1"
    >
      {#each options as option, at (option.text)}
        <!-- svelte-ignore a11y_click_events_have_key_events (the keys are heard by the box) -->
        <li
          id="{id}-{at}"
          class="pickable"
          role="option"
          aria-selected={at === active}
          onclick={() => pick(option.text)}
          {@attach at === active && keepInView}
        >
          <b>{option.text}</b> <span class="aside clip">{option.label}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if refusal && draft !== saved}<p class="aside" role="alert">{refusal}</p>{/if}
</div>

<style>
  .line {
    min-width: 0;
    max-width: 100%;
  }

  textarea {
    display: block;
    min-width: var(--least, 100%);
    max-width: 100%;
    field-sizing: content;
    resize: none;
  }

  .formula textarea {
    font-weight: 550;
  }

  .formula textarea::placeholder {
    font-weight: 400;
  }

  .title textarea {
    font: 600 var(--text-l) / 1.2 var(--serif);
  }

  ul {
    position: fixed;
    z-index: 10;
    max-width: 22rem;
    max-height: 13rem;
    margin-block: 3px;
    padding: var(--gap-xs);
    overflow-y: auto;
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
  }

  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--gap-l);
    padding: 0.15rem var(--gap-s);
    white-space: nowrap;
    cursor: pointer;
  }

  b {
    font-weight: 600;
  }

  p {
    color: var(--harm);
  }
</style>
