<script lang="ts">
  import { afterLabel, type Detail } from './details.ts';

  let { details }: { details: Detail[] } = $props();
</script>

<ul>
  {#each details as detail, index (index)}
    <li class={{ long: Boolean(detail.text) || detail.plain, plain: detail.plain }}>
      <b>{detail.label}</b>{#if detail.remark}<i>, {detail.remark}</i>{/if}{afterLabel(detail)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 24px;
  }

  .plain b {
    font-weight: inherit;
  }

  .long {
    width: 100%;
    padding-left: 12px;
    text-indent: -12px;
    white-space: pre-line;
  }
</style>
