import { acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, type Extension } from '@codemirror/state';
import { EditorView, keymap, type KeyBinding } from '@codemirror/view';

export type TypingHooks = { ontype: (text: string) => void; onleave: () => void };

/** What is one editor's own. Its `keys` come ahead of the usual ones. */
type Setup = { label: string; keys: KeyBinding[]; extensions: Extension[] };

const fromOutside = Annotation.define<true>();

const plainInput = EditorView.domEventHandlers({
  // Several lines at once, as from dictation. Left to the browser, CodeMirror reads them back from the page, and in
  // a long file loses the line break above the first line that is drawn.
  beforeinput: ({ inputType, data }, view) => {
    if (inputType !== 'insertText' || !data?.includes('\n')) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input', scrollIntoView: true });
    return true;
  },
  // A dropped file is imported by the screen, and must not also be pasted here.
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
});

/** In a shadow root, CodeMirror adopts a constructed stylesheet. Elsewhere it adds a style element, which the CSP blocks. */
export function editorIn(
  host: HTMLElement,
  text: string,
  { ontype, onleave }: TypingHooks,
  { label, keys, extensions }: Setup,
): EditorView {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const saveNow = (): boolean => {
    onleave();
    return true;
  };
  return new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      plainInput,
      extensions,
      history(),
      search({ top: true }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Mod-s', run: saveNow },
        ...keys,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.domEventHandlers({ blur: () => onleave() }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) ontype(state.doc.toString());
      }),
    ],
  });
}

/** Replaces only what differs, so that the cursor and the folds stay. The editor's own undo takes it as one step. */
export function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shortest = Math.min(old.length, text.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && old[head] === text[head]) head += 1;
  while (head + tail < shortest && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  view.dispatch({
    changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
    annotations: [fromOutside.of(true), isolateHistory.of('full')],
  });
}
