<script lang="ts">
  /** `kind` says in the corner what sort of page it is. */
  let { name, title = '', kind }: { name: string; title?: string; kind: string } = $props();
</script>

<header>
  <h2>{name}</h2>
  {#if title}<span class="title">{title}</span>{/if}
  <span class="kind label">{kind}</span>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 12px;
    border-bottom: 3px solid;
    break-after: avoid;
    break-inside: avoid;
  }

  h2 {
    font-size: 30px;
    font-weight: 700;
    line-height: 38px;
  }

  .title {
    font-size: 18px;
    font-style: italic;
  }

  .kind {
    margin-left: auto;
  }
</style>
