<script lang="ts">
  import type { PartyOffers } from '../../shared/views/parties.ts';
  import FieldSet from '../ui/FieldSet.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { planFor, type Plan } from './at-once.ts';

  type Props = {
    actor: PartyOffers[number];
    party: PartyOffers;
    plan: Plan | undefined;
    onplan: (plan: Plan | undefined) => void;
  };
  let { actor, party, plan, onplan }: Props = $props();
  const offer = $derived(actor.offers.find(({ id }) => id === plan?.action));
  const targets = $derived(party.filter(({ id }) => offer?.targets?.includes(id)));
</script>

<div class="plan" role="group" aria-label={actor.name}>
  <span class="name clip">{actor.name}</span>
  <div class="stack">
    <Labelled label="Action">
      <select
        value={offer?.id ?? ''}
        onchange={({ currentTarget }) => onplan(planFor(actor.offers, currentTarget.value))}
      >
        <option value="">Nothing</option>
        {#each actor.offers as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </select>
    </Labelled>
    {#if offer?.cost}<span class="aside">{offer.cost}</span>{/if}
  </div>
  {#if plan && offer}
    <div class="stack">
      {#if targets.length > 0}
        <Labelled label="Target">
          <select
            value={plan.target}
            onchange={({ currentTarget }) => onplan({ ...plan, target: Number(currentTarget.value) })}
          >
            {#each targets as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </Labelled>
      {/if}
      {#key offer.id}
        <FieldSet
          fields={offer.inputs}
          values={plan.inputs}
          oncommit={(id, value) => onplan({ ...plan, inputs: { ...plan.inputs, [id]: value } })}
        />
      {/key}
      {#if offer.blocked}<Problem mild text={offer.blocked} />{/if}
    </div>
  {/if}
</div>

<style>
  .plan {
    display: grid;
    grid-template-columns: 9.5rem 11rem minmax(0, 1fr);
    align-items: start;
    gap: var(--gap-l);
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  .name {
    padding-top: 1.25rem;
    line-height: var(--control);
  }

  .stack {
    gap: var(--gap-xs);
  }
</style>
