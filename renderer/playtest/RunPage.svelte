<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { reportRows } from '../../shared/report-rows.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import type { Job } from '../backend/job.svelte.ts';
  import { saveFile } from '../ui/download.ts';
  import Empty from '../ui/Empty.svelte';
  import { useBench, type Draft } from './bench.svelte.ts';
  import Inquiry from './Inquiry.svelte';
  import PlaytestResult from './PlaytestResult.svelte';
  import { stampOf } from './stamp.svelte.ts';

  let { draft, fault, work }: { draft: Draft; fault: string | null; work: Job<'lab.run'> } = $props();
  const backend = useBackend();
  const bench = useBench();
  const { played } = $derived(bench);
  const size = $derived({ fights: bench.fights.run, seed: bench.seed });
  const stamp = stampOf(() => ({ setups: [draft.setup], ...size }));

  async function run(): Promise<void> {
    const [taken, result] = await Promise.all([stamp.take(), work.start({ setup: draft.setup, ...size })]);
    if (result) bench.played = { result, stamp: taken };
  }

  function exportCsv(): void {
    if (played)
      void saveFile(backend, backend.read('scenario.csv', { name: draft.name, rows: reportRows(played.result) }));
  }
</script>

<Inquiry
  question="run"
  verb="Simulate"
  {work}
  obstacle={fault}
  isOutdated={stamp.outdates(played)}
  onrun={run}
  onexport={played ? exportCsv : undefined}
>
  {#if played}
    <PlaytestResult playtest={played.result} />
  {:else}
    <Empty
      icon={Swords}
      title="Who would win?"
      text="Fill the sides at the left, and press Simulate. Sixwatch plays the fight thousands of times by the game’s own rules. The campaign and its dice are left as they are."
    />
  {/if}
</Inquiry>
