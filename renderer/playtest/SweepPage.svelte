<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import { sweepRows } from '../../shared/report-rows.ts';
  import { withCount } from '../../shared/setup.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import type { Job } from '../backend/job.svelte.ts';
  import { saveFile } from '../ui/download.ts';
  import Empty from '../ui/Empty.svelte';
  import { useBench, type Draft } from './bench.svelte.ts';
  import CountInput from './CountInput.svelte';
  import Inquiry from './Inquiry.svelte';
  import { MOST_OF_ONE } from './limits.ts';
  import { stampOf } from './stamp.svelte.ts';
  import SweepResult from './SweepResult.svelte';

  let { draft, fault, work }: { draft: Draft; fault: string | null; work: Job<'lab.sweep'> } = $props();
  const backend = useBackend();
  const bench = useBench();
  const { range } = bench;
  const { swept } = $derived(bench);
  const { setup } = $derived(draft);

  const places = $derived(
    setup.sides.flatMap(({ groups }, side) => groups.map(({ name, count }, group) => ({ side, group, name, count }))),
  );
  const place = $derived(
    places.find(({ side, name }) => side === range.side && name === range.group) ??
      places.filter(({ side }) => side > 0).sort((a, b) => b.count - a.count)[0],
  );
  const size = $derived({ from: range.from, to: range.to, fights: bench.fights.sweep, seed: bench.seed });
  // The number that the scenario itself gives them plays no part.
  const stamp = stampOf(() => ({
    setups: [place ? withCount(setup, place, 1) : setup],
    at: [place?.side, place?.group],
    ...size,
  }));
  const backwards = $derived(range.from < range.to ? null : 'The second number must be more than the first.');

  function pick({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const picked = places[currentTarget.selectedIndex];
    if (picked) Object.assign(range, { side: picked.side, group: picked.name });
  }

  async function run(): Promise<void> {
    if (!place) return;
    const { side, group, name } = place;
    const hasCompany = places.some((other) => other.side === side && other.group !== group && other.count > 0);
    const [taken, result] = await Promise.all([stamp.take(), work.start({ setup, side, group, ...size })]);
    if (result) bench.swept = { result: { ...result, name, hasCompany }, stamp: taken };
  }

  function exportCsv(): void {
    if (swept)
      void saveFile(
        backend,
        backend.read('scenario.csv', { name: draft.name, rows: sweepRows(swept.result, swept.result.name) }),
      );
  }
</script>

<Inquiry
  question="sweep"
  verb="Sweep"
  {work}
  obstacle={fault ?? backwards}
  isOutdated={stamp.outdates(swept)}
  onrun={run}
  onexport={swept ? exportCsv : undefined}
>
  {#snippet controls()}
    <div class="row">
      Try from
      <CountInput
        label="Fewest"
        value={range.from}
        min={1}
        max={MOST_OF_ONE}
        onchange={(from) => (range.from = from)}
      />
      to
      <CountInput label="Most" value={range.to} min={1} max={MOST_OF_ONE} onchange={(to) => (range.to = to)} />
      of
      <select aria-label="Whose number varies" value={place ? places.indexOf(place) : -1} onchange={pick}>
        {#each places as { side, name }, at (at)}<option value={at}>{name} ({setup.sides[side]?.name})</option>{/each}
      </select>
    </div>
  {/snippet}
  {#if swept}
    <SweepResult swept={swept.result} />
  {:else}
    <Empty
      icon={ChartSpline}
      title="How many can they take?"
      text="Pick whose number varies, and press Sweep. The fight is played at each number, and a curve shows where it turns."
    />
  {/if}
</Inquiry>
