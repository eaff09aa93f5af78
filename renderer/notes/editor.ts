import {
  autocompletion,
  pickedCompletion,
  startCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { markdownKeymap, markdownLanguage, pasteURLAsLink } from '@codemirror/lang-markdown';
import { EditorSelection } from '@codemirror/state';
import { EditorView, placeholder, type Command } from '@codemirror/view';
import type { LinkOffer } from '../../shared/views/notes.ts';
import { editorIn, type TypingHooks } from '../ui/editing.ts';
import { noteTheme } from './editor-theme.ts';
import { KINDS } from './kinds.ts';

export type NoteHooks = TypingHooks & {
  offers: (typed: string) => Promise<LinkOffer[]>;
  /** How far down the text is scrolled, from 0 to 1. */
  onscroll: (share: number) => void;
};

/** Finishes the link, with the brackets that it has if it has any. */
function linking(target: string): Completion['apply'] {
  return (view, completion, from, to) => {
    const [rest = '', closed] = /^[^[\]|\n]*(?=(\||\]\]))/.exec(view.state.sliceDoc(to, to + 200)) ?? [];
    view.dispatch({
      changes: { from, to: to + rest.length, insert: closed ? target : `${target}]]` },
      selection: { anchor: from + target.length + (closed === '|' ? 0 : 2) },
      annotations: pickedCompletion.of(completion),
      userEvent: 'input.complete',
    });
  };
}

async function completeLink(context: CompletionContext, offers: NoteHooks['offers']): Promise<CompletionResult | null> {
  const begun = context.matchBefore(/\[\[[^[\]|\n]*/);
  if (!begun) return null;
  const options = (await offers(begun.text.slice(2))).map(({ thing, name, target }) => ({
    label: name,
    detail: KINDS[thing.kind].word,
    apply: linking(target),
  }));
  return { from: begun.from + 2, options, filter: false };
}

/** Puts the marks round the selection, or takes them off. */
function wrapping(open: string, close = open): Command {
  return (view) => {
    const { state } = view;
    const edit = state.changeByRange(({ from, to }) => {
      const wrapped =
        state.sliceDoc(from - open.length, from) === open && state.sliceDoc(to, to + close.length) === close;
      const shift = wrapped ? -open.length : open.length;
      const changes = wrapped
        ? [
            { from: from - open.length, to: from },
            { from: to, to: to + close.length },
          ]
        : [
            { from, insert: open },
            { from: to, insert: close },
          ];
      return { changes, range: EditorSelection.range(from + shift, to + shift) };
    });
    view.dispatch(edit, { userEvent: 'input', scrollIntoView: true });
    return true;
  };
}

/** Makes a GM-only passage of the selected lines. Blank lines set it off, so that it takes in no more than those. */
const makeSecret: Command = (view) => {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const [first, last] = [doc.lineAt(from), doc.lineAt(to > from && doc.lineAt(to).from === to ? to - 1 : to)];
  const gap = (line: number): string => (line >= 1 && line <= doc.lines && doc.line(line).length > 0 ? '\n' : '');
  const passage = `${gap(first.number - 1)}> [!secret]\n> ${doc.sliceString(first.from, last.to).replaceAll('\n', '\n> ')}`;
  view.dispatch({
    changes: { from: first.from, to: last.to, insert: passage + gap(last.number + 1) },
    selection: { anchor: first.from + passage.length },
    userEvent: 'input',
    scrollIntoView: true,
  });
  return true;
};

export const EDITS = {
  bold: wrapping('**'),
  italic: wrapping('_'),
  link: (view) => wrapping('[[', ']]')(view) && startCompletion(view),
  secret: makeSecret,
} satisfies Record<string, Command>;

export function createNoteEditor(host: HTMLElement, text: string, hooks: NoteHooks): EditorView {
  return editorIn(host, text, hooks, {
    label: 'Note text',
    keys: [{ key: 'Mod-b', run: EDITS.bold }, { key: 'Mod-i', run: EDITS.italic }, ...markdownKeymap],
    extensions: [
      markdownLanguage,
      noteTheme,
      pasteURLAsLink,
      placeholder('Write here. [[ links to anything in the campaign, and dice such as 2d6 roll when clicked.'),
      autocompletion({ icons: false, override: [(context) => completeLink(context, hooks.offers)] }),
      EditorView.scrollMargins.of(() => ({ bottom: 48 })),
      EditorView.domEventHandlers({
        scroll: (_, { scrollDOM: { scrollTop, scrollHeight, clientHeight } }) =>
          hooks.onscroll(scrollTop / Math.max(1, scrollHeight - clientHeight)),
      }),
    ],
  });
}
