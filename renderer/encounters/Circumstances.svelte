<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { DETAILS, type Checking, type Detail } from '../../shared/encounters.ts';
  import type { EncounterView } from '../../shared/views/run.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import { chanceWords } from '../tables/typed.ts';
  import Button from '../ui/Button.svelte';

  let { encounter, checking }: { encounter: EncounterView; checking: Checking } = $props();
  const backend = useBackend();

  const CAUGHT = {
    party: 'Party surprised',
    foes: 'They are surprised',
    both: 'Both surprised',
    neither: 'No surprise',
  };

  const { surprise, distance, reaction, chase } = $derived(encounter);
  const told = $derived({
    surprise: chase ?? (surprise && CAUGHT[surprise]),
    distance: distance && `${distance} away`,
    reaction,
  });
  const hints = $derived({
    surprise: `Each side is surprised ${chanceWords(checking.surprise)}`,
    distance: `${checking.distance.dice} ${checking.distance.unit}, or ${checking.distance.close} with surprise`,
    reaction: `${checking.reaction.dice}, for how they take to the party`,
  });
  const known = $derived(DETAILS.flatMap((detail) => told[detail] ?? []));
  // After a chase the two sides are together.
  const unrolled = $derived(DETAILS.filter((detail) => !told[detail] && !(chase && detail === 'distance')));

  const roll = (details: Detail[]): Promise<unknown> => backend.run('encounter.roll', { details });
</script>

<div class="row wrap">
  {#if known.length > 0}<strong>{known.join(' · ')}</strong>{/if}
  {#if unrolled.length > 1}
    <Button
      look="quiet"
      small
      icon={Dices}
      onclick={() => roll(unrolled)}
      {@attach keyed('Encounter', 'Roll surprise, distance and reaction', 'A')}
    >
      Roll all
    </Button>
  {/if}
  {#each unrolled as detail (detail)}
    <Button
      look="quiet"
      small
      title={hints[detail]}
      onclick={() => roll([detail])}
      {@attach keyed('Encounter', `Roll ${detail}`)}
    >
      {capitalised(detail)}
    </Button>
  {/each}
</div>

<style>
  div {
    flex: none;
    gap: 0 var(--gap-xs);
  }

  strong {
    font-size: var(--text-s);
    font-weight: 650;
  }
</style>
