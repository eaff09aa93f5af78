<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { showText } from '../../ui/editing.ts';
  import type { Checked } from '../editor/checking.svelte.ts';
  import { createEditor, markProblems, select, type EditorHooks } from './editor.ts';

  type Props = EditorHooks & { text: string; checked: Checked | undefined };
  let { text, checked, ...hooks }: Props = $props();
  let view = $state.raw<EditorView>();

  export function show(from: number, to = from): void {
    if (view) select(view, from, to);
  }

  function mount(host: HTMLElement): () => void {
    const editor = untrack(() => createEditor(host, text, hooks));
    view = editor;
    return () => editor.destroy();
  }

  $effect(() => {
    if (!view) return;
    showText(view, text);
    // Until the next check, the marks move along with the typing.
    if (checked?.text === text) markProblems(view, checked.problems, checked.warnings);
  });
</script>

<div data-own-undo {@attach mount}></div>

<style>
  div {
    isolation: isolate;
  }
</style>
