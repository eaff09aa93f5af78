<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import X from '@lucide/svelte/icons/x';
  import Zap from '@lucide/svelte/icons/zap';
  import type { InputOf } from '../../shared/commands/index.ts';
  import type { CaseEventView, CaseView } from '../../shared/views/cases.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Popover from '../ui/Popover.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextInput from '../ui/TextInput.svelte';

  /** `face` is its number among the events that recur. */
  type Props = { view: CaseView; event: CaseEventView; face: number; tables: { id: number; name: string }[] };
  let { view, event, face, tables }: Props = $props();
  const backend = useBackend();
  const id = $derived(event.id);
  const place = $derived(view.events.indexOf(event) + 1);
  const name = $derived(`event ${place}`);
  const table = $derived(tables.find((one) => one.id === event.tableId));
  const clue = $derived(view.clues.find((one) => one.id === event.loses));
  const notes = $derived(
    [
      event.loses !== null && `Loses ${clue ? `“${clue.name}”` : 'a clue by chance'}, if unfound`,
      table && `Rolls ${table.name}`,
      event.times > 0 && (event.times === 1 ? 'Has happened' : `Has happened ${event.times} times`),
      event.at !== null && event.times === 0 && event.at <= view.spent && 'Its count has gone by',
    ].filter(Boolean),
  );

  const edit = (change: Omit<InputOf<'caseEvent.edit'>, 'id'>): Promise<unknown> =>
    backend.run('caseEvent.edit', { id, ...change });
  const move = (by: 1 | -1): Promise<unknown> => backend.run('caseEvent.move', { id, by });
</script>

<li>
  <span class={['when', { next: event.isNext }]}>
    {event.at === null ? `${event.isNext ? 'Next · ' : ''}${face}` : `At ${counted(event.at, view.noun)}`}
  </span>
  <TextInput label="Text of {name}" value={event.text} oncommit={(text) => edit({ text })} />
  <Popover label="Details of {name}" align="end">
    {#snippet trigger(props)}<Button
        {...props}
        look="quiet"
        icon={SlidersHorizontal}
        label="Details of {name}"
      />{/snippet}
    <div class="row">
      <Segmented
        label="It comes"
        value={event.at === null ? 'turn' : 'once'}
        options={[
          { id: 'turn', label: 'In its turn' },
          { id: 'once', label: 'Once, at a count' },
        ]}
        onchange={(when) => edit({ at: when === 'turn' ? null : view.spent + view.every })}
      />
      {#if event.at !== null}
        <span class="count"><NumberInput label="The count" value={event.at} oncommit={(at) => edit({ at })} /></span>
      {/if}
    </div>
    <Labelled label="Loses a clue">
      <select bind:value={() => event.loses, (loses) => void edit({ loses })}>
        <option value={null}>None</option>
        <option value="any">An unfound one, by chance</option>
        {#each view.clues as one (one.id)}<option value={one.id}>{one.name}</option>{/each}
      </select>
    </Labelled>
    <Labelled label="Rolls a table">
      <select bind:value={() => table?.id ?? null, (tableId) => void edit({ tableId })}>
        <option value={null}>None</option>
        <LongOptions items={tables} chosen={table?.id} />
      </select>
    </Labelled>
    <div class="row">
      <Button icon={ArrowUp} label="Move up" disabled={place === 1} onclick={() => move(-1)} />
      <Button icon={ArrowDown} label="Move down" disabled={place === view.events.length} onclick={() => move(1)} />
      {#if event.at === null && view.order === 'listed'}
        <Button disabled={event.isNext} onclick={() => backend.run('caseEvent.makeNext', { id })}>Make it next</Button>
      {/if}
    </div>
  </Popover>
  <Button look="quiet" icon={Zap} label="Set off {name} now" onclick={() => backend.run('caseEvent.setOff', { id })} />
  <Button look="quiet" icon={X} label="Delete {name}" onclick={() => backend.run('caseEvent.remove', { id })} />
  {#if notes.length > 0}<p class="aside">{notes.join(' · ')}</p>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr) auto auto auto;
    align-items: center;
    column-gap: var(--gap-xs);
    padding-block: var(--gap-xs);
  }

  .when {
    padding-right: var(--gap-xs);
    color: var(--ink-soft);
    text-align: right;
  }

  .next {
    color: var(--accent);
    font-weight: 600;
  }

  .count :global(input) {
    width: 3.5rem;
  }

  p {
    grid-column: 2 / -1;
    padding-left: var(--gap-s);
  }
</style>
