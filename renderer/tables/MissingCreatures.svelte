<script lang="ts">
  import type { Entry } from '../../shared/tables.ts';
  import { listedBriefly } from '../ui/format.ts';
  import Problem from '../ui/Problem.svelte';

  /** Says once what the dashed links of these entries mean, if they have any. */
  let { entries }: { entries: (Entry | null)[] } = $props();

  const MOST_NAMED = 5;
  const links = $derived(entries.flatMap((entry) => entry?.creatures ?? []));
  const names = $derived([...new Set(links.filter((link) => link.creatureId === null).map((link) => link.name))]);
</script>

{#if names.length > 0}
  <Problem
    mild
    text="Not in the bestiary: {listedBriefly(names, MOST_NAMED)}. {names.length > 1
      ? 'Each'
      : 'It'} fights with a plain sheet until you add it and fill one in."
  />
{/if}
