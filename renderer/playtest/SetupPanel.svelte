<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Save from '@lucide/svelte/icons/save';
  import type { Snippet } from 'svelte';
  import { USUAL_TACTICS } from '../../shared/playtest.ts';
  import { MOST_SIDES } from '../../shared/setup.ts';
  import type { SavedScenario, SetupSources, SetupView } from '../../shared/views/scenarios.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { freeName } from '../characters/sheet.ts';
  import { addAndFocus } from '../ui/adding.ts';
  import Button from '../ui/Button.svelte';
  import { saveFile } from '../ui/download.ts';
  import DraftInput from '../ui/DraftInput.svelte';
  import Problem from '../ui/Problem.svelte';
  import { useBench, type Draft } from './bench.svelte.ts';
  import { sideLook } from './charting.ts';
  import SideCard from './SideCard.svelte';
  import Terms from './Terms.svelte';
  import { nameFault } from './words.ts';

  /** `opener` is the menu that puts another scenario on the bench. */
  type Props = { draft: Draft; view?: SetupView; sources: SetupSources; saved: SavedScenario[]; opener: Snippet };
  let { draft, view, sources, saved, opener }: Props = $props();
  const backend = useBackend();
  const bench = useBench();
  const { name, setup } = $derived(draft);

  const kept = $derived(saved.find(({ id }) => id === draft.id));
  const isSaved = $derived(kept?.name === name && sortedJson(kept.setup) === sortedJson(setup));

  /** What comes back from the campaign has its keys in another order. */
  function sortedJson(data: unknown): string {
    return JSON.stringify(data, (_, value: unknown) =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
        : value,
    );
  }

  async function save(id: number | undefined): Promise<void> {
    const free = freeName(
      name,
      saved.filter((other) => other.id !== id),
    );
    const made = await backend.run('scenario.save', { id, name: free, setup });
    if (made) bench.savedAs(made.id, free);
  }

  function rename(typed: string): string | null {
    const fault = nameFault(typed);
    if (!fault) bench.rename(typed.trim());
    return fault;
  }

  function addSide(): void {
    const side = { name: freeName('Another side', setup.sides), tactics: USUAL_TACTICS, groups: [] };
    bench.edit({ sides: [...setup.sides, side] });
  }
</script>

<section class="panel" aria-label="Scenario">
  <header>
    <DraftInput class="quiet title" label="Name of the scenario" value={name} oncommit={rename} />
    <div class="row">
      {@render opener()}
      <Button small icon={Save} disabled={isSaved} onclick={() => save(kept?.id)}>{isSaved ? 'Saved' : 'Save'}</Button>
      {#if kept}<Button small icon={Copy} label="Save as a new scenario" onclick={() => save(undefined)} />{/if}
      <Button small icon={Download} onclick={() => saveFile(backend, backend.read('scenario.export', { name, setup }))}>
        Export
      </Button>
    </div>
  </header>
  <div class="body stack scroll">
    {#each setup.sides as side, at (at)}
      <SideCard
        {side}
        look={sideLook(at)}
        creatures={sources.creatures}
        onchange={(changes) => bench.editSide(at, changes)}
        onremove={setup.sides.length > 2 ? () => bench.edit({ sides: setup.sides.toSpliced(at, 1) }) : undefined}
      />
    {/each}
    {#if setup.sides.length < MOST_SIDES}
      <div class="more">
        <Button look="quiet" small icon={Plus} onclick={() => addAndFocus(addSide)}>Add a side</Button>
      </div>
    {/if}
    {#if view}
      {#each view.notes as text (text)}<Problem {text} mild />{/each}
      <Terms {setup} {view} onchange={(changes) => bench.edit(changes)} />
    {/if}
  </div>
</section>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--rule);
    background: var(--ground);
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap-xs);
    padding: var(--gap-s) var(--gap-m) var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  header :global(.title) {
    padding: 0 var(--gap-xs);
    font: 600 var(--text-xl) var(--serif);
    text-overflow: ellipsis;
  }

  .body {
    flex: 1;
    padding: var(--gap-s) var(--gap-m) var(--gap-m);
  }

  .more {
    margin-block: calc(-1 * var(--gap-xs));
  }
</style>
