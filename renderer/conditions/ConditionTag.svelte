<script lang="ts">
  import type { Condition } from '../../shared/character.ts';
  import { conditionLabel } from '../../shared/conditions.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import Lasting from './Lasting.svelte';

  /** A condition and what it has left, in the few words that a roster has room for. */
  let { condition }: { condition: Condition } = $props();
  const campaign = useCampaign();
  const { id, rounds, until } = $derived(condition);
  const label = $derived(conditionLabel(campaign().ruleset, id));
</script>

{#if until?.kind === 'turn'}
  {label} till {until.name} {until.edge === 'start' ? 'is up' : 'is done'}
{:else if until}
  {label} <Lasting {condition} />
{:else}
  {rounds === null ? label : `${label} ${rounds}`}
{/if}
