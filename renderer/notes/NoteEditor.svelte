<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import Bold from '@lucide/svelte/icons/bold';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Italic from '@lucide/svelte/icons/italic';
  import Link from '@lucide/svelte/icons/link';
  import { untrack } from 'svelte';
  import { useBackend } from '../backend/backend.svelte.ts';
  import type { TextDraft } from '../backend/draft.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { showText } from '../ui/editing.ts';
  import { createNoteEditor, EDITS } from './editor.ts';

  let { draft, onscroll }: { draft: TextDraft; onscroll: (share: number) => void } = $props();
  const backend = useBackend();
  let view = $state.raw<EditorView>();

  export function focus(): void {
    view?.focus();
  }

  function mount(host: HTMLElement): () => void {
    const editor = untrack(() =>
      createNoteEditor(host, draft.text ?? '', {
        async offers(typed) {
          const outcome = await backend.read('markup.offers', { typed });
          return outcome.kind === 'done' ? outcome.result : [];
        },
        ontype: (text) => draft.type(text),
        onleave: () => void draft.flush(),
        onscroll,
      }),
    );
    view = editor;
    return () => editor.destroy();
  }

  $effect(() => {
    if (view) showText(view, draft.text ?? '');
  });

  function edit(name: keyof typeof EDITS): void {
    focus();
    if (view) EDITS[name](view);
  }
</script>

<div class="editor">
  <div class="tools row">
    <Button look="quiet" small icon={Bold} label="Bold" onclick={() => edit('bold')} />
    <Button look="quiet" small icon={Italic} label="Italic" onclick={() => edit('italic')} />
    <Button look="quiet" small icon={Link} onclick={() => edit('link')}>Link</Button>
    <Button look="quiet" small icon={EyeOff} onclick={() => edit('secret')}>GM only</Button>
    <span class="aside">{draft.text === draft.kept ? 'Saved' : draft.trouble ? 'Not saved' : 'Saving…'}</span>
  </div>
  <div class="text" data-own-undo {@attach mount}></div>
</div>

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-right: 1px solid var(--rule);
    background: var(--raised);
  }

  .tools {
    flex-wrap: wrap;
    gap: var(--gap-xs);
    padding: var(--gap-xs) var(--gap-l);
    border-bottom: 1px solid var(--rule);
  }

  .aside {
    /* Room for its longest words, so that the text does not jump as they change. */
    flex: 1 0 5em;
    text-align: right;
    white-space: nowrap;
  }

  .text {
    isolation: isolate;
  }
</style>
