<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import { planFor, type Plan } from './at-once.ts';
  import PlanRow from './PlanRow.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const backend = useBackend();
  const offered = live('party.offers', () => ({}));
  const party = $derived(offered.value ?? []);
  const actions = $derived(new Map(party.flatMap(({ offers }) => offers.map(({ id, label }) => [id, label] as const))));
  let plans = $state.raw<Record<number, Plan | undefined>>({});
  const submission = new Submission();
  const moves = $derived(
    party.flatMap(({ id }) => {
      const plan = plans[id];
      return plan ? [{ actor: id, ...plan }] : [];
    }),
  );

  function planAll(select: HTMLSelectElement): void {
    plans = Object.fromEntries(party.map(({ id, offers }) => [id, planFor(offers, select.value)]));
    select.value = '';
  }

  async function act(): Promise<void> {
    await submission.send(() => backend.attempt('party.actAtOnce', { moves }), onclose);
  }
</script>

<Dialog title="Act at once" width="58rem" {onclose}>
  <div class="row">
    <p class="grow">All begin together, and only the longest action spends time.</p>
    <select aria-label="Everyone’s action" value="" onchange={({ currentTarget }) => planAll(currentTarget)}>
      <option value="" disabled>The same for everyone…</option>
      {#each actions as [id, label] (id)}<option value={id}>{label}</option>{/each}
    </select>
  </div>
  {#each party as actor (actor.id)}
    <PlanRow {actor} {party} plan={plans[actor.id]} onplan={(plan) => (plans = { ...plans, [actor.id]: plan })} />
  {/each}
  {#if submission.problem}<Problem text={submission.problem} />{/if}
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" disabled={moves.length === 0} onclick={act}>Act</Button>
  {/snippet}
</Dialog>
