<script lang="ts">
  import { untrack } from 'svelte';
  import { FOLLOWER_TERMS, MOUNT_TERMS, type Terms } from '../../shared/company.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import LongOptions from '../ui/LongOptions.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';
  import TermsFields from './TermsFields.svelte';

  type Props = { mount: boolean; onhired: (id: number) => void; onclose: () => void };
  let { mount, onhired, onclose }: Props = $props();
  const backend = useBackend();
  const everyone = live('creature.names', () => ({}));
  const company = live('company.view', () => ({}));
  const SOURCES = [
    { role: 'npc', label: 'NPCs' },
    { role: 'template', label: 'A copy from the bestiary' },
  ];
  const free = $derived(everyone.value?.filter(({ id }) => !company.value?.members.some((one) => one.id === id)) ?? []);

  let from = $state<number | null>(null);
  let name = $state('');
  let terms = $state.raw<Terms>(untrack(() => (mount ? MOUNT_TERMS : FOLLOWER_TERMS)));
  const submission = new Submission();
  const source = $derived(free.find(({ id }) => id === from));

  async function hire(): Promise<void> {
    const { employerId: employer, ...rest } = terms;
    const who = { from: from ?? undefined, name: name.trim() || undefined };
    await submission.send(
      () => backend.attempt('follower.hire', { ...rest, ...who, employer }),
      ({ id }) => {
        onhired(id);
        onclose();
      },
    );
  }
</script>

<Dialog title={mount ? 'Add a mount' : 'Hire a follower'} width="38rem" {onclose}>
  <div class="stack">
    <div class="who halves">
      <Labelled label="Name">
        {#if source?.role === 'npc'}
          <input disabled value={source.name} />
        {:else}
          <input data-first maxlength="200" placeholder={source?.name} bind:value={name} />
        {/if}
      </Labelled>
      <Labelled label="Sheet">
        <select bind:value={from}>
          <option value={null}>A plain sheet</option>
          {#each SOURCES as { role, label } (role)}
            <optgroup {label}>
              <LongOptions items={free.filter((one) => one.role === role)} chosen={from} />
            </optgroup>
          {/each}
        </select>
      </Labelled>
    </div>
    <TermsFields {terms} onchange={(change) => (terms = { ...terms, ...change })} />
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </div>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" onclick={hire}>{mount ? 'Add' : 'Hire'}</Button>
  {/snippet}
</Dialog>

<style>
  .who {
    gap: var(--gap-xl);
  }
</style>
