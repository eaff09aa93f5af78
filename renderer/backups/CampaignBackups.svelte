<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import { onMount } from 'svelte';
  import { MINUTES_BETWEEN_BACKUPS, type BackupsView, type Generation } from '../../shared/views/backups.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import { keepInView } from '../ui/in-view.ts';
  import Problem from '../ui/Problem.svelte';

  let { path, onrestored }: { path: string; onrestored: () => void } = $props();
  const backend = useBackend();
  let view = $state.raw<BackupsView>();
  let problem = $state('');
  let news = $state('');
  let busy = $state(false);
  const isOpen = $derived(backend.app?.open?.path === path);

  const HEADINGS: [Generation, string][] = [
    ['recent', 'Recent'],
    ['daily', 'Earlier days'],
    ['weekly', 'Earlier weeks'],
    ['migration', 'Before an update of Sixwatch'],
  ];
  const days = new Intl.DateTimeFormat(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
  const times = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
  const megabytes = $derived((view?.backups.reduce((sum, { bytes }) => sum + bytes, 0) ?? 0) / 1e6);

  async function load(): Promise<void> {
    const outcome = await backend.read('backup.list', { path });
    if (outcome.kind === 'done') view = outcome.result;
    if (outcome.kind === 'failed') problem = outcome.failure.message;
  }

  onMount(load);

  async function take(): Promise<void> {
    [problem, news] = ['', 'Backing up…'];
    const outcome = await backend.attempt('backup.take', {});
    await load();
    news = outcome.kind !== 'done' ? '' : outcome.result.taken ? 'Backed up.' : 'The latest backup is up to date.';
    if (outcome.kind === 'failed') problem = outcome.failure.message;
  }

  async function restore(id: string): Promise<void> {
    if (busy) return;
    busy = true;
    const outcome = await backend.attempt('backup.restore', { path, id });
    busy = false;
    if (outcome.kind === 'failed') problem = outcome.failure.message;
    if (outcome.kind !== 'done') return;
    backend.notice = { tone: 'news', text: `You are now playing the restored copy, ${outcome.result.path}` };
    onrestored();
  }

  const trouble = $derived(problem || view?.trouble);
</script>

<div class="stack">
  <div class="row wrap">
    <p class="grow lead">Restoring opens a copy, as a new file. Nothing is overwritten.</p>
    {#if isOpen}<Button small icon={Archive} onclick={take}>Back up now</Button>{/if}
  </div>
  <p class={['aside', { unseen: !news }]} role="status">{news}</p>
  {#if trouble}{#key trouble}<div {@attach keepInView}><Problem text={trouble} /></div>{/key}{/if}
  {#if view}
    {#each HEADINGS as [generation, heading] (generation)}
      {const backups = $derived(view.backups.filter((backup) => backup.generation === generation))}
      {#if backups.length > 0}
        <section aria-label={heading}>
          <h3 class="caption">{heading}</h3>
          <ul>
            {#each backups as { id, takenAt, held } (id)}
              <li class="row">
                <span class="when">
                  <span class="name">{days.format(takenAt)}</span>
                  <span class="aside">{times.format(takenAt)}</span>
                </span>
                <span class="grow">
                  {#if held}
                    <span>{held.session} · {held.gameTime}</span>
                    {#if held.lastStep}<span class="aside clip">Last step: {held.lastStep}</span>{/if}
                  {:else}
                    <span class="aside">This backup cannot be read.</span>
                  {/if}
                </span>
                <Button
                  small
                  aria-label="Restore the backup of {days.format(takenAt)}, {times.format(takenAt)}"
                  onclick={() => restore(id)}
                >
                  Restore
                </Button>
              </li>
            {/each}
          </ul>
        </section>
      {/if}
    {/each}
    {#if view.backups.length > 0}
      <p class="aside folder">These take {megabytes.toFixed(1)} MB, in {view.folder}</p>
    {:else}
      <Empty
        icon={Archive}
        title="No backups of this file"
        text={isOpen
          ? `Play on. Sixwatch makes one every ${MINUTES_BETWEEN_BACKUPS} minutes, and when you close the campaign.`
          : 'If it was moved or renamed, look for its old name under “Restore a backup” on the first screen.'}
      />
    {/if}
  {/if}
</div>

<style>
  .lead {
    color: var(--ink-soft);
    font: italic var(--text-l) var(--serif);
  }

  h3 {
    padding-bottom: var(--gap-xs);
    border-bottom: 3px double var(--rule-strong);
  }

  li {
    gap: var(--gap-l);
    padding: var(--gap-xs) 0;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  li span {
    display: block;
    line-height: 1.3;
  }

  .when {
    flex: 0 1 10rem;
  }

  .folder {
    overflow-wrap: anywhere;
  }
</style>
