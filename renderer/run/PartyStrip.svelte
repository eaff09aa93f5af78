<script lang="ts">
  import { wordHarm } from '../../shared/character.ts';
  import { conditionLabel } from '../../shared/conditions.ts';
  import { live } from '../backend/live.svelte.ts';
  import GlanceMeters from '../characters/GlanceMeters.svelte';
  import ConditionTag from '../conditions/ConditionTag.svelte';
  import ListMeters from '../fight/ListMeters.svelte';
  import HealthKeys from '../keys/HealthKeys.svelte';
  import { askWho } from '../keys/people.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import PartyBar from '../parties/PartyBar.svelte';
  import { useCampaign } from '../shell/campaign.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';

  let { chosen, onchoose }: { chosen: number | null; onchoose: (id: number) => void } = $props();
  const screens = useScreens();
  const campaign = useCampaign();
  const everyone = live('character.list', () => ({ onlyCompany: true }));
  const parties = live('party.list', () => ({}));
  const held = $derived(parties.value?.find(({ inHand }) => inHand));
  const present = $derived(held?.members.filter(({ presence }) => presence === 'present').map(({ id }) => id));
  const party = $derived(
    present &&
      everyone.value
        ?.filter(({ id }) => present.includes(id))
        .toSorted((a, b) => Number(b.role === 'pc') - Number(a.role === 'pc')),
  );

  offerCommands(() =>
    party?.length
      ? [
          {
            group: 'Party',
            label: 'Checks and actions of…',
            key: 'Q',
            run: () =>
              askWho(
                'Who acts',
                () => party,
                (id) => id === chosen || onchoose(id),
              ),
          },
        ]
      : [],
  );
</script>

<HealthKeys group="Party" people={party ?? []} victim={chosen ?? undefined} patient={chosen ?? undefined} />
{#if parties.value && held}<PartyBar parties={parties.value} party={held} />{/if}
<section class="scroll" aria-label="The party">
  {#if party?.length === 0}
    <p class="row">
      {#if everyone.value?.some(({ role }) => role === 'pc')}
        <span class="grow">Nobody is present in this party.</span>
        <Button onclick={() => screens.openBooks('company')}>Say who is here</Button>
      {:else}
        <span class="grow">The party has nobody in it yet.</span>
        <Button onclick={() => screens.go('Party')}>Make characters</Button>
      {/if}
    </p>
  {/if}
  <ul>
    {#each party ?? [] as member (member.id)}
      <li class="row">
        <button
          class="name grow"
          title="Checks and actions"
          aria-pressed={member.id === chosen}
          onclick={() => onchoose(member.id)}
        >
          {member.name}
          {#if member.out}<span class="out">{member.out}</span>{/if}
          {#each wordHarm(member.stats) as harm (harm)}<span class="out harm">{harm}</span>{/each}
          {#each member.conditions as condition (condition.id)}
            {#if condition.until || conditionLabel(campaign().ruleset, condition.id) !== member.out}
              <span class="condition"><ConditionTag {condition} /></span>
            {/if}
          {/each}
        </button>
        <GlanceMeters character={member}><ListMeters fighter={member} /></GlanceMeters>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    max-height: 30%;
    padding: 0 var(--gap-l) var(--gap-s);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14.5rem, 1fr));
    gap: var(--gap-xs) var(--gap-xl);
  }

  button {
    overflow: hidden;
    overflow-wrap: normal;
    line-height: 1.15;
    text-align: left;
    text-overflow: ellipsis;
  }

  [aria-pressed='true'] {
    text-decoration: underline;
  }

  button:hover,
  [aria-pressed='true'] {
    color: var(--accent);
  }

  .harm {
    display: block;
  }

  .condition {
    display: block;
    color: var(--ink-soft);
    font: 400 var(--text-s) var(--sans);
  }

  .out {
    color: var(--harm);
    font: 600 var(--text-s) var(--sans);
  }
</style>
