<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rangeWords, type Entry, type TableRow } from '../../shared/tables.ts';
  import type { TablePreview } from '../../shared/views/world.ts';
  import { counted } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import { percent } from '../ui/format.ts';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';

  type Heading = { name: string; dice: string; wanted: boolean };
  type Props = {
    /** As it was read; `heading` is what the GM has made of it since. */
    table: TablePreview;
    heading: Heading;
    optional: boolean;
    onchange: (change: Partial<Heading>) => void;
    children: Snippet;
  };
  let { table, heading, optional, onchange, children }: Props = $props();

  const MOST_ROWS = 120;
  const otherDice = $derived(heading.dice !== table.dice);
  const odds = live('dice.odds', () => (otherDice ? { dice: heading.dice } : null));
  const outcomes = $derived(odds.failure ? undefined : odds.value?.outcomes);

  const holds = ({ min, max }: TableRow, total: number): boolean => total >= (min ?? total) && total <= (max ?? total);

  function chanceOf(test: (total: number) => boolean): number {
    return (outcomes ?? []).reduce((sum, { total, p }) => (test(total) ? sum + p : sum), 0);
  }

  function chanceText(row: TablePreview['rows'][number]): string {
    if (!otherDice) return percent(row.p);
    return outcomes ? percent(chanceOf((total) => holds(row, total))) : '';
  }

  const warnings = $derived.by(() => {
    if (!otherDice) return table.warnings;
    const missed = chanceOf((total) => !table.rows.some((row) => holds(row, total)));
    return missed > 0 ? [`${percent(missed)} of rolls on ${heading.dice} land on no row.`] : [];
  });
</script>

{#snippet entry({ text, creatures }: Entry, mark: string)}
  <p>
    {#if mark}<span class="caption">{mark}</span>{/if}
    {text}
    {#each creatures as { creatureId, name, count }, index (index)}
      <span class={['link', { missing: creatureId === null }]}>
        <b>{count}</b>
        {name}{creatureId === null ? ' · not in the bestiary' : ''}
      </span>
    {/each}
  </p>
{/snippet}

<section class="stack" aria-label={heading.name}>
  <div class="heading row">
    {#if optional}
      <input
        type="checkbox"
        aria-label="Add {heading.name}"
        checked={heading.wanted}
        onchange={(event) => onchange({ wanted: event.currentTarget.checked })}
      />
    {/if}
    <div class="grow">
      <Labelled label="Name">
        <input
          class="name"
          maxlength="200"
          value={heading.name}
          oninput={(event) => onchange({ name: event.currentTarget.value })}
        />
      </Labelled>
    </div>
    <div class="dice">
      <Labelled label="Dice">
        <input value={heading.dice} oninput={(event) => onchange({ dice: event.currentTarget.value })} />
      </Labelled>
    </div>
  </div>
  {#if heading.wanted}
    {@render children()}
    {#if odds.failure}<Problem text={odds.failure.message} />{/if}
    {#each warnings as text, index (index)}<Problem mild {text} />{/each}
    <table>
      <tbody>
        {#each table.rows.slice(0, MOST_ROWS) as row, index (index)}
          <tr>
            <th scope="row">{rangeWords(row)}</th>
            <td class="entries">
              {#if row.first}{@render entry(row.first, 'First time')}{/if}
              {@render entry(row.entry, row.first ? 'Afterwards' : '')}
            </td>
            <td class="aside">{chanceText(row)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if table.rows.length > MOST_ROWS}<p class="aside">
        And {counted(table.rows.length - MOST_ROWS, 'more row')}.
      </p>{/if}
  {/if}
</section>

<style>
  section {
    gap: var(--gap-s);
  }

  .heading {
    align-items: end;
  }

  [type='checkbox'] {
    height: var(--control);
  }

  .name {
    padding-block: 0;
  }

  .dice {
    width: 6rem;
  }

  table {
    border-top: 1px solid var(--rule-strong);
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.2rem var(--gap-s);
    border-bottom: 1px solid var(--rule);
    vertical-align: baseline;
    text-align: right;
    white-space: nowrap;
  }

  .entries {
    width: 100%;
    max-width: 0;
    font-family: var(--serif);
    font-size: 1rem;
    text-align: left;
    white-space: normal;
  }

  .link {
    display: inline-block;
    margin-left: var(--gap-xs);
    padding: 0 0.35rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
    color: var(--ink-soft);
    font: var(--text-xs) / 1.4 var(--sans);
  }

  .missing {
    border: 1px dashed var(--rule-strong);
    background: none;
  }
</style>
