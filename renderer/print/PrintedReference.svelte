<script lang="ts">
  import type { Reference, RulesetInfo } from '../../shared/ruleset.ts';
  import Leaf from './Leaf.svelte';
  import Masthead from './Masthead.svelte';
  import PlainTable from './PlainTable.svelte';

  let { ruleset, reference, ownPage }: { ruleset: RulesetInfo; reference: Reference; ownPage: boolean } = $props();
</script>

<Leaf name="Rules reference" {ownPage}>
  <Masthead name={ruleset.name} kind="Rules reference" />
  {#if ruleset.summary}<p><i>{ruleset.summary}</i></p>{/if}
  {#if reference.credit}<p class="small">{reference.credit}</p>{/if}
  {#each reference.sections as { title, passages }, index (index)}
    <h3>{title}</h3>
    {#each passages as passage, at (at)}
      {#if passage.kind === 'table'}
        <div class={{ ruling: passage.ruling }}>
          {#if passage.ruling}<p class="label">Ruling</p>{/if}
          <PlainTable head={passage.head} rows={passage.rows} />
        </div>
      {:else}
        <p class={passage.kind}>
          {#if passage.kind !== 'rule'}<span class="label">{passage.kind}</span>&ensp;{/if}{passage.text}
        </p>
      {/if}
    {/each}
  {/each}
</Leaf>

<style>
  h3 {
    margin-top: 14px;
    border-bottom: 1px solid;
    font-size: 19px;
    font-weight: 700;
    line-height: 23px;
  }

  h3,
  p.label {
    break-after: avoid;
  }

  p {
    margin-top: 5px;
    white-space: pre-line;
  }

  .ruling,
  .option {
    padding-left: 8px;
    border-left: 2px solid;
  }

  .option {
    border-left-style: dotted;
  }
</style>
