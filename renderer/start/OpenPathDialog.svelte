<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte.ts';

  /** A browser's file picker hides where a file is, and a campaign is played in place. */
  let { folder, onclose }: { folder: string; onclose: () => void } = $props();
  const backend = useBackend();
  let path = $state('');
  const submission = new Submission();

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await submission.send(() => backend.attempt('app.open', { path }), onclose);
  }
</script>

<Dialog title="Open a campaign" width="34rem" {onclose}>
  <form id="open-path" class="stack" onsubmit={open}>
    <Labelled label="Path of the file"><input data-first required bind:value={path} /></Labelled>
    <p class="aside">Paste it from your file manager. Sixwatch saves new campaigns in {folder}</p>
    {#if submission.problem}<Problem text={submission.problem} />{/if}
  </form>
  {#snippet footer()}<Button look="primary" type="submit" form="open-path">Open</Button>{/snippet}
</Dialog>
