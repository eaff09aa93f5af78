<script lang="ts">
  import { PACES, type Pace } from '../../shared/travel.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';

  let { pace }: { pace: Pace } = $props();
  const backend = useBackend();
</script>

<select
  aria-label="Pace"
  value={pace}
  onchange={({ currentTarget }) => backend.run('travel.setPace', { pace: currentTarget.value as Pace })}
>
  {#each PACES as id (id)}<option value={id}>{capitalised(id)}</option>{/each}
</select>
