<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { PreparedView } from '../../shared/views/npcs.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import Markdown from '../notes/Markdown.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ProseInput from '../ui/ProseInput.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import PreparedCells from './PreparedCells.svelte';
  import PreparedDanger from './PreparedDanger.svelte';
  import PreparedFoes from './PreparedFoes.svelte';
  import StartButtons from './StartButtons.svelte';

  let { encounter }: { encounter: PreparedView } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { desk } = screens;
  const { id, name, text, notes, met } = $derived(encounter);
  let previewing = $state(false);

  function edit(change: Partial<Pick<PreparedView, 'name' | 'text' | 'notes' | 'met'>>): Promise<unknown> {
    return backend.run('prepared.edit', { id, ...change });
  }

  async function duplicate(): Promise<void> {
    const made = await backend.run('prepared.duplicate', { id });
    if (made) screens.openUnnamed({ kind: 'encounter', id: made.id });
  }

  async function remove(): Promise<void> {
    const news = `Deleted ${name}. Undo brings it back.`;
    desk.chosen = id;
    if ((await backend.run('prepared.delete', { id })) !== undefined) backend.notice = { tone: 'news', text: news };
  }
</script>

<article class="stack scroll" aria-label={name}>
  <header>
    <div class="row">
      <span class="caption grow">Prepared encounter</span>
      <label class="row aside">
        <input type="checkbox" checked={met} onchange={({ currentTarget }) => edit({ met: currentTarget.checked })} />
        Met
      </label>
      <Button look="quiet" small icon={Copy} onclick={duplicate}>Duplicate</Button>
      <Button look="quiet" small icon={Trash} onclick={remove}>Delete</Button>
    </div>
    <div class="row" {@attach screens.naming('encounter', id)}>
      <TextInput class="in-place naming grow" label="Name" value={name} oncommit={(typed) => edit({ name: typed })} />
      <StartButtons {encounter} onstarted={() => screens.go('Run')} />
    </div>
  </header>
  <div class="boxed">
    <ProseInput
      class="in-place read-aloud"
      label="Read aloud"
      lines={2}
      placeholder="What the party sees, to read aloud…"
      value={text}
      oncommit={(typed) => edit({ text: typed })}
    />
  </div>
  <div class="abreast">
    <PreparedFoes {encounter} />
    <PreparedCells {encounter} />
  </div>
  {#key id}<PreparedDanger {encounter} />{/key}
  <SheetSection title="Notes">
    {#snippet tools()}
      {#if notes || previewing}
        <Button look="quiet" small onclick={() => (previewing = !previewing)}>
          {previewing ? 'Write' : 'Preview'}
        </Button>
      {/if}
    {/snippet}
    {#if previewing}
      <Markdown text={notes} />
    {:else}
      <ProseInput
        class="in-place read-aloud"
        label="Notes"
        lines={4}
        placeholder="For the GM alone: tactics, terrain, treasure. Markdown, [[links]] and dice work here."
        value={notes}
        oncommit={(typed) => edit({ notes: typed })}
      />
    {/if}
  </SheetSection>
</article>

<style>
  article {
    flex: 1;
    gap: var(--gap-l);
    padding: var(--gap-l) max(2.5rem, 50% - 30rem) var(--gap-xl);
    scrollbar-gutter: stable;
  }

  label {
    gap: var(--gap-xs);
    margin-right: var(--gap-s);
    color: var(--ink-soft);
    font-weight: 550;
  }

  article :global(.in-place) {
    display: block;
    width: 100%;
    margin-left: calc(var(--gap-xs) * -1);
    padding-inline: var(--gap-xs);
    border-color: transparent;
    background: none;
    white-space: pre-wrap;
  }

  article :global(.in-place:hover) {
    border-color: var(--rule-strong);
  }

  article :global(.in-place:focus) {
    background: var(--raised);
  }

  article :global(.naming) {
    padding-block: 0;
    font: 650 2.25rem / 1.2 var(--serif);
    text-overflow: ellipsis;
  }

  .boxed {
    padding: var(--gap-s) var(--gap-s) var(--gap-s) var(--gap-l);
    border-left: 3px double var(--accent);
    background: var(--accent-wash);
  }
</style>
