<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { HOUR, type When } from '../../shared/calendar.ts';
  import { momentOf, timeAt } from '../../shared/days.ts';
  import type { ClockView, TimerView } from '../../shared/views/clock.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import SavingForm from './SavingForm.svelte';
  import WhenFields from './WhenFields.svelte';

  /** Edits `timer`, or else makes one: for the `day`, if that is given. */
  type Props = { clock: ClockView; timer?: TimerView; day?: number; onclose: () => void };
  let { clock, timer, day, onclose }: Props = $props();
  const backend = useBackend();
  const tables = live('table.list', () => ({}));

  const begun = untrack(() => {
    const { shape, timeOfDay } = clock;
    const nextHour = momentOf(shape, timeAt(shape, { day: clock.day, at: timeOfDay - (timeOfDay % HOUR) }) + HOUR);
    const around = timer?.due ?? (day === clock.day ? nextHour : { day: day ?? clock.day + 1, at: 12 * HOUR });
    const fresh: When = day === undefined ? { kind: 'after', seconds: HOUR } : { kind: 'on', ...around };
    const { when = fresh, note = '', tableId = null } = timer?.event ?? {};
    return {
      around,
      when: timer && when.kind === 'after' ? { ...when, seconds: timer.inSeconds } : when,
      details: { label: timer?.label ?? '', hidden: timer?.hidden ?? false, note, tableId },
    };
  });
  let when = $state(structuredClone(begun.when));
  let details = $state(begun.details);

  function save(): ReturnType<typeof backend.attempt> {
    const asItWas = timer && JSON.stringify(when) === JSON.stringify(begun.when);
    const tableGone = tables.value?.every(({ id }) => id !== details.tableId);
    const tableId = tableGone ? null : details.tableId;
    return backend.attempt('timer.save', { ...details, tableId, id: timer?.id, when: asItWas ? undefined : when });
  }

  async function remove(id: number): Promise<void> {
    await backend.run('timer.cancel', { id });
    onclose();
  }
</script>

<Dialog title={timer ? 'Timer or event' : 'New timer or event'} width="36rem" {onclose}>
  <SavingForm action={timer ? 'Save' : 'Add'} {save} ondone={onclose}>
    <Labelled label="What happens">
      <input data-first required maxlength="200" placeholder="The caravan arrives" bind:value={details.label} />
    </Labelled>
    <WhenFields {clock} around={begun.around} bind:when />
    <Labelled label="Note">
      <textarea rows="3" placeholder="Shown when it falls due" bind:value={details.note}></textarea>
    </Labelled>
    <Labelled label="Table to roll">
      <select bind:value={details.tableId}>
        <option value={null}>None</option>
        <LongOptions items={tables.value ?? []} chosen={details.tableId} />
      </select>
    </Labelled>
    <label class="row"><input type="checkbox" bind:checked={details.hidden} />Hidden: secret in the log</label>
    {#snippet beside()}
      {#if timer}<Button look="quiet" icon={Trash} onclick={() => remove(timer.id)}>Delete</Button>{/if}
    {/snippet}
  </SavingForm>
</Dialog>
