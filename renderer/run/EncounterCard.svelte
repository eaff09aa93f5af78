<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { Checking } from '../../shared/encounters.ts';
  import { wordsFor } from '../../shared/markup/words.ts';
  import type { EncounterView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Chase from '../encounters/Chase.svelte';
  import Circumstances from '../encounters/Circumstances.svelte';
  import { keyed } from '../keys/keyed.ts';
  import Button from '../ui/Button.svelte';

  let { encounter, checking, onadjust }: { encounter: EncounterView; checking: Checking; onadjust: () => void } =
    $props();
  const backend = useBackend();
  const { foes, status } = $derived(encounter);
  // A table's result has had its marks worked out. A prepared text keeps them, for the players' screen.
  const text = $derived(encounter.rolled ? encounter.text : wordsFor('gm', encounter.text));

  const ENDED = { passed: 'Passed', fought: 'Fought', talked: 'Talked', evaded: 'Evaded', pursued: 'Pursued' };
</script>

<article class={status} aria-label="Encounter">
  {#if status === 'open'}
    <div class="scroll">
      <p class="read-aloud">{text}</p>
      <div class="row">
        <div class="grow">
          {#each foes as { creatureId, name, count }, index (index)}
            <p class="foes">
              {count} × {name}
              {#if creatureId === null}<span class="aside">not in the bestiary, so with a plain sheet</span>{/if}
            </p>
          {/each}
        </div>
        <Button look="quiet" small onclick={onadjust} {@attach keyed('Encounter', 'Change the foes…', 'Shift+F')}>
          {foes.length > 0 ? 'Change the foes' : 'Pick foes'}
        </Button>
      </div>
    </div>
    <Circumstances {encounter} {checking} />
    <div class="row wrap endings">
      {#if foes.length > 0}
        <Button
          small
          look="primary"
          icon={Swords}
          onclick={() => backend.run('fight.start', {})}
          {@attach keyed('Encounter', 'Fight', 'F')}
        >
          Fight
        </Button>
      {/if}
      <Button
        small
        onclick={() => backend.run('encounter.end', { outcome: 'talked' })}
        {@attach keyed('Encounter', 'Talk', 'K')}
      >
        Talk
      </Button>
      <Chase outcome="evaded" chance={checking.evasion} />
      <Chase outcome="pursued" chance={checking.pursuit} />
      <Button small onclick={() => backend.run('encounter.pass', {})} {@attach keyed('Encounter', 'Let it pass', 'L')}>
        Let it pass
      </Button>
    </div>
  {:else}
    <div class="row">
      <p class="aside clip grow" title={text}><strong>{ENDED[status]}:</strong> {text}</p>
      {#if status === 'talked' && foes.length > 0}
        <Button
          look="quiet"
          small
          icon={Swords}
          onclick={() => backend.run('encounter.sour', {})}
          {@attach keyed('Encounter', 'Fight after all')}
        >
          Fight after all
        </Button>
      {/if}
    </div>
  {/if}
</article>

<style>
  article {
    flex: none;
  }

  .open {
    display: flex;
    flex-direction: column;
    gap: var(--gap-xs);
    max-height: 42%;
    padding: var(--gap-s) var(--gap-m) var(--gap-m);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  .read-aloud {
    font-weight: 600;
    line-height: 1.2;
  }

  .endings {
    flex: none;
    gap: var(--gap-xs);
  }

  .foes {
    color: var(--ink-soft);
  }
</style>
