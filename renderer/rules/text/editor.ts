import { autocompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, foldGutter, foldKeymap } from '@codemirror/language';
import { lintGutter, nextDiagnostic, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, lineNumbers } from '@codemirror/view';
import type { Problem } from '../../../shared/rulefile/findings.ts';
import { editorIn, type TypingHooks } from '../../ui/editing.ts';
import { complete } from './completion.ts';
import { indenting } from './indenting.ts';
import type { Vocabulary } from './suggestions.ts';
import { theme } from './theme.ts';

export type EditorHooks = TypingHooks & {
  vocabulary: () => Vocabulary;
  /** The cursor has gone to another line, or the text has changed. */
  oncursor: (text: string, cursor: number) => void;
};

export function createEditor(host: HTMLElement, text: string, hooks: EditorHooks): EditorView {
  const { vocabulary, oncursor } = hooks;
  return editorIn(host, text, hooks, {
    label: 'Ruleset text',
    // The keyboard's way out is CodeMirror's own: Escape, then Tab.
    keys: [indentWithTab, { key: 'F8', run: nextDiagnostic }, ...foldKeymap],
    extensions: [
      yaml(),
      theme,
      indenting,
      lintGutter(),
      lineNumbers(),
      foldGutter(),
      bracketMatching(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      autocompletion({
        icons: false,
        override: [(context) => complete(context, vocabulary())],
        activateOnCompletion: ({ apply }) => typeof apply === 'string' && apply.endsWith(' '),
      }),
      // Room round the cursor for a mistake's tooltip above, and for the list of them that comes up from below.
      EditorView.scrollMargins.of(() => ({ top: 48, bottom: 100 })),
      EditorView.updateListener.of(({ docChanged, state, startState }) => {
        const [was, is] = [startState, state].map(({ doc, selection }) => doc.lineAt(selection.main.head).number);
        if (docChanged || was !== is) oncursor(state.doc.toString(), state.selection.main.head);
      }),
    ],
  });
}

export function markProblems(view: EditorView, problems: Problem[], warnings: Problem[]): void {
  const { length } = view.state.doc;
  const markOf = ({ message, from, to, mend }: Problem, severity: Diagnostic['severity']): Diagnostic => ({
    severity,
    message,
    from: Math.min(from, length),
    to: Math.min(to, length),
    actions: mend && [
      { name: mend.label, apply: (_view, from, to) => view.dispatch({ changes: { from, to, insert: mend.text } }) },
    ],
  });
  const marks = [...problems.map((one) => markOf(one, 'error')), ...warnings.map((one) => markOf(one, 'warning'))];
  view.dispatch(setDiagnostics(view.state, marks));
}

/** Selecting into a fold opens it. */
export function select(view: EditorView, from: number, to: number): void {
  const { length } = view.state.doc;
  const [anchor, head] = [Math.min(from, length), Math.min(to, length)];
  view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  view.focus();
}
