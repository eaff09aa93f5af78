<script lang="ts">
  import type { EarnerView } from '../../shared/views/awards.ts';

  type Props = { earners: EarnerView[]; isUnsettled: boolean; ontoggle: (id: number) => void };
  let { earners, isUnsettled, ontoggle }: Props = $props();
</script>

{#if earners.length === 0}
  <p class="aside">Nobody is present to earn anything. Mark who played under “Who is here”.</p>
{:else}
  <table>
    <thead>
      <tr class="caption"><th>Who</th><th>Share</th><th>Awards</th><th>Treasure</th></tr>
    </thead>
    <tbody>
      {#each earners as { id, name, share, earns, gains, treasure, ready } (id)}
        <tr>
          <th scope="row">
            <label class="row"><input type="checkbox" checked={earns} onchange={() => ontoggle(id)} />{name}</label>
          </th>
          <td>{earns ? share : '–'}</td>
          <td>
            {gains.join(', ') || (earns && isUnsettled ? 'Not yet known' : '–')}
            {#if ready}<span class="ready">Can advance: {ready}</span>{/if}
          </td>
          <td>{treasure || '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  th,
  td {
    padding: 0.15rem var(--gap-m) 0.15rem 0;
    font-weight: inherit;
    text-align: left;
    vertical-align: top;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  label {
    font-weight: 600;
  }

  .ready {
    display: block;
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
