<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { TableView } from '../../shared/views/tables.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import ResultCard from '../results/ResultCard.svelte';
  import RollChoices from '../results/RollChoices.svelte';
  import Button from '../ui/Button.svelte';

  /** `settle` waits for edits that are on their way, so that the roll is made on what the GM sees. */
  type Props = { table: TableView; modifier?: number; settle?: () => Promise<unknown> };
  let { table, modifier = $bindable(0), settle }: Props = $props();
  const backend = useBackend();
  const id = $derived(table.id);
  const width = $derived(table.columns.length);
  const query = live('result.list', () => ({ tableId: id, limit: 100 }));
  const results = $derived((query.value ?? []).filter(({ tableId }) => tableId === id));
  let column = $derived.by((): number | 'each' | null => (void id, void width, null));

  async function roll(): Promise<void> {
    await settle?.();
    await backend.run('table.draw', { id, modifier, column: column ?? undefined });
  }
</script>

<section class="stack" aria-label="Rolling">
  <div class="row wrap">
    <Button look="primary" icon={Dices} title="A real roll: it is logged, kept and remembered" onclick={roll}>
      Roll in play
    </Button>
    <RollChoices columns={table.columns} bind:modifier bind:column />
  </div>
  <div class="results stack scroll" aria-live="polite">
    {#each results as result, at (result.id)}
      <ResultCard {result} latest={at === 0} />
    {:else}
      <p class="aside">What comes up is kept here, to be pinned to a cell or a note, or fought.</p>
    {/each}
  </div>
</section>

<style>
  section {
    padding: var(--gap-m);
  }

  section,
  .results {
    flex: 1;
    gap: var(--gap-s);
    min-height: 0;
  }
</style>
