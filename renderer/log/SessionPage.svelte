<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { SessionView } from '../../shared/views/sessions.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Markdown from '../notes/Markdown.svelte';
  import Button from '../ui/Button.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import SessionLog from './SessionLog.svelte';

  let { session }: { session: SessionView } = $props();

  const VIEWS = [
    { id: 'gm', label: 'Recap' },
    { id: 'players', label: 'For the players' },
    { id: 'log', label: 'Log' },
  ];
  const backend = useBackend();
  let view = $state('gm');
  let isEditing = $state(false);

  const edit = (change: { name?: string; recap?: string | null }): Promise<unknown> =>
    backend.run('session.edit', { id: session.id, ...change });
</script>

<article class="stack" aria-label="Session {session.id}">
  <header>
    <p class="caption">Session {session.id} · {session.days}</p>
    <TextInput
      label="Session name"
      placeholder="Name this session"
      value={session.name}
      oncommit={(name) => edit({ name })}
    />
  </header>
  <div class="row bar">
    <Segmented label="Show" options={VIEWS} value={view} onchange={(id) => (view = id)} />
    <span class="grow"></span>
    {#if view === 'gm'}
      {#if session.isEdited}
        <Button look="quiet" small icon={RefreshCw} onclick={() => edit({ recap: null })}>Redraw from the log</Button>
      {/if}
      <Button small icon={isEditing ? Check : Pencil} onclick={() => (isEditing = !isEditing)}>
        {isEditing ? 'Done' : 'Edit the recap'}
      </Button>
    {/if}
  </div>
  {#if view === 'log'}
    <SessionLog id={session.id} lineCount={session.lineCount} />
  {:else if view === 'gm' && isEditing}
    <ProseInput label="Recap" lines={14} value={session.recap} oncommit={(recap) => edit({ recap })} />
    <p class="aside">Whatever happens later in this session is added below your words.</p>
  {:else if session.recap.trim()}
    <Markdown text={session.recap} audience={view === 'gm' ? 'gm' : 'players'} />
  {:else}
    <p class="aside blank">Nothing to tell yet. Journeys, encounters, fights and what comes due are gathered here.</p>
  {/if}
</article>

<style>
  article {
    width: min(100%, 48rem);
    margin: 0 auto;
    padding: var(--gap-xl);
  }

  header :global(input) {
    width: 100%;
    height: auto;
    padding-inline: 0;
    border-color: transparent;
    background: none;
    font: 600 var(--text-xxl) var(--serif);
  }

  .bar {
    padding-bottom: var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  .blank {
    padding: var(--gap-xl);
    font: italic var(--text-l) var(--serif);
    text-align: center;
  }
</style>
