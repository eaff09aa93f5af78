<script lang="ts">
  import { live } from '../backend/live.svelte.ts';
  import GlanceMeters from '../characters/GlanceMeters.svelte';
  import ListMeters from '../fight/ListMeters.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { chosen, onchoose }: { chosen: number | null; onchoose: (id: number) => void } = $props();
  const screens = useScreens();
  const everyone = live('character.list', () => ({ templates: false }));
  const party = $derived(everyone.value?.filter(({ role }) => role === 'pc'));
</script>

<section class="scroll" aria-label="The party">
  {#if party?.length === 0}
    <p class="row">
      <span class="grow">The party has nobody in it yet.</span>
      <Button onclick={() => screens.go('Party')}>Make characters</Button>
    </p>
  {/if}
  <ul>
    {#each party ?? [] as member (member.id)}
      <li class="row">
        <button
          class="name grow"
          title="Checks and actions"
          aria-pressed={member.id === chosen}
          onclick={() => onchoose(member.id)}
        >
          {member.name}
          {#if member.out}<span class="out">{member.out}</span>{/if}
        </button>
        <GlanceMeters character={member}><ListMeters fighter={member} /></GlanceMeters>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    max-height: 30%;
    padding: var(--gap-s) var(--gap-l);
    border-top: 1px solid var(--rule);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14.5rem, 1fr));
    gap: var(--gap-xs) var(--gap-xl);
  }

  button {
    line-height: 1;
    text-align: left;
  }

  [aria-pressed='true'] {
    text-decoration: underline;
  }

  button:hover,
  [aria-pressed='true'] {
    color: var(--accent);
  }

  .out {
    color: var(--harm);
    font: 600 var(--text-s) var(--sans);
  }
</style>
