<script lang="ts">
  import Flask from '@lucide/svelte/icons/flask-conical';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Share } from '../../shared/statistics.ts';
  import type { DangerLevel } from '../../shared/views/lab.ts';
  import type { PreparedView } from '../../shared/views/npcs.ts';
  import { capitalised, counted } from '../../shared/words.ts';
  import { liveJob } from '../backend/job.svelte.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import Bars from '../charts/Bars.svelte';
  import { HARM, type Bar } from '../charts/series.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';

  /** How a fight with it would go for the party as it stands. Key it by the encounter, as it keeps its last figures up. */
  let { encounter }: { encounter: PreparedView } = $props();
  const screens = useScreens();
  const peopled = $derived(encounter.foes.length > 0);
  const danger = liveJob('lab.danger', () => (peopled ? { id: encounter.id } : null));

  const SKULLS: Record<DangerLevel, number> = { trifling: 1, easy: 2, risky: 3, dangerous: 4, deadly: 5 };

  function barOf(label: string, { value, low, high }: Share, look: number): Bar {
    return { label, value, low, high, look };
  }
</script>

<SheetSection title="Danger">
  {#snippet tools()}
    {#if danger.value}
      <Button look="quiet" small icon={Flask} onclick={() => screens.go('Playtest', encounter.id)}>
        Open in the lab
      </Button>
    {/if}
  {/snippet}
  {#if !peopled}
    <p class="aside">Add foes, to see how a fight with them would go for the party.</p>
  {:else if danger.value}
    {const { level, because, notes, report } = $derived(danger.value)}
    {const party = $derived(report.sides[0])}
    <div class="columns abreast" aria-busy={danger.running}>
      <div>
        <p class={['row', 'level', level]}>
          <strong>{capitalised(level)}</strong>
          <span class="row skulls" aria-hidden="true">
            {#each { length: SKULLS.deadly }, index (index)}
              <span class="row">
                {#if index < SKULLS[level]}<Skull />{:else}<i></i>{/if}
              </span>
            {/each}
          </span>
        </p>
        <p>{because}</p>
        <p class="aside">
          For the party as it stands, wounds included. Half the fights end within {counted(
            report.length.median,
            'round',
          )}.
          {notes.join(' ')}
        </p>
      </div>
      {#if party}
        <Bars
          label="Chances, with 95% intervals"
          bars={[
            barOf('The party wins', party.wins, 0),
            ...party.fighters.map(({ name, falls }) => barOf(`${name} falls`, falls, HARM)),
          ]}
        />
      {/if}
    </div>
  {:else}
    <p class="aside">{danger.failure?.message ?? 'Playing the fight through…'}</p>
  {/if}
</SheetSection>

<style>
  .columns {
    align-items: start;
    gap: var(--gap-s) 2.5rem;
  }

  [aria-busy='true'] {
    opacity: 0.55;
    transition: opacity 0.2s 0.3s;
  }

  .level {
    gap: var(--gap-m);
    font: var(--text-xl) / 1.3 var(--serif);
  }

  strong {
    font-weight: 600;
  }

  .dangerous,
  .deadly {
    color: var(--harm);
  }

  .skulls {
    gap: 2px;
    font-size: var(--text-l);
  }

  i {
    width: 0.3em;
    height: 0.3em;
    margin-inline: 0.375em;
    border-radius: 50%;
    background: var(--rule-strong);
  }
</style>
