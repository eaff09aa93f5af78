<script lang="ts">
  import Flask from '@lucide/svelte/icons/flask-conical';
  import { untrack, type Snippet } from 'svelte';
  import type { SavedScenario, SetupSources } from '../../shared/views/scenarios.ts';
  import { job } from '../backend/job.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Tabbed from '../ui/Tabbed.svelte';
  import { useBench, type Draft } from './bench.svelte.ts';
  import ComparePage from './ComparePage.svelte';
  import RunPage from './RunPage.svelte';
  import SetupPanel from './SetupPanel.svelte';
  import SweepPage from './SweepPage.svelte';

  let { draft, ...shelf }: { draft: Draft; sources: SetupSources; saved: SavedScenario[]; opener: Snippet } = $props();
  const bench = useBench();
  const viewed = live('scenario.view', () => ({ setup: draft.setup }));

  // Held here, so that a run goes on while another tab is up.
  const jobs = { run: job('lab.run'), compare: job('lab.compare'), sweep: job('lab.sweep') };
  $effect(() => {
    void bench.openings;
    untrack(() => {
      for (const work of Object.values(jobs)) work.clear();
    });
  });

  const TABS = [
    { id: 'run', label: 'Who wins' },
    { id: 'compare', label: 'Compare rules' },
    { id: 'sweep', label: 'Sweep numbers' },
  ] as const;
</script>

<div class="lab panes">
  <SetupPanel {draft} view={viewed.value} {...shelf} />
  <Tabbed label="Question" tabs={TABS} value={bench.question} onchange={(id) => (bench.question = id)}>
    <Loaded query={viewed}>
      {#snippet children(view)}
        {const fault = $derived(viewed.failure?.message ?? view.fault)}
        {#if view.exempt}
          <Empty
            icon={Flask}
            title="Nothing to play out"
            text="{view.rules
              .name} leaves every blow to you, so the lab cannot play its fights. It can still run a scenario file of another game: import one under Open."
          />
        {:else if bench.question === 'run'}
          <RunPage {draft} {fault} work={jobs.run} />
        {:else if bench.question === 'compare'}
          <ComparePage {draft} view={{ ...view, fault }} work={jobs.compare} />
        {:else}
          <SweepPage {draft} {fault} work={jobs.sweep} />
        {/if}
      {/snippet}
    </Loaded>
  </Tabbed>
</div>

<style>
  .lab {
    display: grid;
    grid-template: minmax(0, 1fr) / 21rem minmax(0, 1fr);
  }
</style>
