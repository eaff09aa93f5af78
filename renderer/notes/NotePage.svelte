<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import { onMount, tick, untrack } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import ShowButton from '../player/gm/ShowButton.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Problem from '../ui/Problem.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import Segmented from '../ui/Segmented.svelte';
  import Backlinks from './Backlinks.svelte';
  import { noteDraft } from './draft.ts';
  import Markdown from './Markdown.svelte';
  import NoteEditor from './NoteEditor.svelte';

  /** It is made anew for each note. A new one begins at its name. */
  let { id, name }: { id: number; name: string } = $props();
  const backend = useBackend();
  const screens = useScreens();
  // Kept, since a name that is committed as the page goes must not land on the next note.
  const ownId = untrack(() => id);
  const draft = noteDraft(backend, ownId);
  onMount(() => draft.open());

  const MODES = [
    { id: 'read', label: 'Read' },
    { id: 'write', label: 'Write' },
    { id: 'players', label: 'For players' },
  ] as const;
  type Mode = (typeof MODES)[number]['id'];

  let mode = $state<Mode>();
  let editor = $state<{ focus(): void }>();
  let header = $state<HTMLElement>();
  let page = $state<HTMLElement>();
  const nameField = (): HTMLInputElement | null | undefined => header?.querySelector('input');

  $effect(() => {
    if (mode !== undefined || draft.text === undefined) return;
    if (draft.text.trim() !== '') mode = 'read';
    else if (document.activeElement === nameField()) mode = 'write';
    else void choose('write');
  });

  async function choose(chosen: Mode): Promise<void> {
    mode = chosen;
    await tick();
    editor?.focus();
  }

  /** Enter in the name goes on to the text. */
  function rename(next: string): Promise<string | null> {
    if (document.activeElement === nameField()) editor?.focus();
    return refusalOf(backend.attempt('note.rename', { id: ownId, name: next }));
  }

  /** Puts it after what is there now, so that neither is lost. */
  function restore(text: string): void {
    draft.change(`${draft.text}\n\n---\n\n${text}`);
    draft.dropStranded();
  }
</script>

<article aria-label={name}>
  <div>
    <header class="row wrap" bind:this={header} {@attach screens.naming('note', ownId)}>
      <DraftInput class="quiet title" label="Note name" value={name} oncommit={rename} />
      <Segmented label="View" value={mode ?? 'read'} options={[...MODES]} onchange={choose} />
      <ShowButton what="this note" shown={() => ({ title: name, text: draft.text ?? '' })} />
      <Button look="quiet" icon={Trash2} label="Delete note" onclick={() => backend.run('note.remove', { id })} />
    </header>
    {#if draft.trouble}
      <div class="amiss row">
        <div class="grow"><Problem text={draft.trouble} /></div>
        <Button small onclick={() => draft.flush()}>Try again</Button>
      </div>
    {/if}
    {#if draft.stranded !== null}
      {const stranded = $derived(draft.stranded)}
      <div class="amiss row">
        <div class="grow"><Problem text="Some typing was cut off unsaved, and the note has changed since." /></div>
        <Button small onclick={() => restore(stranded)}>Add that text below</Button>
        <Button small look="quiet" onclick={() => draft.dropStranded()}>Discard it</Button>
      </div>
    {/if}
  </div>

  <div class={['body', mode]}>
    {#if mode === 'write'}
      <NoteEditor
        {draft}
        bind:this={editor}
        onscroll={(share) => page?.scrollTo(0, share * (page.scrollHeight - page.clientHeight))}
      />
    {/if}
    <div class="page stack scroll" bind:this={page}>
      <Markdown text={draft.text ?? ''} audience={mode === 'players' ? 'players' : 'gm'} />
      {#if mode !== 'players'}<Backlinks to={{ kind: 'note', id }} />{/if}
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  header,
  .amiss {
    padding: var(--gap-s) var(--gap-l);
    border-bottom: 1px solid var(--rule);
  }

  header :global(.title) {
    flex: 1;
    padding-block: 0;
    font: 600 var(--text-xxl) var(--serif);
    text-overflow: ellipsis;
  }

  .body {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
  }

  .page {
    gap: var(--gap-xl);
    padding: var(--gap-xl) max(var(--gap-xl), 50% - 21rem) 3rem;
    font: 1.125rem / 1.42 var(--serif);
  }

  .write .page {
    font-size: var(--text-l);
  }
</style>
