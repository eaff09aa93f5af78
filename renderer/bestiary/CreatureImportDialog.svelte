<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { untrack } from 'svelte';
  import type { CreaturePreview } from '../../shared/views/creatures.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import FileChooser from '../ui/FileChooser.svelte';
  import { uploadsOf } from '../ui/folders.ts';
  import Problem from '../ui/Problem.svelte';
  import { Draft } from './draft.svelte.ts';
  import EntryList from './EntryList.svelte';
  import MappingPanel from './MappingPanel.svelte';
  import StatBlock from './StatBlock.svelte';

  /** With no files, it offers a box to paste into. */
  let { files, onclose }: { files?: File[]; onclose: () => void } = $props();
  const backend = useBackend();
  const screens = useScreens();

  const draft = new Draft();
  let pasted = $state('');
  let preview = $state.raw<CreaturePreview | null>(null);
  let problem = $state<string | null>(null);
  let leftOut = $state.raw<string[]>([]);
  let busy = $state(false);
  let shown = $state(0);
  let chooser = $state<{ choose(): void }>();

  const creature = $derived(preview?.creatures[shown]);
  const fates = $derived(preview?.creatures.map((each, at) => draft.fateOf(each, at)) ?? []);
  const deed = $derived.by(() => {
    const [added = 0, updated = 0] = ['add', 'update'].map((fate) => fates.filter((each) => each === fate).length);
    if (updated === 0) return `Add ${counted(added, 'creature')}`;
    return added === 0 ? `Update ${counted(updated, 'creature')}` : `Add ${added} and update ${updated}`;
  });

  async function take(chosen: File[]): Promise<void> {
    busy = true;
    const { uploads, skipped } = await uploadsOf(chosen);
    busy = false;
    leftOut = skipped;
    if (uploads.length === 0) problem = skipped.join(' ');
    else draft.begin({ files: uploads });
  }

  $effect(() => {
    const given = files;
    if (given?.length) untrack(() => void take(given));
  });

  $effect(() => {
    const { input } = draft;
    if (!input) return;
    let outdated = false;
    busy = true;
    void backend.read('creature.preview', input).then((outcome) => {
      if (outdated) return;
      busy = false;
      problem = outcome.kind === 'failed' ? outcome.failure.message : null;
      if (outcome.kind !== 'done') return;
      preview = outcome.result;
      if (shown >= preview.creatures.length) shown = 0;
    });
    return () => (outdated = true);
  });

  function takePasted(): void {
    leftOut = [];
    draft.begin({ text: pasted });
  }

  function back(): void {
    draft.begin(null);
    [preview, problem, busy, shown] = [null, null, false, 0];
  }

  async function bringIn(): Promise<void> {
    busy = true;
    const outcome = await backend.attempt('creature.import', {
      ...draft.input,
      source: draft.source,
      fates: Object.fromEntries(fates.entries()),
    });
    busy = false;
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    if (outcome.kind !== 'done') return;
    screens.go('Bestiary', outcome.result.ids[0]);
    onclose();
  }
</script>

<Dialog title="Import creatures" width={preview ? '76rem' : '44rem'} {onclose}>
  {#if preview}
    <div class="preview panes">
      <EntryList creatures={preview.creatures} {draft} bind:shown />
      {#key shown}
        <div class="page stack scroll">
          {#each [...leftOut, ...preview.warnings] as text, at (at)}<Problem mild {text} />{/each}
          {#if creature}<StatBlock {creature} at={shown} {draft} />{/if}
        </div>
      {/key}
      <MappingPanel {preview} {draft} />
    </div>
  {:else}
    <p class="aside">
      Paste stat blocks from a book, a module or a spreadsheet, or choose files: Markdown, text, CSV, or JSON from
      5e-database, Open5e, 5etools or Improved Initiative.
    </p>
    <textarea
      data-first
      aria-label="Stat blocks"
      rows="12"
      placeholder="Bog hag: AC 5 [14], HD 3+1, Att 2 × claw (1d4), MV 90′, ML 8"
      bind:value={pasted}></textarea>
    <FileChooser label="Files of creatures" takes="several" bind:this={chooser} onfiles={take} />
  {/if}
  {#snippet footer()}
    {#if preview}
      <Button onclick={back}>Back</Button>
      <label class="row">
        <span class="caption">Source</span>
        <input maxlength="200" placeholder={preview.source} bind:value={draft.source} />
      </label>
    {:else}
      <Button icon={FolderOpen} onclick={() => chooser?.choose()}>Choose files…</Button>
    {/if}
    <div class="grow">
      {#if busy}<span class="aside" role="status">Reading…</span>{:else if problem}<Problem text={problem} />{/if}
    </div>
    <Button onclick={onclose}>Cancel</Button>
    {#if preview}
      <Button look="primary" disabled={busy || fates.every((fate) => fate === 'skip')} onclick={bringIn}>{deed}</Button>
    {:else}
      <Button look="primary" disabled={busy || pasted.trim() === ''} onclick={takePasted}>Preview</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) / 15rem minmax(0, 1fr) 22rem;
    gap: var(--gap-xl);
    height: calc(100vh - 12rem);
    min-height: 0;
    margin-bottom: calc(-1 * var(--gap-l));
  }

  .page {
    padding-right: var(--gap-s);
  }

  textarea {
    resize: none;
  }
</style>
