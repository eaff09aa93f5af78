<script lang="ts">
  import type { RulesetInfo } from '../../shared/ruleset.ts';
  import type { Person } from '../../shared/views/paper.ts';
  import { afterLabel, detailsOf, figuresOf, isMarkedOff, motivesOf } from './details.ts';
  import PrintedDisplay from './PrintedDisplay.svelte';

  /** A sheet set tight, but for its name, look, tracks and notes. A `common` one also leaves out what each foe marks off. */
  type Props = { ruleset: RulesetInfo; person: Person; withNotes: boolean; common?: boolean };
  let { ruleset, person, withNotes, common = false }: Props = $props();
  const figures = $derived(figuresOf(ruleset, person, withNotes));
  const displays = $derived(figures.displays.filter((display) => !common || !isMarkedOff(display)));
  const SPACE = ' ';
</script>

{#if figures.stats.length > 0}
  <p class="stats">
    {#each figures.stats as { id, label, value } (id)}<span>
        <span class="label">{label}</span> <b>{value}</b>
      </span>{/each}
  </p>
{/if}
{#each displays as display, index (index)}
  {#if display.kind === 'facts'}
    <p>
      <span class="label">{display.label}</span>
      {#each display.facts as { label, value }, at (at)}{at > 0 ? ' · ' : ''}{label} <b>{value}</b>{/each}
    </p>
  {:else if display.kind === 'list'}
    {#if display.entries.length > 0}
      <p>
        <span class="label">{display.label}</span>
        {#each display.entries as { text, note }, at (at)}
          {at > 0 ? ' · ' : ''}{text}{#if note}{SPACE}<i>({note})</i>{/if}
        {/each}
      </p>
    {:else if display.room}
      <p class="room"><span class="label">{display.label}</span></p>
    {/if}
  {:else if display.kind === 'body'}
    {const marked = $derived(
      new Set(display.parts.flatMap(({ label, marks }) => (marks[0] ? `${label}: ${marks.join(', ')}` : []))),
    )}
    {#if marked.size > 0}<p><span class="label">{display.label}</span> {[...marked].join(' · ')}</p>{/if}
  {:else}
    <div class={['display', display.kind]}><span class="label">{display.label}</span><PrintedDisplay {display} /></div>
  {/if}
{/each}
{#each detailsOf(ruleset, person, withNotes) as { title, details }, index (index)}
  <p>
    <span class="label">{title}</span>
    {#each details as detail, at (at)}
      {at > 0 ? ' · ' : ''}<span class={{ named: detail.text }}>{detail.label}</span>{#if detail.remark}<i>
          , {detail.remark}
        </i>{/if}{afterLabel(detail)}
    {/each}
  </p>
{/each}
{#each motivesOf(person, withNotes) as { label, text } (label)}<p><span class="label">{label}</span> {text}</p>{/each}

<style>
  p,
  .display {
    margin-top: 3px;
    font-size: 12px;
    line-height: 15px;
  }

  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: 14px;
    line-height: 17px;
  }

  .boxes {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }

  .named {
    font-weight: 700;
  }

  .room {
    padding-top: 6px;
    border-bottom: 1px solid #aaa;
  }
</style>
