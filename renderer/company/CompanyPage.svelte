<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Users from '@lucide/svelte/icons/users';
  import { isGoneForGood } from '../../shared/company.ts';
  import type { MemberView } from '../../shared/views/company.ts';
  import { live } from '../backend/live.svelte.ts';
  import NewCharacterDialog from '../characters/NewCharacterDialog.svelte';
  import PartyBoard from '../parties/PartyBoard.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import MemberRow from './MemberRow.svelte';
  import ReplaceDialog from './ReplaceDialog.svelte';

  const company = live('company.view', () => ({}));
  const everyone = live('creature.names', () => ({}));
  let creating = $state(false);
  let replaced = $state.raw<MemberView | null>(null);

  const titleOf = ({ presence, kind }: MemberView): string =>
    isGoneForGood(presence) ? 'Retired and dead' : kind === 'character' ? 'Characters' : 'Followers and mounts';
  const groups = $derived(
    ['Characters', 'Followers and mounts', 'Retired and dead']
      .map((title) => ({ title, members: company.value?.members.filter((one) => titleOf(one) === title) ?? [] }))
      .filter(({ members }) => members.length > 0),
  );
</script>

<div class="page panes">
  <section class="stack scroll" aria-label="Who is here">
    <header class="row">
      <div class="grow">
        <h2>Who is here</h2>
        <p class="aside">Only those present join fights, use supplies and earn awards.</p>
      </div>
      <Button icon={Plus} onclick={() => (creating = true)}>New character</Button>
    </header>
    <Loaded query={company}>
      {#snippet children({ isSplit })}
        {#each groups as { title, members } (title)}
          <div>
            <h3 class="caption">{title}</h3>
            <ul>
              {#each members as member (member.id)}
                <MemberRow {member} {isSplit} onreplace={() => (replaced = member)} />
              {/each}
            </ul>
          </div>
        {:else}
          <Empty icon={Users} title="Nobody yet" text="Make a character, and they join the party." />
        {/each}
      {/snippet}
    </Loaded>
  </section>
  <div class="board scroll"><PartyBoard /></div>
</div>

{#if creating}
  <NewCharacterDialog
    role="pc"
    everyone={everyone.value ?? []}
    oncreated={() => undefined}
    onclose={() => (creating = false)}
  />
{/if}
{#if replaced}<ReplaceDialog member={replaced} everyone={everyone.value ?? []} onclose={() => (replaced = null)} />{/if}

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
    height: 100%;
    min-height: 0;
  }

  section {
    gap: var(--gap-l);
    padding: var(--gap-l) var(--gap-xl);
    background: var(--page);
  }

  .board {
    padding: var(--gap-l);
    border-left: 1px solid var(--rule);
  }
</style>
