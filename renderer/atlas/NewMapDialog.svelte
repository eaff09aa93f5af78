<script lang="ts">
  import type { Grid } from '../../shared/map.ts';
  import { MOST_CELLS } from '../../shared/painting.ts';
  import { TERRAINS } from '../../shared/terrain.ts';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import { capitalised, counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import { useAtlas } from './atlas.svelte.ts';
  import { gridOf, SHAPE_OPTIONS } from './words.ts';

  type Kind = Grid['shape'] | 'rooms';
  /** `inside` is the cell that will open into it. `usualName` serves if none is typed. */
  type Props = { inside?: PartyPlace; usualKind?: Kind; usualName?: string; onclose: () => void };
  let { inside, usualKind = 'hex-flat', usualName = 'New map', onclose }: Props = $props();
  const backend = useBackend();
  const atlas = useAtlas();
  const form = $props.id();

  const KINDS: { id: Kind; label: string }[] = [...SHAPE_OPTIONS, { id: 'rooms', label: 'List of rooms' }];
  const SLOW_FROM = 100_000;

  let name = $state('');
  let kind = $derived(usualKind);
  let columns = $state<number | null>(16);
  let rows = $state<number | null>(10);
  let terrain = $state('');
  const submission = new Submission();

  const cells = $derived((columns ?? 0) * (rows ?? 0));
  const problem = $derived.by(() => {
    if (kind === 'rooms') return null;
    if (![columns, rows].every((count) => Number.isInteger(count) && Number(count) >= 1)) {
      return 'Columns and rows are whole numbers, from 1 up.';
    }
    return cells > MOST_CELLS
      ? `That makes ${counted(cells, 'cell')}, and a map may have ${counted(MOST_CELLS, 'cell')} at most.`
      : null;
  });

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (problem) return;
    const blank =
      kind === 'rooms'
        ? undefined
        : { grid: gridOf(kind, null), columns: Number(columns), rows: Number(rows), terrain };
    await submission.send(
      () => backend.attempt('map.create', { name: name.trim() || usualName, blank, inside }),
      ({ mapId }) => {
        onclose();
        atlas.show(mapId, blank ? 'paint' : 'cell');
      },
    );
  }
</script>

<Dialog title="New map" {onclose}>
  <form id={form} class="stack" novalidate onsubmit={create}>
    <Labelled label="Name"><input data-first maxlength="200" placeholder={usualName} bind:value={name} /></Labelled>
    <Segmented label="Kind of map" value={kind} options={KINDS} onchange={(id: Kind) => (kind = id)} />
    {#if kind === 'rooms'}
      <p class="aside">A dungeon or a town with no drawing. The party can go from any room to any other, in a turn.</p>
    {:else}
      <div class="size">
        <Labelled label="Columns"><input type="number" min="1" bind:value={columns} /></Labelled>
        <Labelled label="Rows"><input type="number" min="1" bind:value={rows} /></Labelled>
        <Labelled label="Covered with">
          <select aria-label="Covered with" bind:value={terrain}>
            <option value="">Nothing</option>
            {#each TERRAINS as word (word)}<option value={word}>{capitalised(word)}</option>{/each}
          </select>
        </Labelled>
      </div>
      {#if !problem}
        <p class="aside">
          {counted(cells, 'cell')}. {cells >= SLOW_FROM ? 'So many take a while to make.' : 'You can add more later.'}
        </p>
      {/if}
    {/if}
    {#if problem ?? submission.problem}<Problem text={problem ?? submission.problem ?? ''} />{/if}
  </form>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" {form} look="primary" disabled={submission.busy || !!problem}>
      {submission.busy ? 'Creating…' : 'Create'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .size {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) minmax(0, 2fr);
    gap: var(--gap-s);
  }
</style>
