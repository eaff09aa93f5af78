<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { PRESENCE_NAMES } from '../../shared/company.ts';
  import type { MemberView } from '../../shared/views/company.ts';
  import type { Foes } from '../../shared/views/run.ts';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import NewCharacterDialog from '../characters/NewCharacterDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LongList from '../ui/LongList.svelte';
  import Problem from '../ui/Problem.svelte';
  import SidePicker from './SidePicker.svelte';

  /** Picks who joins the running fight, or who starts one. `foes` are picked already. */
  let { running, foes, onclose }: { running: boolean; foes: Foes[]; onclose: () => void } = $props();
  const backend = useBackend();
  const everyone = live('creature.names', () => ({}));
  const listings = live('creature.search', () => ({ roles: ['pc' as const, 'npc' as const, 'template' as const] }));
  const company = live('company.view', () => ({}));
  const fight = live('fight.view', () => ({ offersFor: null }));

  let joining = $state<(Foes & { side: string })[]>(untrack(() => foes.map((group) => ({ ...group, side: 'foes' }))));
  let search = $state('');
  let creating = $state(false);
  let problem = $state('');

  const memberOf = (id: number | null): MemberView | undefined => company.value?.members.find((one) => one.id === id);
  const isHere = (member: MemberView): boolean =>
    member.presence === 'present' && member.partyId === company.value?.inHand;

  function absenceOf(id: number): string {
    const member = memberOf(id);
    if (!member || isHere(member)) return '';
    return member.presence === 'present' ? `With ${member.partyName}` : PRESENCE_NAMES[member.presence];
  }

  const sought = $derived(folded(search));
  /** The very name comes first, then those that begin so. */
  const closeness = (name: string): number => Number(folded(name) === sought) + Number(folded(name).startsWith(sought));
  const found = $derived(
    (listings.value?.matching ?? [])
      .filter(
        ({ id, role, name }) =>
          (running || role !== 'pc' || absenceOf(id) !== '') &&
          memberOf(id)?.presence !== 'dead' &&
          !fight.value?.fighters.some((fighter) => fighter.id === id) &&
          folded(name).includes(sought),
      )
      .sort((a, b) => closeness(b.name) - closeness(a.name)),
  );
  const sides = $derived.by(() => {
    const known = fight.value?.sides ?? [
      { id: 'party', name: 'The party' },
      { id: 'foes', name: 'The foes' },
    ];
    const named = joining.map(({ side }) => side).filter((side) => !known.some(({ id }) => id === side));
    return [...known, ...[...new Set(named)].map((name) => ({ id: name, name }))];
  });
  const invitation = $derived.by(() => {
    if (running) return 'Pick creatures at the left.';
    return company.value?.members.some(isHere)
      ? 'Pick creatures at the left. The party is in the fight already.'
      : 'Type a name at the left for each fighter, and give each a side. To keep one after the fight, use New character.';
  });
  const roleOf = (id: number | null): string => everyone.value?.find((other) => other.id === id)?.role ?? 'template';

  function add(creatureId: number | null, name: string): void {
    const group = joining.find((other) => other.creatureId === creatureId && other.name === name);
    if (!group)
      joining.push({
        creatureId,
        name,
        count: 1,
        side: memberOf(creatureId) || roleOf(creatureId) === 'pc' ? 'party' : 'foes',
      });
    else if (roleOf(creatureId) === 'template') group.count += 1;
    search = '';
  }

  function addFirst(event: SubmitEvent): void {
    event.preventDefault();
    if (search.trim()) add(found[0]?.id ?? null, found[0]?.name ?? search.trim());
  }

  async function bringIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const outcome = await backend.attempt('fight.bringIn', { joining });
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    if (outcome.kind === 'done') onclose();
  }
</script>

<Dialog title={running ? 'Bring into the fight' : 'Start a fight'} width="48rem" {onclose}>
  <div class="columns">
    <form class="stack" onsubmit={addFirst}>
      <input
        data-first
        aria-label="Find a creature"
        placeholder="Find a creature, or type any name"
        bind:value={search}
      />
      <ul class="scroll">
        <LongList items={found} key={({ id }) => id}>
          {#snippet row({ id, name, detail, figure })}
            <li>
              <button type="button" class="row" onclick={() => add(id, name)}>
                <Plus /><span class="name grow clip">{name}</span>
                <span class="aside">
                  {[absenceOf(id) || detail, figure].filter(Boolean).join(' · ')}
                </span>
              </button>
            </li>
          {/snippet}
        </LongList>
        {#if search.trim()}
          <li>
            <button type="button" class="row" onclick={() => add(null, search.trim())}>
              <Plus /><span class="grow">“{search.trim()}”, with a plain sheet</span>
            </button>
          </li>
        {/if}
      </ul>
    </form>
    <form id="muster" class="stack scroll" onsubmit={bringIn}>
      {#each joining as group, index (group)}
        <div class="row">
          <input
            class="count"
            type="number"
            min="1"
            required
            aria-label="How many: {group.name}"
            disabled={roleOf(group.creatureId) !== 'template'}
            bind:value={group.count}
          />
          <span class="name grow clip">{group.name}</span>
          <SidePicker label="Side of {group.name}" {sides} value={group.side} onpick={(side) => (group.side = side)} />
          <Button look="quiet" small icon={X} label="Leave out {group.name}" onclick={() => joining.splice(index, 1)} />
        </div>
      {:else}
        <p class="aside">{invitation}</p>
      {/each}
    </form>
  </div>
  {#if problem}<Problem text={problem} />{/if}
  {#snippet footer()}
    <Button icon={Plus} onclick={() => (creating = true)}>New character</Button>
    <Button look="primary" type="submit" form="muster" disabled={joining.length === 0}>
      {running ? 'Bring them in' : 'Start the fight'}
    </Button>
  {/snippet}
</Dialog>

{#if creating}
  <NewCharacterDialog
    role="pc"
    everyone={everyone.value ?? []}
    oncreated={(creatureId, name) => running && joining.push({ creatureId, name, count: 1, side: 'party' })}
    onclose={() => (creating = false)}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template: 21rem / repeat(2, minmax(0, 1fr));
    gap: var(--gap-xl);
  }

  button {
    width: 100%;
    padding: 0.2rem var(--gap-s);
    border-radius: var(--radius);
    outline-offset: -2px;
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  .count {
    width: 3.75rem;
  }
</style>
