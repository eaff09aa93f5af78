<script lang="ts">
  import { defaultsOf, type Values } from '../../shared/ruleset.ts';
  import { listed } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import ActionForm from '../characters/ActionForm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';

  /** Has several fighters take one action, from among those of the first who stands. */
  let { ids, leader, onclose }: { ids: number[]; leader: number; onclose: () => void } = $props();
  const backend = useBackend();
  const fight = live('fight.view', () => ({ offersFor: leader }));
  const fighters = $derived(fight.value?.fighters ?? []);
  // Whose turn it is does not count here, and each is asked about anything else that stops them.
  const offers = $derived(
    (fighters.find(({ id }) => id === leader)?.offers ?? []).map((offer) => ({ ...offer, blocked: null })),
  );
  let problem = $state('');

  async function act(move: { action: string; target?: number; inputs: Values }): Promise<true | undefined> {
    // What the GM left alone is each one's own: their weapon, and not the first one's.
    const usual = defaultsOf(offers.find(({ id }) => id === move.action)?.inputs ?? []);
    const changed = Object.entries(move.inputs).filter(
      ([id, value]) => JSON.stringify(value) !== JSON.stringify(usual[id]),
    );
    const outcome = await backend.attempt('roster.act', { ...move, ids, inputs: Object.fromEntries(changed) });
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    if (outcome.kind !== 'done') return undefined;
    onclose();
    return true;
  }
</script>

<Dialog title="Act together" {onclose}>
  <p class="aside">
    {listed(fighters.filter(({ id }) => ids.includes(id)).map(({ name }) => name))} each take this action now, in one step.
  </p>
  {#if fight.value}
    <div {@attach (form) => form.querySelector<HTMLElement>('[data-acts]')?.focus()}>
      <ActionForm {offers} targets={fighters} verb="Take it, all {ids.length}" onact={act} />
    </div>
  {/if}
  {#if problem}<Problem text={problem} />{/if}
</Dialog>
