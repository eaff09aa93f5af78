<script lang="ts">
  import { unnumbered } from '../../../shared/character.ts';
  import Eye from '@lucide/svelte/icons/eye';
  import type { Mask, Seen } from '../../../shared/views/player.ts';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import TextInput from '../../ui/TextInput.svelte';

  /** `shown`: whether the turn order is on the players' screen. */
  let { fighters, shown }: { fighters: Mask[]; shown: boolean } = $props();
  const backend = useBackend();

  const SEEN: Record<Seen, string> = { waiting: 'Once it acts', shown: 'Revealed', hidden: 'Hidden' };
  const foes = $derived(fighters.filter(({ ally }) => !ally));
  const waiting = $derived(foes.filter(({ seen }) => seen === 'waiting'));
  /** "Goblin 1" and "Goblin 2" are of one kind, and can take one alias. */
  const kinds = $derived([...Map.groupBy(foes, ({ name }) => unnumbered(name))]);

  const mask = (some: Mask[], change: { seen?: Seen; alias?: string }): Promise<unknown> =>
    backend.run('players.mask', { ids: some.map(({ id }) => id), ...change });

  function shared<Value>(values: Value[]): Value | undefined {
    return new Set(values).size === 1 ? values[0] : undefined;
  }
</script>

{#snippet line(name: string, some: Mask[], within = false)}
  {const seen = $derived(shared(some.map((one) => one.seen)))}
  {const alias = $derived(shared(some.map((one) => (some.length > 1 ? unnumbered(one.alias) : one.alias))))}
  <li class={{ within }}>
    <span class="who clip" title={name}>{name}</span>
    <TextInput
      label="Alias of {name}"
      placeholder={alias === undefined ? 'Various' : 'True name'}
      value={alias ?? ''}
      oncommit={(text) => mask(some, { alias: text })}
    />
    <select
      aria-label="When the players see {name}"
      value={seen ?? ''}
      onchange={({ currentTarget }) => mask(some, { seen: currentTarget.value as Seen })}
    >
      {#if !seen}<option value="" disabled>Various</option>{/if}
      {#each Object.entries(SEEN) as [id, words] (id)}<option value={id}>{words}</option>{/each}
    </select>
  </li>
{/snippet}

{#if fighters.length === 0}
  <p class="aside">Start a fight, and its foes are listed here, to reveal or to give an alias.</p>
{:else}
  <div class="stack">
    <div class="row">
      <p class="aside grow">
        {shown ? 'The players see health only in words.' : 'Tick “Turn order” for the players to see who is revealed.'}
      </p>
      <Button small icon={Eye} disabled={waiting.length === 0} onclick={() => mask(waiting, { seen: 'shown' })}>
        Reveal those waiting
      </Button>
    </div>
    <ul>
      <li class="caption" aria-hidden="true"><span>Fighter</span><span>They read</span><span>Seen</span></li>
      {#each kinds as [kind, some] (kind)}
        {#if some.length > 1}{@render line(`Every ${kind}`, some)}{/if}
        {#each some as one (one.id)}{@render line(one.name, [one], some.length > 1)}{/each}
      {/each}
      {#each fighters.filter(({ ally }) => ally) as one (one.id)}{@render line(one.name, [one])}{/each}
    </ul>
  </div>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 7.25rem;
    align-items: center;
    gap: var(--gap-s);
    padding-block: 2px;
  }

  .who {
    font: 600 var(--text-l) var(--serif);
  }

  .within .who {
    padding-left: var(--gap-m);
    font-weight: 400;
  }
</style>
