<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Component } from 'svelte';
  import type { AppState } from '../../shared/views/app.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import BackupsDialog from '../backups/BackupsDialog.svelte';
  import TextSizePicker from '../shell/TextSizePicker.svelte';
  import ThemePicker from '../shell/ThemePicker.svelte';
  import Button from '../ui/Button.svelte';
  import ErrorLogButton from '../ui/ErrorLogButton.svelte';
  import mark from '../ui/mark.svg';
  import OpenPathDialog from './OpenPathDialog.svelte';
  import RecentList from './RecentList.svelte';

  let { app, onnew }: { app: AppState; onnew: () => void } = $props();
  const backend = useBackend();
  let askingForPath = $state(false);
  let restoring = $state(false);

  function openFile(): void {
    if (app.native) void backend.run('app.pick', {});
    else askingForPath = true;
  }
</script>

{#snippet way(Icon: Component, title: string, text: string, onclick: () => void)}
  <button class="way row" {onclick}>
    <Icon />
    <span><span class="name">{title}</span><span class="text">{text}</span></span>
  </button>
{/snippet}

<svelte:head><title>Sixwatch</title></svelte:head>

<main>
  <header>
    <img src={mark} alt="" />
    <h1>Sixwatch</h1>
    <p class="read-aloud">The map, the clock, the tables and the fight, behind one screen.</p>
  </header>
  <div class="columns panes">
    <section class="stack" aria-label="Begin">
      <h2 class="caption">Begin</h2>
      {@render way(
        BookOpen,
        'Open the sample',
        'A fresh copy of El Páramo de la Cobra: a haunted moor, and a party of four.',
        () => void backend.run('app.sample', {}),
      )}
      {@render way(Plus, 'New campaign', 'Bring your own map and tables.', onnew)}
      {@render way(FolderOpen, 'Open a file', 'A .sixwatch campaign from anywhere on this computer.', openFile)}
    </section>
    <div class="stack carry-on">
      <RecentList recent={app.recent} />
      <Button look="quiet" icon={ArchiveRestore} onclick={() => (restoring = true)}>Restore a backup</Button>
    </div>
  </div>
  <footer class="row wrap"><ThemePicker /><TextSizePicker /><ErrorLogButton look="quiet" small /></footer>
</main>

{#if askingForPath}<OpenPathDialog folder={app.folder} onclose={() => (askingForPath = false)} />{/if}
{#if restoring}<BackupsDialog onclose={() => (restoring = false)} />{/if}

<style>
  main {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 2.25rem;
    min-height: 100vh;
    padding: var(--gap-xl);
    background: radial-gradient(70rem 32rem at 50% 12%, var(--page), var(--ground));
  }

  header {
    text-align: center;
  }

  img {
    width: 5rem;
  }

  h1 {
    font-size: 3.25rem;
    font-weight: 500;
  }

  header p {
    color: var(--ink-soft);
    font-style: italic;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 25rem));
    gap: 3rem;
    padding-top: var(--gap-xl);
    border-top: 3px double var(--rule-strong);
  }

  .carry-on {
    justify-content: space-between;
  }

  .carry-on > :global(button) {
    align-self: start;
  }

  .way {
    gap: var(--gap-l);
    padding: var(--gap-m) var(--gap-l);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--page);
    text-align: left;
  }

  .way:hover {
    border-color: var(--accent);
    background: var(--raised);
  }

  .way > :global(svg) {
    color: var(--accent);
    font-size: 1.4rem;
  }

  .text {
    display: block;
    color: var(--ink-soft);
  }

  footer {
    justify-content: center;
    column-gap: var(--gap-xl);
  }
</style>
