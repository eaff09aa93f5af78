<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';

  const backend = useBackend();
  const rules = live('wayfaring.view', () => ({}));
</script>

{#if rules.value}
  {const { kinds, today } = $derived(rules.value.weather)}
  <label class="row">
    Today
    <select
      class="grow"
      value={today}
      onchange={({ currentTarget }) => backend.run('wayfaring.setWeather', { today: currentTarget.selectedIndex })}
    >
      {#each kinds as { name }, index (index)}<option value={index}>{name}</option>{/each}
    </select>
  </label>
{/if}
