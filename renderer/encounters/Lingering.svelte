<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Tent from '@lucide/svelte/icons/tent';
  import { UNITS, wordEvery, wordLength, type Length } from '../../shared/encounters.ts';
  import { capitalised, duration } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import CampChoice from './CampChoice.svelte';
  import { unitWords } from './lengths.ts';

  /** `isChecked`: something can be met here. `isMet`: an encounter is waiting. */
  let { isChecked, isMet }: { isChecked: boolean; isMet: boolean } = $props();
  const backend = useBackend();
  const stay = live('stay.view', () => ({}));

  const usualUnit = $derived(stay.value?.unit ?? 'turn');
  let unit = $derived<Length['unit']>(usualUnit);
  let count = $state(1);

  function search(length: Length, close: () => void): void {
    void backend.run('stay.search', length);
    close();
  }

  function submit(event: SubmitEvent, close: () => void): void {
    event.preventDefault();
    search({ count, unit }, close);
  }
</script>

{#if stay.value?.unfinished}
  {const { kind, because, left } = $derived(stay.value.unfinished)}
  <div class="row" role="group" aria-label="Broken off">
    <p class="grow">
      <strong>{capitalised(kind)}: {duration(left)} to go</strong>
      <span class="aside clip" title={because}>Stopped by {because}</span>
    </p>
    <Button
      small
      look={isMet ? 'plain' : 'primary'}
      onclick={() => backend.run('stay.carryOn', {})}
      {@attach kind === 'camp' ? keyed('Travel', 'Rest on', 'Z') : keyed('Travel', 'Search on', 'S')}
    >
      {kind === 'camp' ? 'Rest on' : 'Search on'}
    </Button>
    <Button
      small
      look="quiet"
      onclick={() => backend.run('stay.giveUp', {})}
      {@attach keyed('Travel', kind === 'camp' ? 'Break camp' : 'Give up the search')}
    >
      {kind === 'camp' ? 'Break camp' : 'Give up'}
    </Button>
  </div>
{:else if stay.value && !isMet}
  {const view = $derived(stay.value)}
  <div class="row">
    <Popover label="Search">
      {#snippet trigger(props)}<Button {...props} small icon={Search} {@attach keyed('Travel', 'Search here…', 'S')}>
          Search
        </Button>{/snippet}
      {#snippet children(close)}
        <div class="row">
          <!-- The first takes the focus. -->
          {#each new Set([usualUnit, ...UNITS]) as one (one)}
            <Button
              look={one === usualUnit ? 'primary' : 'plain'}
              onclick={() => search({ count: 1, unit: one }, close)}
            >
              {wordLength({ count: 1, unit: one })}
            </Button>
          {/each}
        </div>
        <form class="row" onsubmit={(event) => submit(event, close)}>
          <input type="number" aria-label="How long" required min="1" max="100" bind:value={count} />
          <select class="grow" aria-label="Unit" bind:value={unit}>
            {#each UNITS as one (one)}<option value={one}>{unitWords(one, count)}</option>{/each}
          </select>
          <Button type="submit">Search</Button>
        </form>
        <p class="aside">A turn is ten minutes, and a watch is a part of the day.</p>
      {/snippet}
    </Popover>
    <Popover label="Camp">
      {#snippet trigger(props)}<Button {...props} small icon={Tent} {@attach keyed('Travel', 'Camp…', 'Z')}>
          Camp
        </Button>{/snippet}
      {#snippet children(close)}<CampChoice stay={view} onpicked={close} />{/snippet}
    </Popover>
    {#if view.checks && isChecked}
      <span
        class="aside grow clip next"
        title="A party that searches or camps is checked {wordEvery(view.checks.every)}"
      >
        a check after {duration(view.checks.next)}
      </span>
    {/if}
  </div>
{/if}

<style>
  .row {
    flex: none;
  }

  p.grow {
    display: flex;
    flex-direction: column;
    font-size: var(--text-s);
    line-height: 1.2;
  }

  input {
    width: 4rem;
  }

  .next {
    text-align: right;
  }
</style>
