<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { DAY, MINUTE } from '../../shared/calendar.ts';
  import {
    dayOfWatches,
    HOURLY_DAY,
    isSameDay,
    SIX_PART_DAY,
    THREE_PART_DAY,
    watchesOf,
    wrapped,
  } from '../../shared/days.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import { capitalised, duration } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { addAndFocus } from '../ui/adding.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import SavingForm from './SavingForm.svelte';
  import TimeField from './TimeField.svelte';

  let { clock, ondone }: { clock: ClockView; ondone: () => void } = $props();
  const backend = useBackend();
  const begun = untrack(() => clock);

  const KINDS = [
    { id: 'six', label: 'Six parts', shape: SIX_PART_DAY },
    { id: 'three', label: 'Three parts', shape: THREE_PART_DAY },
    { id: 'hours', label: 'Plain hours', shape: HOURLY_DAY },
    { id: 'own', label: 'My own watches', shape: null },
  ];
  let kind = $state(KINDS.find(({ shape }) => !shape || isSameDay(shape, begun.shape))?.id ?? 'own');
  let own = $state(watchesOf(isSameDay(begun.shape, HOURLY_DAY) ? SIX_PART_DAY : begun.shape));
  let sun = $state({ ...begun.sun });
  const ruled = $derived(clock.dayRuledBy !== null);
  const shape = $derived(ruled ? clock.shape : (KINDS.find(({ id }) => id === kind)?.shape ?? dayOfWatches(own)));

  /** Where a time of day stands along the band. */
  const along = (at: number): number => (100 * wrapped(at - shape.startsAt, DAY)) / DAY;
  const light = $derived.by(() => {
    const [rises, sets] = [along(sun.rises), along(sun.sets)];
    const [outer, inner] = rises < sets ? ['dark', 'light'] : ['light', 'dark'];
    const [first, second] = [Math.min(rises, sets), Math.max(rises, sets)];
    return `linear-gradient(90deg, var(--${outer}) ${first}%, var(--${inner}) 0 ${second}%, var(--${outer}) 0)`;
  });

  /** Halves the last. */
  function addWatch(): void {
    const half = Math.floor((shape.parts.at(-1)?.seconds ?? 0) / 2 / MINUTE) * MINUTE;
    own.push({ name: '', at: wrapped(shape.startsAt - half, DAY) });
  }

  const save = (): ReturnType<typeof backend.attempt> =>
    backend.attempt('clock.setDay', { sun, watches: ruled ? undefined : kind === 'own' ? own : watchesOf(shape) });
</script>

<SavingForm action="Save the day" {save} {ondone}>
  {#if ruled}
    <p>{clock.dayRuledBy} has a day of its own, which its rules set. The sun is yours.</p>
  {:else}
    <div class="row">
      <Segmented label="Parts of the day" value={kind} options={KINDS} onchange={(id) => (kind = id)} />
    </div>
  {/if}
  <ol class="band" style:background={light} aria-label="The day">
    {#each shape.parts as { name, seconds }, index (index)}
      <li style:flex-grow={seconds}>
        {#if shape === HOURLY_DAY}
          <span class="aside">{index}</span>
        {:else}
          <p class="name clip">{capitalised(name)}</p>
          <p class="aside clip">{duration(seconds)}</p>
        {/if}
      </li>
    {/each}
  </ol>
  <div class="row">
    <Labelled label="Sunrise"><TimeField bind:value={sun.rises} /></Labelled>
    <Labelled label="Sunset"><TimeField bind:value={sun.sets} /></Labelled>
  </div>
  {#if kind === 'own' && !ruled}
    <p class="aside">Each watch lasts until the next begins. The first in the list begins a new day.</p>
    <div class="watches">
      {#each own as watch, index (watch)}
        <div class="row">
          <input class="grow" aria-label="Name of watch {index + 1}" required bind:value={watch.name} />
          from <TimeField label="Start of watch {index + 1}" bind:value={watch.at} />
          <Button
            look="quiet"
            small
            icon={X}
            label="Remove watch {index + 1}"
            disabled={own.length === 1}
            onclick={() => own.splice(index, 1)}
          />
        </div>
      {/each}
    </div>
    <div><Button look="quiet" small icon={Plus} onclick={() => addAndFocus(addWatch)}>Add a watch</Button></div>
  {/if}
</SavingForm>

<style>
  .band {
    --light: color-mix(in srgb, var(--sky-day) 18%, transparent);
    --dark: color-mix(in srgb, var(--sky-night) 25%, transparent);

    display: flex;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
  }

  li {
    flex-basis: 0;
    min-width: 0;
    padding: var(--gap-s) 0;
    text-align: center;
  }

  li + li {
    box-shadow: -1px 0 var(--rule-strong);
  }

  .watches {
    columns: 2;
    column-gap: var(--gap-xl);
  }

  .watches > div {
    padding-bottom: var(--gap-xs);
    break-inside: avoid;
  }
</style>
