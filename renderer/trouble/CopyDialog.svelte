<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  let { path, onclose }: { path: string; onclose: () => void } = $props();
  const backend = useBackend();
  let folder = $state(backend.app?.folder ?? '');
  const submission = new Submission();

  async function pick(): Promise<void> {
    folder = (await backend.run('app.pickFolder', {}))?.folder ?? folder;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await submission.send(
      () => backend.attempt('app.saveCopy', { path, folder }),
      (copy) => {
        backend.notice = { tone: 'news', text: `You are now playing in ${copy.path}` };
        onclose();
      },
    );
  }
</script>

<Dialog title="Carry on in a copy" width="34rem" {onclose}>
  <form id="save-copy" class="stack" onsubmit={save}>
    <div class="row">
      <div class="grow">
        <Labelled label="Folder for the copy"><input data-first required bind:value={folder} /></Labelled>
      </div>
      {#if backend.app?.native}<Button icon={FolderOpen} onclick={pick}>Choose…</Button>{/if}
    </div>
    <p class="aside">
      The copy holds everything, undo included. It takes a name that is free, so nothing is overwritten.
    </p>
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </form>
  {#snippet footer()}
    <Button look="primary" type="submit" form="save-copy" disabled={submission.busy}>Save and open the copy</Button>
  {/snippet}
</Dialog>

<style>
  .row {
    align-items: end;
  }
</style>
