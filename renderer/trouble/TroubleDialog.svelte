<script lang="ts">
  import { useBackend, type Troubling } from '../backend/backend.svelte.ts';
  import BackupsDialog from '../backups/BackupsDialog.svelte';
  import OpenPathDialog from '../start/OpenPathDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import { ADVICE, type Way } from './advice.ts';
  import CopyDialog from './CopyDialog.svelte';

  let { trouble }: { trouble: Troubling } = $props();
  const backend = useBackend();
  const { kind, path, kept, message } = $derived(trouble);
  const advice = $derived(ADVICE[kind]);
  const isOpen = $derived(backend.app?.open?.path === path);
  const ways = $derived(advice.ways.filter((way) => (way === 'kept' ? kept : way !== 'read' || !isOpen)));
  /** The way that has a dialog of its own open. */
  let taking = $state<Way | null>(null);

  function dismiss(): void {
    backend.trouble = null;
  }

  /** If the trouble lasts, the command brings this dialog back. */
  function open(target: string, readOnly = false): void {
    dismiss();
    void backend.run('app.open', { path: target, readOnly });
  }

  function find(): void {
    if (backend.app?.native) void backend.run('app.pick', {});
    else taking = 'find';
  }

  const WAYS: Record<Way, { label: string; take: () => void }> = {
    copy: { label: 'Carry on in a copy…', take: () => (taking = 'copy') },
    retry: { label: 'Try again', take: () => open(path) },
    read: { label: 'Open read-only', take: () => open(path, true) },
    restore: { label: 'Restore a backup…', take: () => (taking = 'restore') },
    find: { label: 'Find the file…', take: find },
    kept: { label: 'Open what I had', take: () => open(kept ?? path) },
    dismiss: { label: 'Use the file as it is now', take: dismiss },
  };
  const back = (): void => void (taking = null);
</script>

{#if taking === 'copy'}
  <CopyDialog {path} onclose={back} />
{:else if taking === 'restore'}
  <BackupsDialog {path} onclose={back} />
{:else if taking === 'find'}
  <OpenPathDialog folder={backend.app?.folder ?? ''} onclose={back} />
{:else}
  <Dialog title={advice.title} width="42rem" onclose={dismiss}>
    <p class="advice">{advice.text}</p>
    <div class="cause"><Problem mild text={message} /></div>
    {#snippet footer()}
      <div class="ways row wrap">
        {#each ways as way, place (way)}
          <Button look={place === 0 ? 'primary' : 'plain'} onclick={WAYS[way].take}>
            {way === 'retry' && isOpen ? (advice.mended ?? 'Open it again') : WAYS[way].label}
          </Button>
        {/each}
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  .advice {
    font: var(--text-l) / 1.4 var(--serif);
  }

  .cause {
    overflow-wrap: anywhere;
  }

  .ways {
    flex: 1;
  }
</style>
