<script lang="ts">
  import type { PartyView } from '../../shared/views/parties.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  let { party, onclose }: { party: PartyView; onclose: () => void } = $props();
  const backend = useBackend();
  const present = $derived(party.members.filter(({ presence }) => presence === 'present'));
  let ticked = $state.raw<number[]>([]);
  let name = $state('');
  let share = $state(true);
  const submission = new Submission();
  const going = $derived(present.filter(({ id }) => ticked.includes(id)));

  /** Followers and mounts go with their employer, until the GM says otherwise. */
  function tick(id: number, goes: boolean): void {
    const band = present.filter((one) => one.id === id || one.employerId === id).map((one) => one.id);
    ticked = [...ticked.filter((other) => !band.includes(other)), ...(goes ? band : [])];
    submission.problem = null;
  }

  async function split(): Promise<void> {
    if (going.length === 0) return;
    const members = going.map(({ id }) => id);
    await submission.send(
      () => backend.attempt('party.split', { members, name: name.trim() || undefined, share }),
      onclose,
    );
  }
</script>

<Dialog title="Split the party" {onclose}>
  <div class="stack" role="group" aria-label="Who goes">
    <span class="caption">Who goes</span>
    <div class="people halves">
      {#each present as member (member.id)}
        <label class="row">
          <input
            type="checkbox"
            checked={ticked.includes(member.id)}
            onchange={({ currentTarget }) => tick(member.id, currentTarget.checked)}
          />
          <span class="name clip">{member.name}</span>
        </label>
      {/each}
    </div>
  </div>
  <Labelled label="The new party’s name">
    <input
      placeholder={going[0] ? `${going[0].name}’s party` : 'Scouts'}
      maxlength="200"
      bind:value={name}
      onkeydown={({ key }) => key === 'Enter' && split()}
    />
  </Labelled>
  <label class="row">
    <input type="checkbox" bind:checked={share} />They take their share of the party’s coins and things
  </label>
  {#if submission.problem}<Problem text={submission.problem} />{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" disabled={going.length === 0} onclick={split}>Split off</Button>
  {/snippet}
</Dialog>

<style>
  .people {
    gap: var(--gap-s) var(--gap-l);
  }
</style>
