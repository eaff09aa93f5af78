<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';

  const backend = useBackend();
  const company = live('company.view', () => ({}));
  const players = $derived(
    company.value?.members.filter(
      ({ kind, presence }) => kind === 'character' && (presence === 'present' || presence === 'away'),
    ) ?? [],
  );
</script>

{#if players.length > 0}
  <div class="row wrap" role="group" aria-label="Who is here tonight">
    {#each players as { id, name, presence } (id)}
      <label class="row">
        <input
          type="checkbox"
          checked={presence === 'present'}
          onchange={({ currentTarget }) =>
            backend.run('character.setPresence', {
              character: id,
              presence: currentTarget.checked ? 'present' : 'away',
            })}
        />
        <span class="name">{name}</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: var(--gap-s) var(--gap-xl);
  }
</style>
