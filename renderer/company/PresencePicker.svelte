<script lang="ts">
  import { PRESENCE_NAMES, PRESENCES, type Presence } from '../../shared/company.ts';
  import { useBackend } from '../backend/backend.svelte.ts';

  type Props = { id: number; name: string; presence: Presence };
  let { id, name, presence }: Props = $props();
  const backend = useBackend();
  let shown = $derived(presence);

  async function commit(): Promise<void> {
    if ((await backend.run('character.setPresence', { character: id, presence: shown })) === undefined)
      shown = presence;
  }
</script>

<select aria-label="Presence of {name}" bind:value={shown} onchange={commit}>
  {#each PRESENCES as option (option)}<option value={option}>{PRESENCE_NAMES[option]}</option>{/each}
</select>
