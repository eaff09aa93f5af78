<script lang="ts">
  import type { Passage } from '../../shared/ruleset.ts';

  let { passage }: { passage: Passage } = $props();
</script>

{#if passage.kind === 'table'}
  <div class={{ ruling: passage.ruling }}>
    {#if passage.ruling}<span class="caption">Ruling</span>{/if}
    <table>
      <thead>
        <tr>
          {#each passage.head as heading, index (index)}<th class="caption">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each passage.rows as row, at (at)}
          <tr>
            {#each row as cell, index (index)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else}
  <p class={['read-aloud', passage.kind]}>
    {#if passage.kind !== 'rule'}<span class="caption">{passage.kind === 'ruling' ? 'Ruling' : 'Option'}</span>{/if}
    {passage.text}
  </p>
{/if}

<style>
  .ruling,
  .option {
    padding: 0.2rem var(--gap-m);
    border-left: 3px solid var(--accent);
  }

  .ruling {
    background: var(--accent-wash);
  }

  .option {
    border-left: 3px dotted var(--rule-strong);
  }

  span {
    margin-right: var(--gap-xs);
  }

  .ruling > span {
    color: var(--accent);
  }

  table {
    width: 100%;
    border-block: 1px solid var(--rule-strong);
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 0.2rem var(--gap-s);
    text-align: left;
    vertical-align: baseline;
  }

  tbody tr:nth-child(odd) {
    background: var(--hover);
  }
</style>
