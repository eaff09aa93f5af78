<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { InputOf } from '../../shared/commands/index.ts';
  import { isClosed, wordClues, wordSpent, wordState, type CaseView } from '../../shared/views/cases.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import CaseClues from './CaseClues.svelte';
  import CaseEvents from './CaseEvents.svelte';
  import CaseReward from './CaseReward.svelte';
  import CloseCase from './CloseCase.svelte';

  let { view }: { view: CaseView } = $props();
  const backend = useBackend();
  const id = $derived(view.id);

  const edit = (change: Omit<InputOf<'case.edit'>, 'id'>): Promise<unknown> =>
    backend.run('case.edit', { id, ...change });
</script>

<article class="stack" aria-label={view.name}>
  <header>
    <div class="row">
      <TextInput class="title grow" label="Name of the case" value={view.name} oncommit={(name) => edit({ name })} />
      {#if view.state === 'open'}
        <Button icon={Pause} onclick={() => backend.run('case.pause', { id })}>Pause</Button>
      {:else}
        <Button icon={Play} onclick={() => backend.run('case.resume', { id })}>
          {isClosed(view) ? 'Reopen' : 'Resume'}
        </Button>
      {/if}
      {#if !isClosed(view)}<CloseCase {view} />{/if}
      <Button look="quiet" icon={Trash2} label="Delete the case" onclick={() => backend.run('case.remove', { id })} />
    </div>
    <p class="standing">
      <strong>{wordState(view)}</strong> · {wordClues(view)} · {wordSpent(view)}
      {#if view.nextIn !== null}· next event after {counted(view.nextIn, `more ${view.noun}`)}{/if}
    </p>
  </header>
  <div class="pair">
    <Labelled label="What the players are told">
      <ProseInput lines={3} value={view.text} oncommit={(text) => edit({ text })} />
    </Labelled>
    <Labelled label="The truth, for you alone">
      <ProseInput lines={3} value={view.secret} oncommit={(secret) => edit({ secret })} />
    </Labelled>
  </div>
  <CaseClues {view} />
  <CaseEvents {view} {edit} />
  <CaseReward {view} {edit} />
</article>

<style>
  article {
    gap: var(--gap-l);
    max-width: 66rem;
    padding: var(--gap-m) var(--gap-xl) var(--gap-xl);
  }

  header :global(.title) {
    margin-left: calc(-1 * var(--gap-s));
    border-color: transparent;
    background: none;
    font: 600 var(--text-xl) var(--serif);
  }

  header :global(.title:hover) {
    border-color: var(--rule-strong);
  }

  .standing {
    color: var(--ink-soft);
  }

  strong {
    color: var(--accent);
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap-m);
  }

  .pair :global(label) {
    display: grid;
    grid-template-rows: auto 1fr;
  }

  article :global(section) {
    gap: var(--gap-s);
    padding-top: var(--gap-m);
    border-top: 1px solid var(--rule);
  }
</style>
