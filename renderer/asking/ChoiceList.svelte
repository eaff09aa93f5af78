<script lang="ts">
  import type { Choice } from '../../shared/ruleset.ts';
  import { chordOf } from '../keys/chords.ts';

  /** `first` has the focus, so that Enter takes it. */
  type Props = { options: Choice[]; first?: string; onpick: (id: string) => void };
  let { options, first, onpick }: Props = $props();

  const DIGITS = 9;

  /** Arrows move among the options, and a digit takes one. */
  function steer(event: KeyboardEvent & { currentTarget: HTMLElement }, at: number): void {
    const chord = chordOf(event);
    const step = { ArrowDown: 1, ArrowUp: -1 }[chord];
    const numbered = /^[1-9]$/.test(chord) && !event.repeat ? options[Number(chord) - 1] : undefined;
    if (numbered) onpick(numbered.id);
    else if (step)
      [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])]
        .at((at + step) % options.length)
        ?.focus();
    else return;
    event.preventDefault();
  }
</script>

<div>
  {#each options as { id, label, text }, at (id)}
    <button
      data-first={id === first || undefined}
      aria-keyshortcuts={at < DIGITS ? String(at + 1) : undefined}
      onclick={() => onpick(id)}
      onkeydown={(event) => steer(event, at)}
      {@attach (button) => (id === first ? button.focus() : undefined)}
    >
      <strong>{label}</strong>
      {#if text}<span class="aside">{text}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div,
  button {
    display: grid;
  }

  div {
    gap: var(--gap-xs);
  }

  button {
    position: relative;
    padding: 0.4rem 2rem 0.4rem var(--gap-m);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    text-align: left;
  }

  button:hover,
  button:focus {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  button::after {
    position: absolute;
    top: 0.4rem;
    right: var(--gap-m);
    color: var(--ink-soft);
    content: attr(aria-keyshortcuts) / '';
  }

  strong {
    font-weight: 600;
  }
</style>
