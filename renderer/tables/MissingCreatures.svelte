<script lang="ts">
  import type { Entry } from '../../shared/tables.ts';
  import { listed } from '../../shared/words.ts';
  import Problem from '../ui/Problem.svelte';

  /** Says once what the dashed links of these entries mean, if they have any. */
  let { entries }: { entries: (Entry | null)[] } = $props();

  const MOST_NAMED = 5;
  const links = $derived(entries.flatMap((entry) => entry?.creatures ?? []));
  const names = $derived([...new Set(links.filter((link) => link.creatureId === null).map((link) => link.name))]);
  const named = $derived(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`] : names,
  );
</script>

{#if names.length > 0}
  <Problem
    mild
    text="Not in the bestiary: {listed(named)}. {names.length > 1
      ? 'Each'
      : 'It'} fights with a plain sheet until you add it and fill one in."
  />
{/if}
