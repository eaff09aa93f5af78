<script lang="ts">
  import type { Display } from '../../shared/display.ts';

  let { display }: { display: Extract<Display, { kind: 'ladder' }> } = $props();
</script>

<table>
  <tbody>
    {#each display.rows as { label, at, note }, row (row)}
      <tr class={{ on: at !== null }}>
        <th scope="row">{label}</th>
        <td class="steps">
          {#each display.steps as step, index (index)}
            <span
              class={{ passed: at !== null && index < at }}
              aria-current={index === at || undefined}
              aria-hidden={index !== at}
            >
              {step}
            </span>
          {/each}
        </td>
        <td class="aside">{note}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th {
    padding-right: var(--gap-m);
    color: var(--ink-soft);
    font: 500 1rem var(--serif);
    text-align: left;
  }

  .on th {
    color: var(--ink);
    font-weight: 700;
  }

  .steps {
    padding: 1px var(--gap-s) 1px 0;
    white-space: nowrap;
  }

  span {
    display: inline-block;
    min-width: 1.6rem;
    margin-right: 2px;
    padding: 0 3px;
    border: 1px solid var(--rule);
    border-radius: 3px;
    color: var(--ink-faint);
    font-size: var(--text-xs);
    line-height: 1.2rem;
    text-align: center;
  }

  .passed {
    background: var(--accent-wash);
  }

  [aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
