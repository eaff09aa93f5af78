<script lang="ts">
  import { PRESENCE_NAMES, PRESENCES, type Presence } from '../../shared/company.ts';
  import { useBackend } from '../backend/backend.svelte.ts';

  type Props = { id: number; name: string; presence: Presence };
  let { id, name, presence }: Props = $props();
  const backend = useBackend();
</script>

<select
  aria-label="Presence of {name}"
  value={presence}
  onchange={({ currentTarget }) =>
    backend.run('character.setPresence', { character: id, presence: currentTarget.value as Presence })}
>
  {#each PRESENCES as option (option)}<option value={option}>{PRESENCE_NAMES[option]}</option>{/each}
</select>
