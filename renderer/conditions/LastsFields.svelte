<script lang="ts">
  import type { Lasts } from '../../shared/commands/lasting.ts';
  import { MINUTE } from '../../shared/calendar.ts';
  import type { FightView } from '../../shared/views/run.ts';
  import { live } from '../backend/live.svelte.ts';
  import CountField from '../clock/CountField.svelte';
  import LengthField from '../clock/LengthField.svelte';

  /** `fight` is given where the holders are in it. `holder` is whose turn is offered first. */
  type Props = { lasts: Lasts; fight: FightView | null; holder: number | undefined };
  let { lasts = $bindable(), fight, holder }: Props = $props();
  const clock = live('clock.view', () => ({}));

  const acting = $derived(fight?.fighters.find(({ id }) => id === fight.acting[0]));
  const ways = $derived.by((): Record<string, { label: string; lasts: Lasts }> => {
    const who = lasts.kind === 'turn' ? lasts.who : (acting?.id ?? holder ?? 0);
    return {
      usual: { label: 'As the rules say, or until removed', lasts: { kind: 'usual' } },
      rounds: { label: 'Rounds', lasts: { kind: 'rounds', rounds: 1 } },
      ...(fight && {
        start: { label: 'Start of the next turn of…', lasts: { kind: 'turn', edge: 'start', who } },
        end: { label: 'End of the next turn of…', lasts: { kind: 'turn', edge: 'end', who } },
      }),
      ...(acting && {
        present: {
          label: `This turn of ${acting.name}`,
          lasts: { kind: 'turn', edge: 'end', who: acting.id, present: true },
        },
      }),
      time: { label: 'Clock time', lasts: { kind: 'time', seconds: 10 * MINUTE } },
    };
  });
  const way = $derived(lasts.kind !== 'turn' ? lasts.kind : lasts.present ? 'present' : lasts.edge);
</script>

<div class="row wrap">
  <select aria-label="Lasts" bind:value={() => way, (picked) => (lasts = ways[picked]?.lasts ?? lasts)}>
    {#each Object.entries(ways) as [id, { label }] (id)}<option value={id}>{label}</option>{/each}
  </select>
  {#if lasts.kind === 'rounds'}
    <CountField label="How many rounds" max={100_000} bind:value={lasts.rounds} />
    <span class="aside">counting this one</span>
  {:else if lasts.kind === 'turn' && !lasts.present}
    <select class="grow" aria-label="Whose turn" bind:value={lasts.who}>
      {#each fight?.fighters ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {:else if lasts.kind === 'time' && clock.value}
    <LengthField label="How long" clock={clock.value} bind:seconds={lasts.seconds} />
  {/if}
</div>

<style>
  select {
    max-width: 100%;
  }
</style>
