<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Pages from './Pages.svelte';

  /** The pages, under a bar that says `what` is on how many. */
  let { what, children }: { what: string; children: Snippet } = $props();
  const backend = useBackend();
  let zoom = $state<'whole' | 'full'>('whole');
  let pages = $state(1);
</script>

<div class="bar row">
  <p class="grow" aria-live="polite">{what} on {counted(pages, 'page')}</p>
  <Segmented
    label="Preview"
    value={zoom}
    options={[
      { id: 'whole', label: 'Whole pages' },
      { id: 'full', label: 'Full size' },
    ]}
    onchange={(picked) => (zoom = picked)}
  />
</div>
<Pages paper={backend.app?.settings.paper ?? 'A4'} {zoom} bind:count={pages}>{@render children()}</Pages>

<style>
  .bar {
    padding: var(--gap-xs) var(--gap-m) var(--gap-xs) var(--gap-l);
    border-bottom: 1px solid var(--rule);
    color: var(--ink-soft);
  }

  @media print {
    .bar {
      display: none;
    }
  }
</style>
