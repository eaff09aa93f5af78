<script lang="ts">
  import User from '@lucide/svelte/icons/user';
  import X from '@lucide/svelte/icons/x';
  import type { PreparedView } from '../../shared/views/npcs.ts';
  import Finder from '../atlas/Finder.svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import { refusalOf } from '../ui/refusal.ts';

  let { encounter }: { encounter: PreparedView } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const characters = live('creature.names', () => ({}));

  type Option = { creatureId: number | null; name: string; detail: string };
  const options = $derived(
    (characters.value ?? [])
      .filter(({ id, role }) => role !== 'pc' && !encounter.foes.some(({ creatureId }) => creatureId === id))
      .map(({ id, name, role }): Option => ({ creatureId: id, name, detail: role === 'npc' ? 'NPC' : '' })),
  );
</script>

<SheetSection title="Foes and NPCs">
  {#snippet tools()}
    <Finder
      label="Add a foe or an NPC"
      placeholder="Find a creature or an NPC"
      {options}
      own={(name) => ({ creatureId: null, name, detail: 'with a plain sheet' })}
      onpick={({ creatureId, name }) => backend.run('prepared.addFoe', { id: encounter.id, creatureId, name })}
    />
  {/snippet}
  <ul>
    {#each encounter.foes as { id: foeId, creatureId, name, count, individual } (foeId)}
      <li class="row wrap">
        {#if individual}
          <span class="count row aside"><User /> NPC</span>
        {:else}
          <DraftInput
            class="count faint"
            label="How many: {name}"
            value={count}
            oncommit={(typed) => refusalOf(backend.attempt('prepared.countFoe', { foeId, count: typed }))}
          />
        {/if}
        {#if creatureId === null}
          <span class="grow"><span class="name">{name}</span> <span class="aside">with a plain sheet</span></span>
        {:else}
          <button
            type="button"
            class="name grow clip"
            title="Open the sheet"
            onclick={() => screens.go('Bestiary', creatureId)}
          >
            {name}
          </button>
        {/if}
        <Button
          look="quiet"
          small
          icon={X}
          label="Leave out {name}"
          onclick={() => backend.run('prepared.removeFoe', { foeId })}
        />
      </li>
    {:else}
      <li class="aside">Nobody yet. A creature’s count can be a number, or dice such as 1d4+1.</li>
    {/each}
  </ul>
</SheetSection>

<style>
  li {
    min-height: 2.1rem;
  }

  li :global(.count) {
    justify-content: center;
    width: 5rem;
    text-align: center;
  }

  button {
    text-align: left;
  }

  button:hover {
    color: var(--accent);
  }
</style>
