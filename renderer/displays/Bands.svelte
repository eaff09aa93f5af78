<script lang="ts">
  import type { Display } from '../../shared/display.ts';
  import Shortcuts from './Shortcuts.svelte';

  let { display }: { display: Extract<Display, { kind: 'bands' }> } = $props();
</script>

<ul>
  {#each display.bands as { label, count, note, buttons }, index (index)}
    <li class={{ some: count > 0 }} aria-label={label}>
      <span class="head"><strong>{count}</strong> <span class="clip">{label}</span></span>
      {#if note}<span class="note">{note}</span>{/if}
      <Shortcuts {buttons} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5rem, 1fr));
    gap: var(--gap-xs);
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    padding: 2px var(--gap-xs) var(--gap-xs);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    color: var(--ink-faint);
  }

  .some {
    border-color: var(--rule-strong);
    background: var(--raised);
    color: var(--ink);
  }

  .head {
    display: flex;
    align-items: baseline;
    gap: 0.3rem;
    max-width: 100%;
    font-size: var(--text-s);
  }

  strong {
    flex: none;
    font: 700 var(--text-xl) / 1.1 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .note {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.15;
    text-align: center;
  }
</style>
