<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import type { SetupGroup, SetupSide } from '../../shared/setup.ts';
  import type { SetupSources } from '../../shared/views/scenarios.ts';
  import Finder from '../atlas/Finder.svelte';
  import { ROLE_WORDS } from '../characters/sheet.ts';
  import Swatch from '../charts/Swatch.svelte';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import CountInput from './CountInput.svelte';
  import { MOST_OF_ONE } from './limits.ts';
  import TacticsMenu from './TacticsMenu.svelte';
  import { nameFault } from './words.ts';

  type Props = {
    side: SetupSide;
    look: number;
    creatures: SetupSources['creatures'];
    onchange: (changes: Partial<SetupSide>) => void;
    onremove?: () => void;
  };
  let { side, look, creatures, onchange, onremove }: Props = $props();
  const { name, groups, tactics } = $derived(side);
  const options = $derived(
    creatures.map((who) => ({ ...who, detail: who.role === 'template' ? who.title : ROLE_WORDS[who.role] })),
  );

  function recount(group: SetupGroup, count: number): void {
    onchange({ groups: groups.map((other) => (other === group ? { ...group, count, dice: undefined } : other)) });
  }

  function add(who: { id: number; name: string }): void {
    const present = groups.find(({ creatureId }) => creatureId === who.id);
    if (present) recount(present, present.count + 1);
    else onchange({ groups: [...groups, { creatureId: who.id, name: who.name, count: 1 }] });
  }

  function rename(typed: string): string | null {
    const fault = nameFault(typed);
    if (!fault) onchange({ name: typed.trim() });
    return fault;
  }
</script>

<section aria-label={name}>
  <header class="row wrap">
    <Swatch {look} shape="bar" />
    <DraftInput class="quiet name grow" label="Name of the side" value={name} oncommit={rename} />
    {#if onremove}<Button look="quiet" small icon={Trash} label="Remove {name}" onclick={onremove} />{/if}
    <Finder label="Add to {name}" placeholder="Find a character or a creature" {options} onpick={add} />
  </header>
  <ul>
    {#each groups as group, at (at)}
      <li class="row">
        <CountInput
          label="How many: {group.name}"
          value={group.count}
          min={0}
          max={MOST_OF_ONE}
          onchange={(count) => recount(group, count)}
        />
        <span class="who grow clip" title={group.name}>{group.name}</span>
        <Button
          look="quiet"
          small
          icon={X}
          label="Leave out {group.name}"
          onclick={() => onchange({ groups: groups.filter((other) => other !== group) })}
        />
      </li>
    {:else}
      <li class="aside">
        {creatures.length > 0
          ? 'Nobody yet. Add characters or creatures with the + above.'
          : 'Nobody yet. Make someone on the Party or Bestiary screen first.'}
      </li>
    {/each}
  </ul>
  <TacticsMenu side={name} {tactics} onchange={(changed) => onchange({ tactics: changed })} />
</section>

<style>
  header {
    gap: var(--gap-xs);
    margin-bottom: var(--gap-xs);
    border-bottom: 1px solid var(--rule);
  }

  header :global(input.name) {
    padding-inline: var(--gap-xs);
    color: var(--accent);
  }

  li {
    --control: 1.5rem;
    --number-width: 2.5rem;
    min-height: 1.7rem;
  }

  li :global(input) {
    padding-block: 0;
  }

  li :global(input:not(:hover, :focus)) {
    border-color: var(--rule);
    background: none;
  }

  .who {
    font: 500 var(--text-l) var(--serif);
  }
</style>
