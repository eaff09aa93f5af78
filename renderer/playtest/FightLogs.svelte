<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Playtest } from '../../shared/views/lab.ts';
  import { counted } from '../../shared/words.ts';
  import LogEntryLine from '../log/LogEntryLine.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { inSentence } from './words.ts';

  /** Two of a run's fights, each behind a button, as the log would have told them. */
  let { playtest }: { playtest: Playtest } = $props();
  let shown = $state<'typical' | 'worst' | null>(null);
  let withSums = $state(false);

  const TITLES = { typical: 'A typical fight', worst: 'The worst fight' };
  const why = $derived({
    typical: 'It has the commonest outcome, at its usual length.',
    worst: `None went worse for ${inSentence(playtest.sides[0]?.name ?? '')}.`,
  });
</script>

<div class="row">
  <Button small icon={ScrollText} onclick={() => (shown = 'typical')}>{TITLES.typical}</Button>
  <Button small icon={Skull} onclick={() => (shown = 'worst')}>{TITLES.worst}</Button>
</div>

{#if shown}
  {const { number, winner, rounds, entries, cut } = $derived(playtest[shown])}
  <Dialog title={TITLES[shown]} width="40rem" onclose={() => (shown = null)}>
    <p class="aside">
      Fight {number.toLocaleString('en')} of {playtest.fights.toLocaleString('en')}:
      {winner === null ? 'a draw' : `won by ${inSentence(winner)}`} after {counted(rounds, 'round')}. {why[shown]}
    </p>
    <label class="row aside"><input type="checkbox" bind:checked={withSums} />Open every line into its sum</label>
    <ol aria-label="The fight’s log">
      {#each entries as entry, at (at)}<LogEntryLine entry={{ ...entry, latest: false }} fresh={withSums} />{/each}
    </ol>
    {#if cut > 0}<p class="aside">It goes on for {counted(cut, 'more line')}.</p>{/if}
  </Dialog>
{/if}
