<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { catchFocus } from '../keys/landing.svelte.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import Button from '../ui/Button.svelte';

  const backend = useBackend();
  const parked = live('fight.parked', () => ({}));
  const fights = $derived(parked.value?.toReversed() ?? []);
  const resume = (id: number): unknown => backend.run('fight.resume', { id });

  catchFocus(() => fights.map(({ id, title }) => `${id} ${title}`).join());

  offerCommands(() =>
    fights.map(({ id, title }, at) => ({
      group: 'Fight',
      label: `Resume the fight with ${title}${fights.slice(0, at).some((other) => other.title === title) ? ` (${at + 1})` : ''}`,
      key: at === 0 ? 'Shift+P' : undefined,
      run: () => resume(id),
    })),
  );
</script>

{#if fights.length > 0}
  <ul class="scroll" aria-label="Parked fights">
    {#each fights as { id, title, round, when, place, party } (id)}
      {const details = $derived([`Parked in round ${round}`, party, place, when].filter(Boolean).join(' · '))}
      <li class="row">
        <Pause />
        <div class="grow">
          <p class="name clip">{title}</p>
          <p class="aside clip" title={details}>{details}</p>
        </div>
        <Button small aria-label="Resume the fight with {title}" onclick={() => resume(id)}>Resume</Button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 7.5rem;
    border-bottom: 1px solid var(--rule);
  }

  li {
    padding: var(--gap-xs) var(--gap-m);
    line-height: 1.2;
  }

  li > :global(svg) {
    color: var(--accent);
  }
</style>
