import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, foldGutter, foldKeymap } from '@codemirror/language';
import { lintGutter, nextDiagnostic, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import type { Problem } from '../../../shared/rulefile/findings.ts';
import { fromOutside, plainInput } from '../../ui/editing.ts';
import { complete } from './completion.ts';
import { indenting } from './indenting.ts';
import type { Vocabulary } from './suggestions.ts';
import { theme } from './theme.ts';

export type EditorHooks = {
  vocabulary: () => Vocabulary;
  ontype: (text: string) => void;
  onleave: () => void;
  /** The cursor has gone to another line, or the text has changed. */
  oncursor: (text: string, cursor: number) => void;
};

/** In a shadow root, CodeMirror adopts a constructed stylesheet. Elsewhere it adds a style element, which the CSP blocks. */
export function createEditor(
  host: HTMLElement,
  text: string,
  { vocabulary, ontype, onleave, oncursor }: EditorHooks,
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
      yaml(),
      theme,
      indenting,
      history(),
      lintGutter(),
      lineNumbers(),
      foldGutter(),
      bracketMatching(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      search({ top: true }),
      autocompletion({
        icons: false,
        override: [(context) => complete(context, vocabulary())],
        activateOnCompletion: ({ apply }) => typeof apply === 'string' && apply.endsWith(' '),
      }),
      // The keyboard's way out is CodeMirror's own: Escape, then Tab.
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        indentWithTab,
        { key: 'F8', run: nextDiagnostic },
        { key: 'Mod-s', run: saveNow },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...foldKeymap,
      ]),
      EditorView.lineWrapping,
      // Room round the cursor for a mistake's tooltip above, and for the list of them that comes up from below.
      EditorView.scrollMargins.of(() => ({ top: 48, bottom: 100 })),
      EditorView.contentAttributes.of({ 'aria-label': 'Ruleset text', tabindex: '0' }),
      plainInput,
      EditorView.domEventHandlers({ blur: () => onleave() }),
      EditorView.updateListener.of(({ docChanged, transactions, state, startState }) => {
        if (docChanged && !transactions.some((one) => one.annotation(fromOutside))) ontype(state.doc.toString());
        const [was, is] = [startState, state].map(({ doc, selection }) => doc.lineAt(selection.main.head).number);
        if (docChanged || was !== is) oncursor(state.doc.toString(), state.selection.main.head);
      }),
    ],
  });
}

export function markProblems(view: EditorView, problems: Problem[]): void {
  const { length } = view.state.doc;
  const marks = problems.map(({ message, from, to, mend }): Diagnostic => ({
    severity: 'error',
    message,
    from: Math.min(from, length),
    to: Math.min(to, length),
    actions: mend && [
      { name: mend.label, apply: (_view, from, to) => view.dispatch({ changes: { from, to, insert: mend.text } }) },
    ],
  }));
  view.dispatch(setDiagnostics(view.state, marks));
}

/** Selecting into a fold opens it. */
export function select(view: EditorView, from: number, to: number): void {
  const { length } = view.state.doc;
  const [anchor, head] = [Math.min(from, length), Math.min(to, length)];
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  view.focus();
}
