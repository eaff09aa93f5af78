<script lang="ts">
  import type { Checking, Detail } from '../../shared/encounters.ts';
  import type { Chance } from '../../shared/tables.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import DraftInput from '../ui/DraftInput.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import ChanceInput from './ChanceInput.svelte';
  import { readScale, scaleWords } from './reactions.ts';

  let { mapId, checking }: { mapId: number; checking: Checking } = $props();
  const backend = useBackend();
  const { always, distance, reaction } = $derived(checking);

  const set = (change: Partial<Checking>): Promise<string | null> =>
    refusalOf(backend.attempt('map.setChecking', { mapId, ...change }));

  function toggle(detail: Detail, on: boolean): void {
    const others = always.filter((other) => other !== detail);
    void backend.run('map.setChecking', { mapId, always: on ? [...others, detail] : others });
  }

  function setScale(text: string): Promise<string | null> | string {
    const scale = readScale(text);
    return typeof scale === 'string' ? scale : set({ reaction: { dice: reaction.dice, ...scale } });
  }
</script>

{#snippet heading(detail: Detail)}
  <div class="row">
    <b class="grow">{capitalised(detail)}</b>
    <label class="row aside">
      <input
        type="checkbox"
        aria-label="Always roll {detail}"
        checked={always.includes(detail)}
        onchange={(event) => toggle(detail, event.currentTarget.checked)}
      />
      always roll
    </label>
  </div>
{/snippet}

{#snippet distanceInput(key: keyof Checking['distance'], label: string)}
  <DraftInput
    class="short"
    {label}
    value={distance[key]}
    oncommit={(text: string) => set({ distance: { ...distance, [key]: text } })}
  />
{/snippet}

<details>
  <summary class="caption">Surprise, distance, reaction and chases</summary>
  <div class="stack">
    <p class="aside">Each is rolled when you ask on Run, or always, for an encounter that has creatures.</p>
    <div>
      {@render heading('surprise')}
      <div class="sentence">
        Each side is surprised
        <ChanceInput
          label="Chance of surprise"
          value={checking.surprise}
          oncommit={(surprise: Chance) => set({ surprise })}
        />
      </div>
    </div>
    <div>
      {@render heading('distance')}
      <div class="sentence">
        They are met {@render distanceInput('dice', 'Dice for distance')}
        {@render distanceInput('unit', 'Unit of distance')} away,
      </div>
      <div class="sentence">
        or {@render distanceInput('close', 'Dice for distance, with surprise')} if anyone is surprised
      </div>
    </div>
    <div>
      {@render heading('reaction')}
      <div class="sentence">
        Roll
        <DraftInput
          class="short"
          label="Dice for reaction"
          value={reaction.dice}
          oncommit={(dice: string) => set({ reaction: { ...reaction, dice } })}
        />
        and read, a line to each:
        <DraftInput label="Reactions" lines={2} value={scaleWords(reaction)} oncommit={setScale} />
      </div>
    </div>
    <div>
      <b>Chases</b>
      <div class="sentence">
        An evading party gets away
        <ChanceInput
          label="Chance of evasion"
          value={checking.evasion}
          oncommit={(evasion: Chance) => set({ evasion })}
        />
      </div>
      <div class="sentence">
        A pursuing party catches up
        <ChanceInput
          label="Chance of pursuit"
          value={checking.pursuit}
          oncommit={(pursuit: Chance) => set({ pursuit })}
        />
      </div>
    </div>
  </div>
</details>

<style>
  details {
    --control: 1.625rem;
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  summary {
    margin-bottom: var(--gap-s);
  }

  .sentence {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap-xs) 0.4rem;
    margin-top: var(--gap-xs);
  }

  .sentence :global(.short) {
    width: 5rem;
    padding-block: 0;
  }

  .sentence :global(:is(textarea, .refusal)) {
    width: 100%;
  }
</style>
