<script lang="ts">
  let { head, rows }: { head: string[]; rows: string[][] } = $props();
  const isBrief = (text: string): boolean => text.length <= 12 && head.length <= 6;
</script>

<table>
  <thead>
    <tr>
      {#each head as heading, column (column)}<th class={['label', { brief: isBrief(heading) }]}>{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, line (line)}
      <tr>
        {#each row as cell, column (column)}<td class={{ brief: isBrief(cell) }}>
            {cell}
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-top: 5px;
    white-space: pre-line;

    font-size: 13px;
    line-height: 17px;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 2px 10px 2px 0;
    border-bottom: 1px solid #aaa;
    text-align: left;
    vertical-align: baseline;
  }

  /* Beside a long cell, a short one would be squeezed to a letter a line. */
  .brief {
    white-space: nowrap;
  }

  td:not(.brief) {
    min-width: 2em;
  }
</style>
