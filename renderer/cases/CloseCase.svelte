<script lang="ts">
  import FolderCheck from '@lucide/svelte/icons/folder-check';
  import type { CaseView } from '../../shared/views/cases.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Popover from '../ui/Popover.svelte';

  let { view }: { view: CaseView } = $props();
  const backend = useBackend();
  const characters = live('character.list', () => ({}));
  const players = $derived(characters.value?.filter(({ role }) => role === 'pc') ?? []);
  let payee = $state<number | 'party' | 'nobody'>('party');

  function close(outcome: 'solved' | 'failed'): Promise<unknown> {
    const to = typeof payee === 'number' ? payee : undefined;
    return backend.run('case.close', { case: view.id, outcome, to, pay: payee === 'nobody' ? false : undefined });
  }
</script>

<Popover label="Close the case" align="end">
  {#snippet trigger(props)}<Button {...props} icon={FolderCheck}>Close the case</Button>{/snippet}
  {#if view.pay && view.paid}
    <p class="aside">The reward has been paid already.</p>
  {:else if view.pay}
    <Labelled label="If solved, pay {view.pay} to">
      <select bind:value={payee}>
        <option value="party">The party in hand</option>
        {#each players as { id, name } (id)}<option value={id}>{name}</option>{/each}
        <option value="nobody">Nobody</option>
      </select>
    </Labelled>
  {/if}
  <div class="row">
    <Button look="primary" onclick={() => close('solved')}>Solved</Button>
    <Button onclick={() => close('failed')}>Failed</Button>
  </div>
</Popover>
