<script lang="ts">
  import type { Choice } from '../../shared/ruleset.ts';

  /** `first` has the focus, so that Enter takes it. */
  type Props = { options: Choice[]; first?: string; onpick: (id: string) => void };
  let { options, first, onpick }: Props = $props();
</script>

<div>
  {#each options as { id, label, text } (id)}
    <button
      data-first={id === first || undefined}
      onclick={() => onpick(id)}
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
    padding: 0.4rem var(--gap-m);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    text-align: left;
  }

  button:hover,
  button:focus {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  strong {
    font-weight: 600;
  }
</style>
