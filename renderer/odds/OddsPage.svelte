<script lang="ts">
  import type { Snippet } from 'svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { useBench } from './bench.svelte.ts';

  /** A heading over figures that can be seen as a chart or as a table. */
  type Props = { title: string; note: string; tools?: Snippet; children: Snippet };
  let { title, note, tools, children }: Props = $props();
  const bench = useBench();
</script>

<section class="stack" aria-label="Chances">
  <header class="row">
    <div class="grow">
      <h2>{title}</h2>
      <p class="aside">{note}</p>
    </div>
    {@render tools?.()}
    <Segmented
      label="Show as"
      value={bench.shown}
      options={[
        { id: 'chart', label: 'Chart' },
        { id: 'table', label: 'Table' },
      ]}
      onchange={(shown) => (bench.shown = shown)}
    />
  </header>
  {@render children()}
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
    padding: var(--gap-l) max(var(--gap-xl), 50% - 38rem);
  }

  header {
    align-items: start;
  }
</style>
