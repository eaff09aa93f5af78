<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Path } from '../../../shared/rulefile/findings.ts';
  import Shared from './Shared.svelte';

  /** A caption and its control. A `wide` one has the caption above. */
  type Props = { label: string; path?: Path; help?: string; wide?: boolean; children: Snippet };
  let { label, path, help, wide = false, children }: Props = $props();
</script>

<div
  class={['pair', { wide }]}
  data-key={path?.at(-1)}
  role={wide ? 'group' : undefined}
  aria-label={wide ? label : undefined}
>
  <span class="label" title={help}>{label}</span>
  <div class="control">
    {@render children()}
    {#if path}<Shared {path} />{/if}
  </div>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    gap: 0 var(--gap-s);
  }

  .label {
    padding-top: 0.25rem;
    color: var(--ink-soft);
    font: italic 0.975rem / 1.2 var(--serif);
  }

  .wide {
    grid-template-columns: minmax(0, 1fr);
  }

  .wide > .label {
    padding-bottom: 0.15rem;
    color: var(--accent);
    font-weight: 600;
  }
</style>
