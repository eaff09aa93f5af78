<script lang="ts">
  import { wordEntry } from '../../shared/table-markup.ts';
  import { rangeWords, wordPart } from '../../shared/tables.ts';
  import type { EncounterView } from '../../shared/views/run.ts';
  import type { RowView, TableView } from '../../shared/views/tables.ts';
  import { percent } from '../ui/format.ts';
  import { keepInScroller } from '../ui/in-view.ts';

  type Props = { table: TableView; rolled?: EncounterView['rolled'] };
  let { table, rolled = null }: Props = $props();

  type Line = { mark: string; text: string; next: boolean; used: boolean; came: boolean };

  const cameUp = $derived(rolled?.tableId === table.id ? rolled.rows : []);

  function linesOf(row: RowView): Line[] {
    const { id, first, firstUsed, entry, more, out } = row;
    const hit = cameUp.find((one) => one.id === id);
    const across = (text: string): string =>
      [text, ...more.map((cell) => cell.text)].filter(Boolean).map(wordEntry).join(' · ');
    const limits = [out === 'drawn' ? 'drawn' : row.once && 'once', ...row.parts.map(wordPart)].filter(Boolean);
    const mark = limits.join(', ');
    const usual = { mark, text: across(entry.text), next: !out, used: out === 'drawn', came: hit !== undefined };
    if (!first) return [usual];
    return [
      {
        mark: [firstUsed ? 'used' : 'first time', ...limits].join(', '),
        text: across(first.text),
        next: !firstUsed && !out,
        used: firstUsed,
        came: !!hit?.first,
      },
      { ...usual, mark: 'afterwards', next: firstUsed && !out, came: hit?.first === false },
    ];
  }
</script>

<table aria-label={table.name}>
  <thead class="unseen">
    <tr><th>{table.dice}</th><th>Result</th><th>Chance</th></tr>
  </thead>
  <tbody>
    {#each table.rows as row (row.id)}
      {const came = $derived(cameUp.some(({ id }) => id === row.id))}
      <tr aria-current={came || undefined} {@attach came && keepInScroller}>
        <th scope="row"><span>{rangeWords(row)}</span></th>
        <td class="entries">
          {#each linesOf(row) as { mark, text, next, used, came } (mark)}
            <p class={{ next, clip: !next && !came }} title={next ? undefined : text} aria-current={came || undefined}>
              {#if mark}<span class="mark">{mark}</span>{/if}
              {#if used}<s>{text}</s>{:else}{text}{/if}
            </p>
          {/each}
        </td>
        <td class="chance" title={table.exact ? undefined : 'An estimate'}>{table.exact ? '' : '≈'}{percent(row.p)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    position: relative;
    width: 100%;
    border-block: 1px solid var(--rule-strong);
  }

  tr + tr {
    border-top: 1px solid var(--rule);
  }

  tr[aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  th,
  td {
    padding: 0.2rem var(--gap-xs);
    vertical-align: baseline;
    white-space: nowrap;
  }

  th span {
    display: inline-block;
    min-width: 1.25rem;
    margin-left: 0.15rem;
    padding: 0 0.2rem;
    border-radius: var(--radius);
    font-weight: 650;
  }

  [aria-current] th span {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* Takes the spare width, and yet lets a long line be cut short. */
  .entries {
    width: 100%;
    max-width: 0;
    white-space: normal;
  }

  p {
    color: var(--ink-faint);
    font-family: var(--serif);
    font-size: var(--text-s);
    line-height: 1.18;
  }

  p.next,
  p[aria-current] {
    color: var(--ink);
    font-size: var(--text-m);
  }

  p[aria-current]::before {
    content: '';
    display: inline-block;
    margin-right: 0.3em;
    border: solid transparent;
    border-width: 0.3em 0 0.3em 0.45em;
    border-left-color: var(--accent);
  }

  /* What has just come up is being read out, so its stroke is faint. */
  p[aria-current] s {
    text-decoration-color: color-mix(in srgb, currentColor 28%, transparent);
  }

  s {
    text-decoration-color: color-mix(in srgb, currentColor 55%, transparent);
    text-decoration-thickness: 1px;
  }

  .mark {
    margin-right: 0.15em;
    color: var(--ink-faint);
    font: 600 0.625rem var(--sans);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  .next .mark {
    color: var(--accent);
  }

  .chance {
    color: var(--ink-soft);
    font-size: var(--text-s);
    text-align: right;
  }
</style>
