<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { comparisonRows } from '../../shared/report-rows.ts';
  import { varied, type Setup } from '../../shared/setup.ts';
  import type { SetupView } from '../../shared/views/scenarios.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import type { Job } from '../backend/job.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { saveFile } from '../ui/download.ts';
  import Empty from '../ui/Empty.svelte';
  import { resultOf } from '../ui/refusal.ts';
  import { useBench, type Draft } from './bench.svelte.ts';
  import ComparisonResult from './ComparisonResult.svelte';
  import Inquiry from './Inquiry.svelte';
  import { stampOf } from './stamp.svelte.ts';
  import { rulesKey, versionNames } from './variants.ts';
  import VersionsForm from './VersionsForm.svelte';

  let { draft, view, work }: { draft: Draft; view: SetupView; work: Job<'lab.compare'> } = $props();
  const backend = useBackend();
  const bench = useBench();
  const { compared } = $derived(bench);
  const setups = $derived<[Setup, Setup]>([draft.setup, varied(draft.setup, bench.variant)]);
  const asked = $derived({ setups, fights: bench.fights.compare, seed: bench.seed });
  const stamp = stampOf(() => asked);
  const other = live('scenario.view', () => ({ setup: setups[1] }));
  const second = $derived(other.value ?? view);
  const otherFault = $derived(other.failure?.message ?? second.fault);

  /** Read afresh, since the click that runs it may be what committed the last edit. */
  async function namesOf(both: [Setup, Setup]): Promise<[string, string]> {
    const [a, b] = await Promise.all(
      both.map(async (setup) => resultOf(backend, await backend.read('scenario.view', { setup }))),
    );
    return a && b ? versionNames(a, b, rulesKey(both[0], a) !== rulesKey(both[1], b)) : ['', ''];
  }

  async function run(): Promise<void> {
    const [taken, names, result] = await Promise.all([stamp.take(), namesOf(setups), work.start(asked)]);
    if (result) bench.compared = { result: { ...result, names }, stamp: taken };
  }

  function exportCsv(): void {
    if (compared)
      void saveFile(
        backend,
        backend.read('scenario.csv', {
          name: draft.name,
          rows: comparisonRows(compared.result, compared.result.names),
        }),
      );
  }
</script>

<Inquiry
  question="compare"
  verb="Compare"
  {work}
  obstacle={view.fault ?? (otherFault && `Version B: ${otherFault}`)}
  isOutdated={stamp.outdates(compared)}
  onrun={run}
  onexport={compared ? exportCsv : undefined}
>
  {#snippet controls()}<VersionsForm setup={draft.setup} first={view} {second} />{/snippet}
  {#if compared}
    <ComparisonResult compared={compared.result} />
  {:else}
    <Empty
      icon={Scale}
      title="Does the rule matter?"
      text="Vary an option, or give version B other rules, and press Compare. The same fight is played under both, and you see whether they differ by more than luck."
    />
  {/if}
</Inquiry>
