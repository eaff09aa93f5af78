<script lang="ts">
  import type { HereView } from '../../shared/views/run.ts';
  import type { CheckView } from '../../shared/views/world.ts';
  import DieFace from '../ui/DieFace.svelte';

  let { check, checked }: { check: CheckView; checked: HereView['checked'] } = $props();
</script>

{#if check.forced || check.chance}
  <p class="row">
    {#if check.forced}
      <span class="grow">An encounter on every visit</span>
    {:else if check.chance}
      <span class="grow clip">
        Encounters <strong>{check.chance.in} in {check.chance.of}</strong>
        <span class="aside">({check.chance.from})</span>
      </span>
      {#if checked}
        <DieFace die={check.chance.of} face={checked.total} lit={checked.met} />
        <strong>{checked.met ? 'Something comes' : 'All quiet'}</strong>
      {/if}
    {/if}
  </p>
{/if}

<style>
  p {
    flex: none;
    min-height: 2rem;
    border-block: 1px solid var(--rule);
    font-size: var(--text-s);
    white-space: nowrap;
  }

  strong {
    font-weight: 650;
  }
</style>
