<script lang="ts">
  import { counted, folded } from '../../shared/words.ts';
  import Button from '../ui/Button.svelte';
  import LongList from '../ui/LongList.svelte';
  import type { Candidate } from './candidates.svelte.ts';

  type Props = {
    candidates: Candidate[];
    shown: Candidate;
    isTaken: (name: string) => boolean;
    onshow: (at: number) => void;
  };
  let { candidates, shown, isTaken, onshow }: Props = $props();

  const FEW_ENOUGH_TO_SCAN = 8;
  let search = $state('');
  let onlyWarned = $state(false);

  const warningsOf = ({ read, corrected }: Candidate): number =>
    read.warnings.length + (corrected ? 0 : read.check.warnings.length);
  const isWarned = (candidate: Candidate): boolean => warningsOf(candidate) > 0 || candidate.read.doubtful;
  const warned = $derived(candidates.filter(isWarned).length);
  const listed = $derived(
    candidates.filter(
      (one) => folded(`${one.name} ${one.read.file ?? ''}`).includes(folded(search)) && (!onlyWarned || isWarned(one)),
    ),
  );

  function summary(candidate: Candidate): string {
    const { dice, rows, read, name } = candidate;
    const warnings = warningsOf(candidate);
    return [
      `${dice}${read.inferred && dice === read.dice ? ' inferred' : ''}`,
      counted(rows.length, 'row'),
      read.doubtful ? 'only a list?' : warnings > 0 && counted(warnings, 'warning'),
      isTaken(name) && 'already here',
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function tick(wanted: boolean): void {
    for (const candidate of listed) candidate.wanted = wanted;
  }
</script>

<section class="stack" aria-label="Tables found">
  {#if candidates.length > FEW_ENOUGH_TO_SCAN}
    <input
      type="search"
      aria-label="Find among them"
      placeholder="Find among {candidates.length} tables"
      bind:value={search}
    />
  {/if}
  <div class="row tools">
    <Button look="quiet" small onclick={() => tick(true)}>Tick all</Button>
    <Button look="quiet" small onclick={() => tick(false)}>None</Button>
    <span class="grow"></span>
    {#if warned > 0 || onlyWarned}
      <label class="row aside"><input type="checkbox" bind:checked={onlyWarned} />Only the {warned} to check</label>
    {/if}
  </div>
  <ul class="scroll">
    <LongList items={listed} key={(candidate) => candidate}>
      {#snippet row(candidate)}
        <li class={['row', { shown: candidate === shown }]}>
          <input
            type="checkbox"
            aria-label="Add {candidate.name}"
            checked={candidate.wanted}
            onchange={(event) => (candidate.wanted = event.currentTarget.checked)}
          />
          <button
            type="button"
            class="grow"
            aria-current={candidate === shown}
            onclick={() => onshow(candidates.indexOf(candidate))}
          >
            <span class="name clip">{candidate.name}</span>
            <span class={['aside clip', { warned: isWarned(candidate) }]}>{summary(candidate)}</span>
          </button>
        </li>
      {/snippet}
    </LongList>
  </ul>
</section>

<style>
  section {
    flex: 1;
    gap: var(--gap-xs);
    min-height: 0;
  }

  .tools,
  label {
    gap: var(--gap-xs);
  }

  li {
    padding-left: var(--gap-s);
    border-radius: var(--radius);
  }

  .shown {
    background: var(--accent-wash);
  }

  button {
    padding: 0.2rem 0;
    outline-offset: -2px;
    text-align: left;
  }

  .clip {
    display: block;
    line-height: 1.25;
  }

  .name {
    font-weight: 500;
  }

  .warned {
    color: var(--accent);
  }
</style>
