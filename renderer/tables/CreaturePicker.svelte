<script lang="ts">
  import { folded } from '../../shared/words.ts';
  import type { CharacterName } from '../../shared/views/creatures.ts';
  import LongList from '../ui/LongList.svelte';

  type Props = { bestiary: CharacterName[]; onpick: (creature: { creatureId: number | null; name: string }) => void };
  let { bestiary, onpick }: Props = $props();

  let search = $state('');
  const name = $derived(search.trim());
  const found = $derived(bestiary.filter((creature) => folded(creature.name).includes(folded(name))));
  const exact = $derived(found.find((creature) => folded(creature.name) === folded(name)));

  function pickLikeliest(event: SubmitEvent): void {
    event.preventDefault();
    const creature = exact ?? found[0];
    if (name) onpick({ creatureId: creature?.id ?? null, name: creature?.name ?? name });
  }
</script>

<form onsubmit={pickLikeliest}>
  <input aria-label="Find a creature" placeholder="Find or name a creature" maxlength="200" bind:value={search} />
</form>
<ul class="scroll">
  <LongList items={found} key={({ id }) => id}>
    {#snippet row(creature)}
      <li>
        <button type="button" class="pickable" onclick={() => onpick({ creatureId: creature.id, name: creature.name })}>
          {creature.name}
        </button>
      </li>
    {/snippet}
  </LongList>
  {#if name && !exact}
    <li>
      <button type="button" class="pickable" onclick={() => onpick({ creatureId: null, name })}>
        “{name}” <span class="aside">not in the bestiary</span>
      </button>
    </li>
  {:else if bestiary.length === 0}
    <li class="aside">The bestiary is empty. Type a creature’s name.</li>
  {/if}
</ul>

<style>
  input {
    width: 16rem;
  }

  ul {
    max-height: 14.75rem;
  }

  button {
    width: 100%;
    padding: 0.15rem var(--gap-s);
    font-family: var(--serif);
    font-size: var(--text-l);
  }
</style>
