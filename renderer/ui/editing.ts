import { isolateHistory } from '@codemirror/commands';
import { Annotation } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

export const fromOutside = Annotation.define<true>();

export const plainInput = EditorView.domEventHandlers({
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
