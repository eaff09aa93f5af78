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
  import { wordGroup } from '../keys/joining.svelte.ts';
  import { amountAndName } from '../keys/typed.ts';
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
  let picks = $state<HTMLFormElement>();
  let sending = false;

  const memberOf = (id: number | null): MemberView | undefined => company.value?.members.find((one) => one.id === id);
  const isHere = (member: MemberView): boolean =>
    member.presence === 'present' && member.partyId === company.value?.inHand;

  function absenceOf(id: number): string {
    const member = memberOf(id);
    if (!member || isHere(member)) return '';
    return member.presence === 'present' ? `With ${member.partyName}` : PRESENCE_NAMES[member.presence];
  }

  const candidates = $derived(
    (listings.value?.matching ?? []).filter(
      ({ id, role }) =>
        (running || role !== 'pc' || absenceOf(id) !== '') &&
        memberOf(id)?.presence !== 'dead' &&
        !fight.value?.fighters.some((fighter) => fighter.id === id),
    ),
  );
  /** "5 gob" seeks "gob", unless a name holds the number too. */
  const { sought, many } = $derived.by(() => {
    const [whole, parts] = [folded(search), amountAndName(search)];
    const isCounted = parts?.name && !candidates.some(({ name }) => folded(name).includes(whole));
    if (!isCounted || typeof parts.amount !== 'number' || parts.amount === 0) return { sought: whole, many: 1 };
    return { sought: folded(parts.name), many: parts.amount };
  });
  const reading = live('roster.read', () => (search.trim() ? { text: search } : null));
  /** The very name comes first, then those that begin so. */
  const closeness = (name: string): number => Number(folded(name) === sought) + Number(folded(name).startsWith(sought));
  const found = $derived(
    candidates
      .filter(({ name }) => folded(name).includes(sought))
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

  function add(creatureId: number | null, name: string, count: number): void {
    const isKind = roleOf(creatureId) === 'template';
    const group = joining.find((other) => other.creatureId === creatureId && other.name === name);
    if (!group)
      joining.push({
        creatureId,
        name,
        count: isKind ? count : 1,
        side: memberOf(creatureId) || roleOf(creatureId) === 'pc' ? 'party' : 'foes',
      });
    else if (isKind) group.count += count;
  }

  function addFound(id: number, name: string): void {
    add(id, name, many);
    [search, problem] = ['', ''];
  }

  let adding: Promise<void> | undefined;

  /** Asks afresh, since `reading` may be of an earlier text. */
  async function addTyped(): Promise<void> {
    const text = search;
    [search, problem] = ['', ''];
    const outcome = await backend.read('roster.read', { text });
    const groups = outcome.kind === 'done' ? outcome.result : [];
    const rolled = groups.find(({ count }) => !/^\d+$/.test(count));
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    else if (rolled) problem = `Type a number in place of ${rolled.count}. To roll it, close this and press F.`;
    else for (const { creatureId, name, count } of groups) add(creatureId, name, Number(count));
    if (problem) search ||= text;
  }

  /** With nothing typed, Enter brings in those who are picked. */
  async function addFirst(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!search.trim()) {
      await adding;
      if (joining.length > 0 && !problem) picks?.requestSubmit();
    } else if (found[0]) addFound(found[0].id, found[0].name);
    else adding = addTyped();
  }

  async function bringIn(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    await adding;
    const outcome = await backend.attempt('fight.bringIn', { joining });
    sending = false;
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
        placeholder="Find a creature, or type “5 goblins”"
        bind:value={search}
      />
      <ul class="scroll">
        <LongList items={found} key={({ id }) => id}>
          {#snippet row({ id, name, detail, figure })}
            <li>
              <button type="button" class="row" onclick={() => addFound(id, name)}>
                <Plus /><span class="name grow clip">{name}</span>
                <span class="aside">
                  {[absenceOf(id) || detail, figure].filter(Boolean).join(' · ')}
                </span>
              </button>
            </li>
          {/snippet}
        </LongList>
        {#if search.trim() && reading.value && (!found[0] || reading.value.some(({ creatureId }) => creatureId === null))}
          <li>
            <button type="button" class="row" onclick={() => (adding = addTyped())}>
              <Plus /><span class="grow">{reading.value.map(wordGroup).join('; ')}</span>
            </button>
          </li>
        {/if}
      </ul>
    </form>
    <form id="muster" class="stack scroll" onsubmit={bringIn} bind:this={picks}>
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
