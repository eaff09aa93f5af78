<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { DAY, MOST_SEGMENTS } from '../../shared/calendar.ts';
  import type { ClockView, ProgressView } from '../../shared/views/clock.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import CountField from './CountField.svelte';
  import LengthField from './LengthField.svelte';
  import SavingForm from './SavingForm.svelte';

  let { clock, progress, onclose }: { clock: ClockView; progress?: ProgressView; onclose: () => void } = $props();
  const backend = useBackend();
  const begun = untrack(() => progress) ?? { name: '', segments: 6, hidden: false, every: null };
  let { name, segments, hidden } = $state(begun);
  let byTime = $state(begun.every !== null);
  let seconds = $state(begun.every ?? DAY);

  const save = (): ReturnType<typeof backend.attempt> =>
    backend.attempt('progress.save', { id: progress?.id, name, segments, hidden, every: byTime ? seconds : null });

  async function remove(id: number): Promise<void> {
    await backend.run('progress.remove', { id });
    onclose();
  }
</script>

<Dialog title={progress ? 'Progress clock' : 'New progress clock'} {onclose}>
  <SavingForm action={progress ? 'Save' : 'Add'} {save} ondone={onclose}>
    <div class="row">
      <div class="grow">
        <Labelled label="Name">
          <input data-first required maxlength="200" placeholder="The ritual is complete" bind:value={name} />
        </Labelled>
      </div>
      <Labelled label="Segments"><CountField min={2} max={MOST_SEGMENTS} bind:value={segments} /></Labelled>
    </div>
    <div class="row">
      <label class="row">
        <input type="checkbox" bind:checked={byTime} />Time fills a segment{byTime ? ' every' : ''}
      </label>
      {#if byTime}<LengthField label="How long" {clock} bind:seconds />{/if}
    </div>
    <label class="row"><input type="checkbox" bind:checked={hidden} />Hidden: secret in the log</label>
    {#snippet beside()}
      {#if progress}<Button look="quiet" icon={Trash} onclick={() => remove(progress.id)}>Delete</Button>{/if}
    {/snippet}
  </SavingForm>
</Dialog>
