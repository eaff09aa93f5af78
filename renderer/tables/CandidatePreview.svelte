<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { rangeWords } from '../../shared/tables.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import { percent } from '../ui/format.ts';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import type { Candidate } from './candidates.svelte.ts';
  import CellText from './CellText.svelte';
  import { rollProblem } from './sheet.ts';
  import { readRange } from './typed.ts';

  let { candidate, children }: { candidate: Candidate; children: Snippet } = $props();

  const PAGE = 100;
  let shown = $state(PAGE);
  const read = $derived(candidate.read);
  const rechecked = live('table.checkRanges', () =>
    candidate.corrected ? { dice: candidate.dice, rows: candidate.rows.map(({ min, max }) => ({ min, max })) } : null,
  );
  const check = $derived(rechecked.failure ? undefined : candidate.corrected ? rechecked.value : read.check);

  function chanceAt(at: number): string {
    const p = check?.chances[at];
    return p === undefined ? '' : `${check?.exact ? '' : '≈'}${percent(p)}`;
  }

  function correct(change: Partial<Pick<Candidate, 'name' | 'dice' | 'rows'>>): void {
    Object.assign(candidate, change);
  }

  function setRange(at: number, text: string): string | null {
    correct({ rows: candidate.rows.map((row, n) => (n === at ? { ...row, ...readRange(text) } : row)) });
    return rollProblem(text, false);
  }
</script>

<div class="heading">
  <Labelled label="Name">
    <input
      class="name"
      maxlength="200"
      value={candidate.name}
      oninput={(event) => correct({ name: event.currentTarget.value })}
    />
  </Labelled>
  <Labelled label="Dice">
    <input value={candidate.dice} oninput={(event) => correct({ dice: event.currentTarget.value })} />
  </Labelled>
</div>
<p class="aside">
  {#if read.file}From {read.file}.{/if}
  {read.inferred ? `No die is named, so ${read.dice} was inferred from the rows.` : `The source names ${read.dice}.`}
  {#if !read.replacement}It is drawn from without replacement.{/if}
</p>
{@render children()}
{#if rechecked.failure}<Problem text={rechecked.failure.message} />{/if}
{#if read.doubtful}<Problem
    mild
    text="This has neither numbers nor a die, and may be only a list. Tick it to add it."
  />{/if}
{#each [...read.warnings, ...(check?.warnings ?? [])] as text, index (index)}<Problem mild {text} />{/each}
<div class="wide">
  <table>
    {#if read.columns.length > 1}
      <thead>
        <tr>
          <td></td>
          {#each read.columns as column, at (at)}<th class="caption" scope="col">{column}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each candidate.rows.slice(0, shown) as row, at (row.cells)}
        <tr>
          <th scope="row">
            <DraftInput
              class="quiet"
              label="Range"
              value={rangeWords(row)}
              oncommit={(text: string) => setRange(at, text)}
            />
          </th>
          {#each row.cells as text, column (column)}<td class="text"><CellText {text} /></td>{/each}
          <td class="chance aside">{chanceAt(at)}</td>
          <td class="tool">
            <Button
              look="quiet"
              small
              icon={X}
              label="Leave out row {rangeWords(row)}"
              disabled={candidate.rows.length === 1}
              onclick={() => correct({ rows: candidate.rows.toSpliced(at, 1) })}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if candidate.rows.length > shown}
  <Button small onclick={() => (shown += PAGE)}>Show more of the {candidate.rows.length} rows</Button>
{/if}

<style>
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem;
    gap: var(--gap-s);
  }

  .name {
    padding-block: 0;
  }

  .wide {
    flex: none;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-top: 1px solid var(--rule-strong);
  }

  tr {
    border-bottom: 1px solid var(--rule);
  }

  th,
  td {
    padding: 0.15rem var(--gap-s);
    text-align: left;
    vertical-align: baseline;
  }

  [scope='row'],
  .tool {
    width: 0;
    padding: 0;
  }

  [scope='row'] :global(input) {
    width: 4.75rem;
    padding-inline: 0;
    outline-offset: -2px;
    text-align: center;
  }

  .text {
    font-family: var(--serif);
    font-size: 1rem;
    white-space: pre-line;
  }

  .chance {
    width: 0;
    text-align: right;
  }

  .tool {
    vertical-align: middle;
  }

  tr:not(:hover, :focus-within) .tool {
    opacity: 0.4;
  }
</style>
